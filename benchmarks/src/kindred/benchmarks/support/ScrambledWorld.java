package kindred.benchmarks.support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import kindred.generator.Twin;
import kindred.io.Output;
import kindred.io.Text;
import kindred.transfer.Problem;

/**
 * A world under random names and orders of arguments.
 *
 * @param originals the symbol that each new name stands for
 */
public record ScrambledWorld(Problem problem, Map<String, String> originals) {
  /** Writes the twin of a GDL game or a PDDL problem to a folder, and opens it. */
  public static ScrambledWorld of(Path world, long seed, Path folder) {
    Path twin = Twin.write(Text.read(world), Optional.empty(), seed, folder, Output.ofSession());
    Optional<Text> domain =
        Optional.of(folder.resolve("twin-domain.pddl")).filter(Files::exists).map(Text::read);
    return new ScrambledWorld(
        new Problem.Opener(false, domain, Duration.ZERO).read(Text.read(twin)),
        Text.read(folder.resolve("twin.mapping"))
            .content()
            .lines()
            .map(line -> line.split("\t", -1))
            .collect(Collectors.toMap(pair -> pair[1], pair -> pair[0])));
  }

  /** Returns the symbol that a name stands for. */
  public String original(String name) {
    return originals.getOrDefault(name, name);
  }
}
