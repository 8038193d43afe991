package kindred.freeciv;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Notation;
import kindred.prolog.Theory;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * The figures of a Freeciv ruleset, as the facts that {@code prolog/freeciv/city.pl} describes.
 *
 * @param name the name by which a server knows it
 * @param folder where it was read, unless it is the bundled one
 * @param theory its facts
 */
public record Ruleset(String name, Optional<Path> folder, Theory theory) {
  private static final String CLASSIC = "classic";

  /** Returns the classic ruleset, which needs no Freeciv to be installed. */
  public static Ruleset classic() {
    return new Ruleset(CLASSIC, Optional.empty(), Theory.bundled("kb/freeciv/classic.pl"));
  }

  /** Returns the ruleset that a saved game names: the classic one, or one that is installed. */
  public static Ruleset named(String name) {
    return name.equals(CLASSIC) ? classic() : read(installed(name));
  }

  /** Reads the ruleset in a folder or, if there is no such folder, the installed one so named. */
  public static Ruleset read(String folderOrName) {
    Path folder = Path.of(folderOrName);
    return read(Files.isDirectory(folder) ? folder : installed(folderOrName));
  }

  private static Path installed(String name) {
    return Installation.dataFolders().stream()
        .filter(data -> name.matches("[\\w-]+"))
        .map(data -> data.resolve(name))
        .filter(Files::isDirectory)
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "cannot find the ruleset '%s'; install Debian's freeciv-data, or give its folder with --ruleset"
                        .formatted(name)));
  }

  private static Ruleset read(Path given) {
    Path folder = given.toAbsolutePath().normalize();
    String facts =
        new RulesetReader(given)
            .facts().stream().map(Notation.STANDARD::printClause).collect(Collectors.joining("\n"));
    return new Ruleset(
        String.valueOf(folder.getFileName()),
        Optional.of(folder),
        Theory.read(new Text(given.toString(), facts)));
  }

  List<Term> facts() {
    return theory.sentences().stream().map(Sentence::term).toList();
  }

  /** Returns the facts of one predicate. */
  Stream<Term> facts(String predicate) {
    return facts().stream().filter(fact -> fact.name().equals(predicate));
  }

  /** Returns each {@code needs('Building', Name, Range)} of the effects whose type has a prefix. */
  Stream<Term> buildingsNeeded(String prefix) {
    return facts("effect")
        .filter(effect -> effect.arg(0).name().startsWith(prefix))
        .flatMap(effect -> Terms.subterms(effect).stream())
        .filter(part -> part.is("needs", 3) && part.arg(0).name().equals("Building"));
  }
}
