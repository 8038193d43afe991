package kindred.go.board;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Points as small integers, which index arrays. Columns count from the left and rows from the top,
 * both from 0, and a border of one point surrounds the largest board.
 */
public final class Points {
  /** The size of the smallest board. */
  public static final int MIN_SIZE = 2;

  /** The size of the largest board. */
  public static final int MAX_SIZE = 19;

  /** The difference between a point and the one below it. */
  public static final int STRIDE = MAX_SIZE + 2;

  /** The length of an array that points index. */
  public static final int COUNT = STRIDE * STRIDE;

  /** A pass, or no point at all. It lies on the border. */
  public static final int PASS = 0;

  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRST";
  private static final Pattern VERTEX = Pattern.compile("[A-HJ-T][1-9][0-9]?");
  private static final int[] SIDES = {-STRIDE, 1, STRIDE, -1};
  private static final int[] CORNERS = {1 - STRIDE, STRIDE + 1, STRIDE - 1, -STRIDE - 1};

  private Points() {}

  /** Returns the point in a column and row. */
  public static int at(int x, int y) {
    return (y + 1) * STRIDE + x + 1;
  }

  /** Returns the point in a column and row, or {@link #PASS} if that is off a board. */
  public static int within(int size, int x, int y) {
    return x >= 0 && y >= 0 && x < size && y < size ? at(x, y) : PASS;
  }

  /** Returns a point's column. */
  public static int x(int point) {
    return point % STRIDE - 1;
  }

  /** Returns a point's row. */
  public static int y(int point) {
    return point / STRIDE - 1;
  }

  /** Returns the neighbour on a side, from 0 to 3. */
  public static int beside(int point, int side) {
    return point + SIDES[side];
  }

  /** Returns the diagonal neighbour at a corner, from 0 to 3. */
  public static int diagonal(int point, int corner) {
    return point + CORNERS[corner];
  }

  /** Returns the number of king's moves between two points. */
  public static int steps(int from, int to) {
    return Math.max(Math.abs(x(from) - x(to)), Math.abs(y(from) - y(to)));
  }

  /** Returns Coulom's distance, whose circles are nearly round: 2 beside, 3 diagonal, 4 a jump. */
  public static int distance(int from, int to) {
    int across = Math.abs(x(from) - x(to));
    int down = Math.abs(y(from) - y(to));
    return across + down + Math.max(across, down);
  }

  /** Returns the points of a board, row by row. */
  public static int[] all(int size) {
    int[] points = new int[size * size];
    Arrays.setAll(points, i -> at(i % size, i / size));
    return points;
  }

  /** Returns a column's letter. */
  public static String column(int x) {
    return COLUMNS.substring(x, x + 1);
  }

  /** Writes a point as GTP does: {@code Q16} or {@code pass}. */
  public static String vertex(int point, int size) {
    return point == PASS ? "pass" : column(x(point)) + (size - y(point));
  }

  /** Reads a GTP vertex in either letter case, unless it is malformed or off the board. */
  public static OptionalInt parse(String vertex, int size) {
    String text = vertex.toUpperCase(Locale.ROOT);
    if (!VERTEX.matcher(text).matches()) {
      return text.equals("PASS") ? OptionalInt.of(PASS) : OptionalInt.empty();
    }
    int row = size - Integer.parseInt(text.substring(1));
    int point = within(size, COLUMNS.indexOf(text.charAt(0)), row);
    return point == PASS ? OptionalInt.empty() : OptionalInt.of(point);
  }
}
