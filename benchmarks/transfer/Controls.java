import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import kindred.gdl.Game;
import kindred.io.AtomicFiles;
import kindred.io.Text;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.Scenario;

/**
 * Writes the control tables for a table of scenarios. Usage: {@code Controls TABLE FOLDER GAME}.
 *
 * <ul>
 *   <li>{@code renamed.tsv}: every file has its own random names and shuffled sentences.
 *   <li>{@code other-family.tsv}: each source is drawn from the games of another family, taken to
 *       be those whose role has another name.
 *   <li>{@code unrelated.tsv}: each source is GAME.
 * </ul>
 */
final class Controls {
  private final Random random = new Random(1);
  private final List<Scenario> scenarios;
  private final Path folder;
  private final Map<Path, Game> games = new HashMap<>();

  private Controls(List<Scenario> scenarios, Path folder) {
    this.scenarios = scenarios;
    this.folder = folder;
  }

  public static void main(String[] args) {
    Controls controls = new Controls(Scenario.readTable(Path.of(args[0])), Path.of(args[1]));
    controls.write(
        "renamed", s -> s.sources().stream().map(controls::renamed).toList(), controls::renamed);
    controls.write("other-family", controls::otherFamily, target -> target);
    controls.write("unrelated", s -> List.of(Path.of(args[2])), target -> target);
  }

  private void write(
      String name, Function<Scenario, List<Path>> sources, Function<Path, Path> target) {
    StringBuilder table = new StringBuilder("scenario\ttype\tsources\ttarget\n");
    for (Scenario scenario : scenarios) {
      String from =
          sources.apply(scenario).stream().map(Controls::absolute).collect(Collectors.joining(","));
      String to = absolute(target.apply(scenario.target()));
      table.append(String.join("\t", scenario.name(), scenario.type(), from, to)).append('\n');
    }
    AtomicFiles.write(folder.resolve(name + ".tsv"), table.toString());
  }

  private Path renamed(Path file) {
    Game game = game(file);
    Map<String, String> names = new HashMap<>();
    game.reservedSymbols().forEach(symbol -> names.put(symbol, symbol));
    List<String> sentences = new ArrayList<>();
    for (var sentence : game.sentences()) {
      Term term =
          Terms.mapSymbols(
              sentence.term(),
              symbol ->
                  names.computeIfAbsent(symbol, s -> "x" + Long.toHexString(random.nextLong())));
      sentences.add(SExpressions.gdl(term));
    }
    Collections.shuffle(sentences, random);
    Path copy = folder.resolve("renamed").resolve(file.getFileName());
    AtomicFiles.write(copy, String.join("\n", sentences));
    return copy;
  }

  private List<Path> otherFamily(Scenario scenario) {
    String role = game(scenario.target()).roles().get(0).name();
    List<Path> others =
        scenarios.stream()
            .flatMap(other -> other.sources().stream())
            .filter(file -> !role.endsWith(game(file).roles().get(0).name()))
            .toList();
    return scenario.sources().stream().map(s -> others.get(random.nextInt(others.size()))).toList();
  }

  private Game game(Path file) {
    return games.computeIfAbsent(file, unused -> Game.read(Text.read(file)));
  }

  private static String absolute(Path file) {
    return file.toAbsolutePath().normalize().toString();
  }
}
