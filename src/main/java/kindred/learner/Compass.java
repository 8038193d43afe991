package kindred.learner;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.term.Int;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Which way each move heads and each direction points, from static analysis and then from play. */
final class Compass {
  /** The cell that a move names, as seen from the avatar. */
  private static final String OFFSET = "OffsetFn";

  /** After leaving the avatar in place in this many cells, a move is taken to be a wait. */
  private static final int TRIES = 3;

  private final Survey survey;
  private final Knowledge knowledge;
  private final Map<Term, Cell> headings = new HashMap<>();
  private final Map<Term, Cell> directions = new HashMap<>();
  private final Map<Term, Integer> stops = new HashMap<>();
  private final List<Term> wraps;

  Compass(Survey survey, Knowledge knowledge) {
    this.survey = survey;
    this.knowledge = knowledge;
    survey.facts("heading").forEach(f -> headings.put(f.arg(0), Cell.of(f.arg(1), f.arg(2))));
    survey.facts("direction").forEach(f -> directions.put(f.arg(0), Cell.of(f.arg(1), f.arg(2))));
    wraps = survey.facts("wraps");
  }

  boolean isMovement(Term move) {
    return survey.isMovement(move);
  }

  /** Returns how far a move takes the avatar, if it is known to be a movement that does. */
  @Nullable Cell heading(Term move) {
    Cell known = headings.get(move);
    return known == null && isMovement(move) && namesCell(move) ? direction(move) : known;
  }

  /** Returns the way that a move points, if one of its arguments is a direction or a cell. */
  @Nullable Cell direction(Term move) {
    Cell found = null;
    for (Term argument : move.args()) {
      Cell way = of(argument);
      found = way != null && (found == null || found.equals(Cell.ZERO)) ? way : found;
    }
    return found;
  }

  /** Returns the way that a symbol or an offset points. */
  @Nullable Cell of(Term way) {
    return way.is(OFFSET, 2) && Facts.isNumber(way.arg(0)) && Facts.isNumber(way.arg(1))
        ? Cell.of(way.arg(0), way.arg(1))
        : directions.get(way);
  }

  /** Returns the cell at a step from another, on a board that may wrap around. */
  Cell step(Cell from, Cell heading) {
    Cell cell = from.plus(heading);
    for (Term wrap : wraps) {
      int low = Facts.number(wrap.arg(1));
      int size = Facts.number(wrap.arg(2)) - low + 1;
      cell =
          wrap.arg(0).is("x", 0)
              ? new Cell(low + Math.floorMod(cell.x() - low, size), cell.y())
              : new Cell(cell.x(), low + Math.floorMod(cell.y() - low, size));
    }
    return cell;
  }

  /** Learns from a movement where it heads, and tells whether that was news. */
  boolean observe(Term move, Cell from, Cell to) {
    Cell expected = heading(move);
    boolean isNews =
        from.equals(to)
            ? expected == null && stops.merge(move, 1, Integer::sum) >= TRIES
            : expected == null
                || (!step(from, expected).equals(to)
                    && (expected.equals(Cell.ZERO) || from.distanceTo(to) <= 2));
    if (isNews) {
      Cell heading = to.minus(from);
      headings.put(move, heading);
      if (move.arity() <= 1 && !from.equals(to)) {
        directions.put(move.arity() == 0 ? move : move.arg(0), heading);
      }
      Term fact = term("heading", move, Int.of(heading.x()), Int.of(heading.y()));
      knowledge.settle("heading", old -> old.arg(0).equals(move), List.of(fact));
    }
    return isNews;
  }

  private static boolean namesCell(Term move) {
    return move.args().stream().anyMatch(argument -> argument.is(OFFSET, 2));
  }
}
