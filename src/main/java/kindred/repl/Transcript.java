package kindred.repl;

import java.io.Writer;
import kindred.io.ColumnWriter;

/** Output that goals and their answers share, so that an answer can start on a line of its own. */
public final class Transcript extends ColumnWriter {
  /** Wraps a writer. */
  public Transcript(Writer out) {
    super(out);
  }

  /** Ends the present line, unless it is empty. */
  public void startLine() {
    if (column() != 0) {
      println();
    }
  }
}
