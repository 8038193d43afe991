package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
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
  private static final Term STANDING = term("standing");

  static Motion of(Terrain terrain, Situation before, Term move, Situation after) {
    return new Motion(
        terrain,
        before,
        move,
        terrain.aim(before.here(), move),
        terrain.compass().direction(move),
        after);
  }

  /** Returns the things whose affordances a move brings into play, by entering or taking them. */
  static List<Thing> touched(Situation before, Term move, Cell aim) {
    List<Thing> touched = new ArrayList<>();
    for (Thing thing : aim.equals(before.here()) ? List.<Thing>of() : before.at(aim)) {
      if (thing.being().touchedBy == null) {
        touched.add(thing);
      }
    }
    for (Thing thing : before.at(before.here())) {
      Term means = thing.being().touchedBy;
      if (STANDING.equals(means) || move.equals(means)) {
        touched.add(thing);
      }
    }
    Thing named = move.arity() == 1 ? before.takenBy(move) : null;
    if (named != null) {
      touched.add(named);
    }
    return touched;
  }

  List<Thing> touched() {
    return touched(before, move, aim);
  }

  boolean enters(Thing thing) {
    return thing.cell().equals(aim) && !aim.equals(before.here());
  }

  /**
   * Returns the cell some steps ahead of where the avatar began, the way that it went or pointed.
   */
  Cell ahead(int steps) {
    Cell way = !aim.equals(before.here()) ? aim.minus(before.here()) : direction;
    return way == null ? before.here() : before.here().plus(way.times(steps));
  }

  /** Tells whether a wall stands between the avatar and a thing that its move points at. */
  boolean isBlind(Thing thing) {
    return direction != null && !terrain.inSight(after.here(), after.whereIs(thing));
  }

  Motion leadingTo(Situation end) {
    return new Motion(terrain, before, move, aim, direction, end);
  }
}
