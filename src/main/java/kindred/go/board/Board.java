package kindred.go.board;

import static kindred.go.board.Points.PASS;
import static kindred.go.board.Points.beside;

import java.util.Arrays;

/** Stones on a square board, with captures, ko and suicide. Moves can be taken back. Mutable. */
public final class Board {
  private static final Colour[] COLOURS = Colour.values();
  private static final byte EMPTY = 0;

  private final int size;
  private final int[] points;
  private final byte[] cells;
  private int ko = PASS;
  private Colour barred = Colour.EMPTY;

  /** For each move: its changes as (point, old cell), then their number, then the ko before it. */
  private int[] log = new int[256];

  private int logged;
  private final int[] queue = new int[Points.COUNT];
  private final long[] visited = new long[Points.COUNT];
  private long visit;
  private final int[] scratch = new int[2];

  /** Makes an empty board. */
  public Board(int size) {
    if (size < Points.MIN_SIZE || size > Points.MAX_SIZE) {
      throw new IllegalArgumentException("no board has the size " + size);
    }
    this.size = size;
    points = Points.all(size);
    cells = new byte[Points.COUNT];
    Arrays.fill(cells, code(Colour.EDGE));
    for (int point : points) {
      cells[point] = EMPTY;
    }
  }

  /** Copies a board, without the moves that could be taken back. */
  public Board(Board original) {
    size = original.size;
    points = original.points;
    cells = original.cells.clone();
    ko = original.ko;
    barred = original.barred;
  }

  /** Returns the number of lines each way. */
  public int size() {
    return size;
  }

  /** Returns the points, row by row. */
  public int[] points() {
    return points.clone();
  }

  /** Returns what stands on a point. */
  public Colour at(int point) {
    return COLOURS[cells[point]];
  }

  /** Tells whether a point is on the board and has no stone. */
  public boolean isEmpty(int point) {
    return cells[point] == EMPTY;
  }

  /** Counts the points of a colour. */
  public int count(Colour colour) {
    return (int) Arrays.stream(points).filter(point -> at(point) == colour).count();
  }

  /** Returns the point where a ko may not be retaken now, or {@link Points#PASS}. */
  public int ko() {
    return ko;
  }

  /** Adds or removes a stone outside play: nothing is captured, and any ko is over. */
  public void set(int point, Colour colour) {
    cells[point] = code(colour);
    ko = PASS;
  }

  /** Tells whether a move is a pass, or is on an empty point and neither suicide nor a ko. */
  public boolean isLegal(Colour player, int point) {
    return point == PASS
        || (isEmpty(point) && !(point == ko && player == barred) && !isSuicide(player, point));
  }

  /** Tells whether a stone on an empty point would have no liberty and capture nothing. */
  boolean isSuicide(Colour player, int point) {
    if (neighbours(point, Colour.EMPTY) > 0) {
      return false;
    }
    for (int side = 0; side < 4; side++) {
      int next = beside(point, side);
      if (at(next).isStone() && (at(next) == player) == (liberties(next, 2, scratch) > 1)) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether an empty point is surrounded by a player, who also holds enough diagonals. */
  public boolean isEye(Colour player, int point) {
    int edges = neighbours(point, Colour.EDGE);
    if (neighbours(point, player) + edges < 4) {
      return false;
    }
    int flaws = edges > 0 ? 1 : 0;
    for (int corner = 0; corner < 4; corner++) {
      flaws += at(Points.diagonal(point, corner)) == player.opposite() ? 1 : 0;
    }
    return flaws < 2;
  }

  /** Counts the neighbours of a colour. */
  public int neighbours(int point, Colour colour) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
      count += cells[beside(point, side)] == code(colour) ? 1 : 0;
    }
    return count;
  }

  /**
   * Passes or plays on an empty point, and returns the number of stones captured. As game records
   * require, a ko may be retaken at once, and a suicide removes the player's own chain.
   */
  public int play(Colour player, int point) {
    int start = logged;
    int captured = point == PASS ? 0 : place(player, point);
    record(logged - start, ko * COLOURS.length + code(barred));
    boolean takesKo =
        captured == 1 && neighbours(point, player) == 0 && neighbours(point, Colour.EMPTY) == 1;
    ko = takesKo ? log[start + 2] : PASS;
    barred = player.opposite();
    return captured;
  }

  /** Takes back the last move. */
  public void undo() {
    int before = log[--logged];
    ko = before / COLOURS.length;
    barred = COLOURS[before % COLOURS.length];
    int changes = log[--logged];
    for (int start = logged - changes; logged > start; logged -= 2) {
      cells[log[logged - 2]] = (byte) log[logged - 1];
    }
  }

  private int place(Colour player, int point) {
    change(point, code(player));
    byte enemy = code(player.opposite());
    int captured = 0;
    for (int side = 0; side < 4; side++) {
      int next = beside(point, side);
      captured += cells[next] == enemy ? removeIfSmothered(next) : 0;
    }
    if (captured == 0) {
      removeIfSmothered(point);
    }
    return captured;
  }

  private int removeIfSmothered(int stone) {
    if (liberties(stone, 1, scratch) > 0) {
      return 0;
    }
    int stones = chain(stone, queue);
    for (int i = 0; i < stones; i++) {
      change(queue[i], EMPTY);
    }
    return stones;
  }

  private void change(int point, byte cell) {
    record(point, cells[point]);
    cells[point] = cell;
  }

  private void record(int first, int second) {
    if (logged == log.length) {
      log = Arrays.copyOf(log, 2 * logged);
    }
    log[logged++] = first;
    log[logged++] = second;
  }

  /** Writes at most so many liberties of a stone's chain to an array, and returns their number. */
  public int liberties(int stone, int most, int[] found) {
    byte colour = cells[stone];
    int count = 0;
    visited[stone] = ++visit;
    queue[0] = stone;
    for (int head = 0, tail = 1; head < tail; head++) {
      for (int side = 0; side < 4; side++) {
        int next = beside(queue[head], side);
        if (visited[next] != visit) {
          visited[next] = visit;
          if (cells[next] == colour) {
            queue[tail++] = next;
          } else if (cells[next] == EMPTY) {
            found[count++] = next;
            if (count == most) {
              return count;
            }
          }
        }
      }
    }
    return count;
  }

  /** Writes the connected points of one colour to an array, and returns their number. */
  public int chain(int start, int[] found) {
    visited[start] = ++visit;
    found[0] = start;
    int count = 1;
    for (int head = 0; head < count; head++) {
      for (int side = 0; side < 4; side++) {
        int next = beside(found[head], side);
        if (cells[next] == cells[start] && visited[next] != visit) {
          visited[next] = visit;
          found[count++] = next;
        }
      }
    }
    return count;
  }

  /** Returns a hash of the stones, for telling whether a position has occurred before. */
  public long fingerprint() {
    long hash = 0;
    for (int point : points) {
      hash = Hashes.mix(hash, cells[point]);
    }
    return hash;
  }

  @SuppressWarnings("EnumOrdinal") // COLOURS is the inverse.
  private static byte code(Colour colour) {
    return (byte) colour.ordinal();
  }
}
