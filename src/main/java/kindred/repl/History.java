package kindred.repl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.AtomicFiles;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.io.Version;
import kindred.term.SavedForms;
import kindred.term.Str;

/** The goals of earlier sessions, in a file that is replaced whole after each goal. */
final class History {
  /** How many goals are kept. */
  static final int SIZE = 2_000;

  private static final SavedForms FORMAT =
      new SavedForms("kindredHistory", new Version("history", 1));

  private final Path file;
  private final Consumer<String> warn;
  private boolean usable = true;

  /** Keeps goals in a file. If it cannot be read or written, it is left alone after one warning. */
  History(Path file, Consumer<String> warn) {
    this.file = file;
    this.warn = warn;
  }

  /** Returns the goals, oldest first. */
  List<String> goals() {
    try {
      Text text = usable && Files.exists(file) ? Text.read(file) : new Text("", "");
      return text.content().isBlank()
          ? List.of()
          : FORMAT.read(text).stream()
              .flatMap(
                  form ->
                      form.term() instanceof Str goal ? Stream.of(goal.value()) : Stream.empty())
              .toList();
    } catch (InputException e) {
      giveUp(e);
      return List.of();
    }
  }

  /** Adds a goal to what the file holds now, which another session may have added to. */
  void add(String goal) {
    List<String> goals = new ArrayList<>(goals());
    if (!usable
        || goal.isBlank()
        || (!goals.isEmpty() && goals.get(goals.size() - 1).equals(goal))) {
      return;
    }
    goals.add(goal);
    try {
      AtomicFiles.write(
          file,
          goals.stream()
              .skip(Math.max(0, goals.size() - SIZE))
              .map(each -> new Str(each) + "\n")
              .collect(Collectors.joining("", FORMAT.opening() + "\n", "")));
    } catch (InputException e) {
      giveUp(e);
    }
  }

  private void giveUp(InputException cause) {
    usable = false;
    warn.accept("warning: goals are not kept for later sessions: " + cause.getMessage());
  }
}
