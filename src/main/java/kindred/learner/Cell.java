package kindred.learner;

import static kindred.term.Terms.term;

import kindred.term.Int;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** A place on the grid, or the difference between two. */
record Cell(int x, int y) {
  static final Cell ZERO = new Cell(0, 0);

  static Cell of(Term x, Term y) {
    return new Cell(Facts.number(x), Facts.number(y));
  }

  Cell plus(Cell step) {
    return new Cell(x + step.x, y + step.y);
  }

  Cell minus(Cell other) {
    return new Cell(x - other.x, y - other.y);
  }

  Cell times(int factor) {
    return new Cell(x * factor, y * factor);
  }

  int distanceTo(Cell other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }

  /** Returns how far this lies in a direction. */
  int along(Cell way) {
    return x * way.x + y * way.y;
  }

  @Override
  public int hashCode() {
    return x * 1021 + y;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell that && x == that.x && y == that.y;
  }

  Term toTerm() {
    return term("CellFn", Int.of(x), Int.of(y));
  }
}
