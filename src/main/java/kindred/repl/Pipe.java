package kindred.repl;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.workbench.Syntax;

/** Goals from a file or another program. A {@code ;} after a goal asks for another answer. */
final class Pipe implements Console {
  private static final String NAME = "standard input";
  private static final String WISHES = "[;*][;*\\s]*";
  private static final int LONGEST_GOAL = 16 << 20;

  private final InputStream in;
  private String pending = "";

  Pipe(InputStream in) {
    this.in = new BufferedInputStream(in);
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

  /** Passes over blank lines and comment lines, and tells whether anything is left. */
  private boolean skipBlanks() {
    do {
      pending = pending.stripLeading().startsWith("%") ? "" : pending.stripLeading();
    } while (pending.isEmpty() && readLine());
    return !pending.isEmpty();
  }

  private boolean readLine() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int c = in.read(); c >= 0; c = c == '\n' ? -1 : in.read()) {
        line.write(c);
        if (line.size() + pending.length() > LONGEST_GOAL) {
          throw new InputException(Position.of(NAME), "a goal is longer than the limit of 16 MiB");
        }
      }
    } catch (IOException e) {
      throw new InputException(Position.of(NAME), String.valueOf(e.getMessage()), e);
    }
    pending += Text.decode(NAME, line.toByteArray()).content();
    return line.size() > 0;
  }
}
