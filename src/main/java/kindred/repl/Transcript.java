package kindred.repl;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Output that goals and their answers share, so that an answer can start on a line of its own. */
public final class Transcript extends PrintWriter {
  private final Tail tail;

  /** Wraps a writer. */
  public Transcript(Writer out) {
    this(new Tail(out));
  }

  private Transcript(Tail tail) {
    super(tail, true);
    this.tail = tail;
  }

  /** Ends the present line, unless it is empty. */
  public void startLine() {
    if (tail.last != '\n') {
      println();
    }
  }

  /** Remembers the last character. */
  private static final class Tail extends Writer {
    private final Writer out;
    private char last = '\n';

    Tail(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      out.write(text, offset, length);
      last = length == 0 ? last : text[offset + length - 1];
    }

    @Override
    public void flush() throws IOException {
      out.flush();
    }

    @Override
    public void close() throws IOException {
      out.close();
    }
  }
}
