package kindred.learner;

import kindred.term.Term;

/**
 * Where a thing goes if it moves as some hypothesis in {@code prolog/learner/hypotheses.pl} says.
 */
final class Gait {
  private Gait() {}

  /** Returns the cell at which a thing ends the turn, once the avatar has reached its own. */
  static Cell follow(Term gait, Cell start, Cell avatar, Situation before, Terrain terrain) {
    if (!gait.is("chase", 5)
        || !holds(gait.arg(2), before)
        || (gait.arg(4).is("whenInSight", 0) && !terrain.inSight(start, avatar))) {
      return start;
    }
    boolean rowsFirst = holds(gait.arg(1), before);
    boolean stopsShort = gait.arg(3).is("stopsShort", 0);
    Cell cell = start;
    for (int steps = Facts.number(gait.arg(0)); steps > 0; steps--) {
      Cell next = stepTowards(avatar, cell, rowsFirst, terrain);
      cell = stopsShort && next.equals(avatar) ? cell : next;
    }
    return cell;
  }

  private static Cell stepTowards(Cell goal, Cell cell, boolean rowsFirst, Terrain terrain) {
    Cell alongRow = new Cell(cell.x() + Integer.signum(goal.x() - cell.x()), cell.y());
    Cell alongColumn = new Cell(cell.x(), cell.y() + Integer.signum(goal.y() - cell.y()));
    Cell first = rowsFirst ? alongRow : alongColumn;
    Cell second = rowsFirst ? alongColumn : alongRow;
    return terrain.isOpen(cell, first) ? first : terrain.isOpen(cell, second) ? second : cell;
  }

  private static boolean holds(Term condition, Situation situation) {
    return condition.is("true", 1) ? situation.has(condition.arg(0)) : condition.is("always", 0);
  }
}
