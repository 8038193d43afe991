package kindred.go.board;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the eight rotations and reflections of a square.
 *
 * @param index from 0, the identity, to 7; its bits mirror, flip and then transpose
 */
public record Symmetry(int index) {
  /** The number of symmetries. */
  public static final int COUNT = 8;

  /** The symmetries, in the order of their indices. */
  public static final List<Symmetry> ALL =
      IntStream.range(0, COUNT).mapToObj(Symmetry::new).toList();

  /** Returns the horizontal part of an offset's image. */
  public int x(int dx, int dy) {
    return transposes() ? flipped(dy) : mirrored(dx);
  }

  /** Returns the vertical part of an offset's image. */
  public int y(int dx, int dy) {
    return transposes() ? mirrored(dx) : flipped(dy);
  }

  /** Returns the image of a point on a board. */
  public int apply(int point, int size) {
    if (point == Points.PASS) {
      return point;
    }
    int span = size - 1;
    int dx = 2 * Points.x(point) - span;
    int dy = 2 * Points.y(point) - span;
    return Points.at((x(dx, dy) + span) / 2, (y(dx, dy) + span) / 2);
  }

  /** Returns the symmetry that undoes this one. Only the quarter turns are not their own. */
  public Symmetry inverse() {
    return index == 5 || index == 6 ? new Symmetry(11 - index) : this;
  }

  private int mirrored(int dx) {
    return (index & 1) == 0 ? dx : -dx;
  }

  private int flipped(int dy) {
    return (index & 2) == 0 ? dy : -dy;
  }

  private boolean transposes() {
    return (index & 4) != 0;
  }
}
