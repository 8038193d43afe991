package kindred.induction.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.induction.Examples;
import kindred.induction.ModeDeclaration;
import kindred.induction.Target;
import kindred.induction.Task;
import kindred.induction.TaskBuilder;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.Indicator;
import kindred.term.Sentence;
import kindred.term.Term;

/** Reads tasks in the formats of FOIL 6, Aleph and Popper. Reading runs nothing. */
public final class TaskFiles {
  private static final Set<String> POPPER_FILES = Set.of("bias.pl", "bk.pl", "exs.pl");

  private final TaskBuilder task = Task.builder();
  private final PrologFiles prolog = new PrologFiles(task);
  private final List<Path> theories;

  private TaskFiles(List<Path> theories) {
    this.theories = theories;
  }

  /** Reads a {@code .d} file, an Aleph {@code .b} or single file, or a Popper folder. */
  public static Task read(Path path) {
    return read(path, List.of(), Optional.empty());
  }

  /**
   * Reads a task with more background, and perhaps other test examples.
   *
   * @param theories Prolog files, which may also hold modes
   * @param test the stem of {@code .f} and {@code .n} files, or a file like Popper's {@code exs.pl}
   */
  public static Task read(Path path, List<Path> theories, Optional<Path> test) {
    TaskFiles files = new TaskFiles(theories);
    Task task = files.task(path);
    return test.map(stem -> task.withTest(files.testExamples(stem, task))).orElse(task);
  }

  private Task task(Path path) {
    if (Folders.isFile(inside(path, "bias.pl"))) {
      return popper(path);
    }
    if (Folders.isFolder(path)) {
      return task(onlyTaskIn(path));
    }
    Path folder = path.resolveSibling("");
    if (POPPER_FILES.contains(String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT))
        && Folders.isFile(inside(folder, "bias.pl"))) {
      return popper(folder);
    }
    return switch (extension(path)) {
      case "d" -> foil(Text.readOrBundled(path));
      case "f", "n" -> aleph(sibling(stem(path), "b"));
      case "b", "pl" -> aleph(path);
      default -> Folders.isFile(sibling(path, "b")) ? aleph(sibling(path, "b")) : guess(path);
    };
  }

  /** Reads the file only once, since it may be a pipe. */
  private Task guess(Path file) {
    Text text = Text.readOrBundled(file);
    return Pattern.compile(":-\\s*mode[hb]?\\(").matcher(text.content()).find()
        ? aleph(file, text)
        : foil(text);
  }

  private static Path onlyTaskIn(Path folder) {
    List<Path> tasks =
        Folders.files(folder, 1).stream().filter(file -> extension(file).matches("[bd]")).toList();
    if (tasks.size() != 1) {
      throw new InputException(
          Position.of(folder),
          "a task's folder holds Popper's bias.pl, bk.pl and exs.pl, or just one .b or .d file");
    }
    return tasks.get(0);
  }

  private Task foil(Text text) {
    FoilFile.read(text, task);
    theories.forEach(prolog::load);
    return task.build();
  }

  private Task aleph(Path file) {
    return aleph(file, Text.readOrBundled(file));
  }

  private Task aleph(Path file, Text text) {
    prolog.load(file, text);
    theories.forEach(prolog::load);
    if (task.heads().isEmpty()) {
      throw new InputException(
          Position.of(file), "there is no modeh/2 or mode/2 to say what to learn");
    }
    List<Sentence> positives = new ArrayList<>(prolog.positives());
    List<Sentence> negatives = new ArrayList<>(prolog.negatives());
    if (positives.isEmpty()) {
      positives.addAll(
          prolog.facts(prolog.exampleFile("train_pos").orElse(sibling(stem(file), "f"))));
      negatives.addAll(
          prolog.exampleFile("train_neg").isPresent()
              ? named("train_neg")
              : factsIfAny(sibling(stem(file), "n")));
    }
    List<Sentence> testPositives = named("test_pos");
    List<Sentence> testNegatives = named("test_neg");
    Task built = task.examples(checked(positives, negatives, task.heads())).build();
    return built.withTest(checked(testPositives, testNegatives, heads(built)));
  }

  /** Returns the examples in the file that a setting names, and warns if there is no such file. */
  private List<Sentence> named(String setting) {
    Optional<Path> file = prolog.exampleFile(setting);
    if (file.isPresent() && !Folders.isFile(file.get())) {
      task.warn("%s: no such file, so set(%s) gives no examples".formatted(file.get(), setting));
    }
    return file.map(this::factsIfAny).orElse(List.of());
  }

  private List<Sentence> factsIfAny(Path file) {
    return Folders.isFile(file) ? prolog.facts(file) : List.of();
  }

  private Task popper(Path folder) {
    prolog.load(inside(folder, "bk.pl"));
    theories.forEach(prolog::load);
    List<String> constantTypes =
        PopperBias.read(Text.readOrBundled(inside(folder, "bias.pl")), task);
    Task built = task.examples(labelled(inside(folder, "exs.pl"), task.heads())).build();
    for (String type : constantTypes) {
      built = built.withConstants(type);
    }
    return built;
  }

  /** Reads a file of {@code pos(Goal)} and {@code neg(Goal)}. */
  private Examples labelled(Path file, List<ModeDeclaration> heads) {
    List<Sentence> positives = new ArrayList<>();
    List<Sentence> negatives = new ArrayList<>();
    for (Sentence sentence : prolog.facts(file)) {
      Term term = sentence.term();
      if (!term.is("pos", 1) && !term.is("neg", 1)) {
        throw new InputException(sentence.position(), "expected pos(Goal) or neg(Goal)");
      }
      (term.is("pos", 1) ? positives : negatives)
          .add(new Sentence(term.arg(0), sentence.position()));
    }
    return checked(positives, negatives, heads);
  }

  private Examples testExamples(Path named, Task built) {
    Path stem = extension(named).matches("[bfn]") && Folders.isFile(named) ? stem(named) : named;
    if (Folders.isFile(sibling(stem, "f")) || Folders.isFile(sibling(stem, "n"))) {
      return checked(factsIfAny(sibling(stem, "f")), factsIfAny(sibling(stem, "n")), heads(built));
    }
    Path file =
        Stream.of(named, inside(named, "exs.pl"), sibling(named, "pl"))
            .filter(Folders::isFile)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Position.of(named),
                        "there is no .f, .n or .pl file of test examples here"));
    return labelled(file, heads(built));
  }

  private static List<ModeDeclaration> heads(Task task) {
    return task.targets().stream().map(Target::head).toList();
  }

  private static Examples checked(
      List<Sentence> positives, List<Sentence> negatives, List<ModeDeclaration> heads) {
    return new Examples(
        positives.stream().map(example -> checked(example, heads)).toList(),
        negatives.stream().map(example -> checked(example, heads)).toList());
  }

  private static Term checked(Sentence example, List<ModeDeclaration> heads) {
    Term goal = example.term();
    if (!goal.isGround()) {
      throw new InputException(example.position(), "an example may hold no variable");
    }
    if (heads.stream().noneMatch(head -> head.match(goal).isPresent())) {
      String targets =
          heads.stream()
              .map(head -> head.predicate().toString())
              .distinct()
              .collect(Collectors.joining(", "));
      throw new InputException(
          example.position(),
          "this example of %s fits no head; the heads are %s"
              .formatted(Indicator.of(goal), targets));
    }
    return goal;
  }

  private static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  private static Path stem(Path file) {
    return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
  }

  /** Returns the file with a stem and an extension, in any letter case. */
  private static Path sibling(Path stem, String extension) {
    return Folders.spelledAnyhow(stem.resolveSibling(stem.getFileName() + "." + extension));
  }

  private static Path inside(Path folder, String name) {
    return Folders.spelledAnyhow(folder.resolve(name));
  }
}
