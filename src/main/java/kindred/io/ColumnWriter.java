package kindred.io;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.CharBuffer;

/** A writer that knows how far along its line it is. */
public class ColumnWriter extends PrintWriter {
  private static final int TAB = 8;

  private final Counter counter;

  /** Wraps a writer that is at the start of a line. */
  public ColumnWriter(Writer out) {
    this(new Counter(out));
  }

  private ColumnWriter(Counter counter) {
    super(counter, true);
    this.counter = counter;
  }

  /** Returns a writer itself if it knows its column, and otherwise wraps it. */
  public static ColumnWriter of(Writer out) {
    return out instanceof ColumnWriter counting ? counting : new ColumnWriter(out);
  }

  /** Returns the column in which the next character will stand, counting from 0. */
  public int column() {
    return counter.column;
  }

  /** Returns the column in which a text ends, given that in which it starts. */
  public static int after(int start, CharSequence text) {
    int column = start;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      column =
          switch (next) {
            case '\n' -> 0;
            case '\t' -> column + TAB - column % TAB;
            default -> Character.isLowSurrogate(next) ? column : column + 1;
          };
    }
    return column;
  }

  private static final class Counter extends Writer {
    private final Writer out;
    private int column;

    Counter(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      out.write(text, offset, length);
      column = after(column, CharBuffer.wrap(text, offset, length));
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
