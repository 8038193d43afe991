package kindred.go.board;

import java.util.ArrayList;
import java.util.List;

/** The star points, on which fixed handicap stones stand, as GTP 2 places them. */
public final class Handicap {
  private static final int SMALLEST_BOARD = 7;

  private Handicap() {}

  /** Returns the largest fixed handicap on a board. */
  public static int most(int size) {
    return size < SMALLEST_BOARD ? 0 : size == SMALLEST_BOARD || size % 2 == 0 ? 4 : 9;
  }

  /** Returns the points of a handicap of no more than {@link #most} stones. */
  public static List<Integer> points(int size, int stones) {
    int low = size < 12 ? 2 : 3;
    int high = size - 1 - low;
    int middle = size / 2;
    List<Integer> ring =
        List.of(
            Points.at(low, high),
            Points.at(high, low),
            Points.at(low, low),
            Points.at(high, high),
            Points.at(low, middle),
            Points.at(high, middle),
            Points.at(middle, high),
            Points.at(middle, low));
    boolean centre = stones > 4 && stones % 2 == 1;
    List<Integer> points = new ArrayList<>(ring.subList(0, centre ? stones - 1 : stones));
    if (centre) {
      points.add(Points.at(middle, middle));
    }
    return points;
  }

  /** Tells whether a board marks a point. */
  public static boolean isStar(int point, int size) {
    return points(size, Math.min(most(size), size < 15 ? 5 : 9)).contains(point);
  }
}
