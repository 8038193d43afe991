package kindred.repl;

import java.io.InputStream;
import java.util.Optional;
import kindred.io.InputException;
import kindred.io.Lines;
import kindred.repl.Console.Wish;
import kindred.workbench.Syntax;

/** Goals from a file or another program. A {@code ;} after a goal asks for another answer. */
final class PipeConsole implements Console {

  private static final String WISHES = "[;*][;*\\s]*";

  private final Lines lines;
  private String pending = "";

  PipeConsole(InputStream in) {
    lines = new Lines(in);
  }

  @Override
  public Optional<String> nextGoal() {
    while (skipBlanks() && (pending.startsWith(";") || pending.matches(WISHES))) {
      pending = ""; // A wish that came too late, or a comment among S-expressions.
    }
    Optional<Integer> end = Syntax.endOfGoal(pending);
    while (end.isEmpty() && readLine()) {
      end = Syntax.endOfGoal(pending);
    }
    String goal = pending.substring(0, end.orElse(pending.length()));
    pending = pending.substring(goal.length());
    return goal.isBlank() ? Optional.empty() : Optional.of(goal);
  }

  @Override
  public Wish afterAnswer() {
    if (!skipBlanks() || !pending.matches(WISHES)) {
      return Wish.ENOUGH;
    }
    Wish wish = pending.charAt(0) == ';' ? Wish.ANOTHER : Wish.ALL;
    pending = pending.substring(1);
    return wish;
  }

  /** Passes over blank lines and comments, and tells whether anything is left. */
  private boolean skipBlanks() {
    do {
      skipBlockComments();
      pending = pending.startsWith("%") ? "" : pending;
    } while (pending.isEmpty() && readLine());
    return !pending.isEmpty();
  }

  private void skipBlockComments() {
    pending = pending.stripLeading();
    while (pending.startsWith("/*")) {
      int end = pending.indexOf("*/", 2);
      if (end >= 0) {
        pending = pending.substring(end + 2).stripLeading();
      } else if (!readLine()) {
        return;
      }
    }
  }

  private boolean readLine() {
    Optional<String> line = lines.next();
    pending += line.map(text -> text + "\n").orElse("");
    if (pending.length() > Lines.LIMIT) {
      throw new InputException(lines.position(), "a goal is longer than the limit of 16 MiB");
    }
    return line.isPresent();
  }
}
