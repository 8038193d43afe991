package kindred.go.cases;

import java.util.Arrays;
import kindred.go.board.Points;
import kindred.go.board.Symmetry;

/** Where each point of a board lies when the board is turned, and what surrounds it, as tables. */
final class Orientations {
  final int size;

  private final byte[] xs = new byte[Points.COUNT * Symmetry.COUNT];
  private final byte[] ys = new byte[Points.COUNT * Symmetry.COUNT];

  private final int[][] around = new int[Points.COUNT][0];

  Orientations(int size) {
    this.size = size;
    int[] points = Points.all(size);
    for (int point : points) {
      around[point] = Arrays.stream(points).filter(p -> Points.distance(p, point) <= 5).toArray();
      for (Symmetry symmetry : Symmetry.ALL) {
        int image = symmetry.apply(point, size);
        xs[point * Symmetry.COUNT + symmetry.index()] = (byte) Points.x(image);
        ys[point * Symmetry.COUNT + symmetry.index()] = (byte) Points.y(image);
      }
    }
  }

  /** Returns the points up to a knight's move from a point. */
  int[] around(int point) {
    return around[point];
  }

  int x(int symmetry, int point) {
    return xs[point * Symmetry.COUNT + symmetry];
  }

  int y(int symmetry, int point) {
    return ys[point * Symmetry.COUNT + symmetry];
  }
}
