package kindred.learner;

import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of one turn, seen or foreseen.
 *
 * @param aim the cell that the avatar made for, which is its own if the move is no movement
 * @param direction the way that the move points, if it names one
 * @param after a situation that has everything where the turn left it
 */
record Motion(
    Terrain terrain,
    Situation before,
    Term move,
    Cell aim,
    @Nullable Cell direction,
    Situation after) {
  static Motion of(Terrain terrain, Situation before, Term move, Situation after) {
    return new Motion(
        terrain, before, move, terrain.aim(before.here(), move), terrain.direction(move), after);
  }

  boolean enters(Thing thing) {
    return thing.cell().equals(aim) && !aim.equals(before.here());
  }

  /**
   * Tells whether a thing stood in some spatial relation to the avatar or its move. The relations
   * are described in {@code prolog/learner/hypotheses.pl}.
   */
  boolean reaches(Term relation, Thing thing) {
    return reaches(relation, thing, after.whereIs(thing));
  }

  private boolean reaches(Term relation, Thing thing, Cell cell) {
    Cell here = after.here();
    return switch (relation.name()) {
      case "withinOf" -> here.distanceTo(cell) <= Facts.number(relation.arg(0));
      case "aheadBy" -> isAhead(cell, relation);
      case "inLineOfFire" -> isOnRay(cell.minus(here));
      case "sameRowOrColumn" -> isAligned(cell.minus(here));
      case "namedInMove" -> move.args().contains(thing.entity());
      case "atAnyDistance" -> true;
      case "unobstructed" -> reaches(relation.arg(0), thing, cell) && terrain.inSight(here, cell);
      case "beforeItMoved" -> reaches(relation.arg(0), thing, thing.cell());
      default -> false;
    };
  }

  /** Tells whether a wall stands between the avatar and a thing that its move points at. */
  boolean isBlind(Term entity) {
    Thing thing = direction == null ? null : before.find(entity);
    return thing != null && !terrain.inSight(after.here(), after.whereIs(thing));
  }

  Motion leadingTo(Situation end) {
    return new Motion(terrain, before, move, aim, direction, end);
  }

  private static boolean isAligned(Cell offset) {
    return offset.x() == 0 || offset.y() == 0;
  }

  private boolean isAhead(Cell cell, Term relation) {
    return direction != null
        && before.here().plus(direction.times(Facts.number(relation.arg(0)))).distanceTo(cell)
            <= Facts.number(relation.arg(1));
  }

  private boolean isOnRay(Cell offset) {
    return direction != null && offset.equals(direction.times(offset.distanceTo(Cell.ZERO)));
  }
}
