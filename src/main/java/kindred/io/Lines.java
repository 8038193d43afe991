package kindred.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * The lines of a pipe or a terminal, in any encoding that {@link Text} reads. It never reads past
 * the line that it is asked for, so a program at the other end can wait for a reply.
 */
public final class Lines {
  /** The length of the longest line, in bytes or units of UTF-16. */
  public static final int LIMIT = 16 << 20;

  private static final String NAME = "standard input";

  private final InputStream in;
  private boolean started;
  private boolean wide;
  private boolean littleEndian;
  private boolean afterReturn;
  private int number;

  /** Reads standard input, or what stands in for it. */
  public Lines(InputStream in) {
    this.in = new BufferedInputStream(in);
  }

  /** Returns the place of the last line. */
  public Position position() {
    return new Position(NAME, number, 0);
  }

  /** Returns the next line without its end, or nothing at the end of the input. */
  public Optional<String> next() {
    number++;
    try {
      StringBuilder line = new StringBuilder();
      int unit = unit();
      for (unit = afterReturn && unit == '\n' ? unit() : unit;
          unit >= 0 && unit != '\n' && unit != '\r';
          unit = unit()) {
        if (line.append((char) unit).length() > LIMIT) {
          throw new InputException(position(), "this line is longer than the limit of 16 MiB");
        }
      }
      afterReturn = unit == '\r';
      return unit < 0 && line.isEmpty() ? Optional.empty() : Optional.of(decoded(line.toString()));
    } catch (IOException e) {
      throw new InputException(position(), Faults.describe(e), e);
    }
  }

  private String decoded(String units) {
    return new Text(NAME, wide ? units : Text.narrow(units.getBytes(ISO_8859_1))).content();
  }

  /** Reads a byte or, after a byte-order mark of UTF-16, two. */
  private int unit() throws IOException {
    int first = in.read();
    if (!started) {
      started = true;
      wide = first >= 0xFE;
      littleEndian = first == 0xFF;
    }
    if (!wide || first < 0) {
      return first;
    }
    int second = in.read();
    return second < 0 ? second : littleEndian ? second << 8 | first : first << 8 | second;
  }
}
