package kindred.kb;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import kindred.io.Folders;
import kindred.io.Text;
import kindred.prolog.Clause;
import kindred.prolog.Clauses;
import kindred.prolog.Prolog;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Term;

/** Loads files, and remembers what each one added so that loading it again replaces that. */
final class Loader {
  private static final Pattern SENTENCES = Pattern.compile("\\s*+(?:[;(]|#\\|)");

  private final Prolog prolog;
  private final List<Format> formats;
  private final Consumer<String> warnings;
  private final Map<Path, Source> sources = new LinkedHashMap<>();
  private final Map<Path, List<Clause>> added = new LinkedHashMap<>();
  private final Deque<Path> loading = new ArrayDeque<>();

  Loader(Prolog prolog, List<Format> formats, Consumer<String> warnings) {
    this.prolog = prolog;
    this.formats = formats;
    this.warnings = warnings;
  }

  /** Takes note of a clause that has been added, perhaps by a directive of a file. */
  void note(Clause clause) {
    if (!loading.isEmpty() && !clause.source().equals(Inheritance.SOURCE)) {
      added.computeIfAbsent(loading.element(), unused -> new ArrayList<>()).add(clause);
    }
  }

  List<Source> sources() {
    return List.copyOf(sources.values());
  }

  /** Returns the file that a name means: beside the file being loaded, and with .pl if need be. */
  Path locate(Path name) {
    Path file = loading.isEmpty() ? name : loading.element().resolveSibling(name);
    Path theory = Path.of(file + ".pl");
    return !Folders.isFile(file) && Folders.isFile(theory) ? theory : file;
  }

  /** Loads a file. One that cannot be read leaves what it held before in place. */
  Source load(Path file) {
    Path key = key(file);
    Source earlier = sources.get(key);
    if (earlier != null && loading.contains(key)) {
      return earlier;
    }
    Term microtheory = earlier != null ? earlier.microtheory() : microtheoryFor(file);
    Source source = new Source(file, microtheory, Text.readOrBundled(file));
    Runnable addition = read(source.text(), microtheory);
    unload(file);
    sources.put(key, source);
    loading.push(key);
    try {
      addition.run();
    } finally {
      loading.pop();
    }
    return source;
  }

  void unload(Path file) {
    Path key = key(file);
    Set<Clause> old = new HashSet<>(added.getOrDefault(key, List.of()));
    if (!old.isEmpty()) {
      prolog.clauses().removeIf(old::contains);
    }
    added.remove(key);
    sources.remove(key);
  }

  /** Tells whether a file has been loaded, under any spelling of its path. */
  boolean isLoaded(Path file) {
    return sources.containsKey(key(file));
  }

  private static Path key(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /** Names a microtheory after its file, or after the whole path if that name is taken. */
  private Term microtheoryFor(Path file) {
    Term stem = new Atom(String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", ""));
    boolean taken =
        stem.equals(prolog.source())
            || stem.equals(KnowledgeBase.BASE)
            || sources.values().stream().anyMatch(source -> source.microtheory().equals(stem));
    return taken ? new Atom(file.toString()) : stem;
  }

  /** Reads a text whole, and returns the action that adds it. */
  private Runnable read(Text text, Term microtheory) {
    Optional<Contents> data = readData(text, microtheory);
    if (data.isPresent()) {
      return () -> add(data.get());
    }
    Theory theory = Theory.read(text, prolog.notation());
    return () -> prolog.view(microtheory, clause -> true).clauses().consult(theory, warnings);
  }

  private Optional<Contents> readData(Text text, Term microtheory) {
    if (Snapshot.isOne(text)) {
      return Optional.of(Snapshot.read(text));
    }
    for (Format format : formats) {
      Optional<Contents> contents = format.read(text, microtheory);
      if (contents.isPresent()) {
        return contents;
      }
    }
    String name = text.name().toLowerCase(Locale.ROOT);
    boolean sentences =
        name.matches("(?s).*\\.(kif|krf|gdl|meld)")
            || (!name.endsWith(".pl") && SENTENCES.matcher(text.content()).lookingAt());
    return sentences ? Optional.of(Logic.read(text, microtheory)) : Optional.empty();
  }

  void add(Contents contents) {
    Clauses clauses = prolog.clauses();
    contents.operators.forEach(prolog::holds);
    contents.clauses.forEach(clauses::add);
    contents.tabled.forEach(clauses::declareTabled);
    contents.dynamic.forEach(clauses::declareDynamic);
    List<Indicator> empty =
        contents.called.stream().filter(called -> !clauses.isKnown(called)).toList();
    Set<Indicator> library = empty.isEmpty() ? Set.of() : prolog.knownPredicates();
    for (Indicator called : empty) {
      if (library.contains(called)) {
        warnings.accept(
            "a rule calls "
                + called
                + ", which no sentence states; it now fails, in place of the library's");
      }
      clauses.declareDynamic(called);
    }
  }
}
