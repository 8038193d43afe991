package kindred.generator;

import static kindred.term.Terms.term;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import kindred.gdl.Game;
import kindred.io.Output;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlTwin;
import kindred.pddl.PlanningTask;
import kindred.term.Atom;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.world.Scrambling;

/** Writes a world in other words, with its true mapping and the scenario that pairs the two. */
public final class Twin {
  private static final String NOTE =
      "; A generated twin: every name is new, and every order of arguments.\n";
  private static final String MAPPING = "twin.mapping";

  private Twin() {}

  /** Returns a game with other symbols, but for keywords and numerals, in any order. */
  public static Game of(Game game, Scrambling scrambling) {
    Set<String> reserved = game.reservedSymbols();
    return Game.of(
        game.name(),
        scrambling.shuffled(game.sentences()).stream()
            .map(
                sentence ->
                    new Sentence(
                        scrambled(sentence.term(), reserved, scrambling), sentence.position()))
            .toList());
  }

  private static Term scrambled(Term term, Set<String> reserved, Scrambling scrambling) {
    if (!(term instanceof Atom || term instanceof Struct)) {
      return term;
    }
    List<Term> args =
        term.args().stream().map(arg -> scrambled(arg, reserved, scrambling)).toList();
    return reserved.contains(term.name()) || term.name().matches("-?[0-9.]+")
        ? term(term.name(), args)
        : term(scrambling.name(term.name()), scrambling.reordered(term.name(), args));
  }

  /** Writes the twin of a GDL game or a PDDL problem to a folder, and returns the twin's file. */
  public static Path write(
      Text world, Optional<Text> domain, long seed, Path folder, Output output) {
    Scrambling scrambling = new Scrambling(new Random(new SplittableRandom(seed).nextLong()));
    Map<String, String> files = new LinkedHashMap<>();
    String extension = PddlFiles.isPddl(world) ? ".pddl" : ".kif";
    if (PddlFiles.isPddl(world)) {
      PlanningTask task = PddlFiles.read(world, domain);
      List<String> texts = PddlTwin.of(task, scrambling);
      files.put("twin-domain.pddl", NOTE + texts.get(0));
      files.put("twin.pddl", NOTE + texts.get(1));
    } else {
      files.put(
          "twin.kif",
          of(Game.read(world), scrambling).sentences().stream()
              .map(sentence -> SExpressions.gdl(sentence.term()) + "\n")
              .collect(Collectors.joining("", NOTE, "")));
    }
    files.put(MAPPING, scrambling.mapping());
    Path original = Path.of(world.name());
    String source =
        Files.exists(original) ? original.toAbsolutePath().normalize().toString() : world.name();
    files.put(
        Generator.TABLE,
        "scenario\ttype\tsources\ttarget\tmapping\ntwin-v-1\tV\t%s\ttwin%s\t%s\n"
            .formatted(source, extension, MAPPING));
    Map<Path, String> placed = new LinkedHashMap<>();
    files.forEach((name, text) -> placed.put(folder.resolve(name), text));
    output.writeAll(placed);
    return folder.resolve("twin" + extension);
  }
}
