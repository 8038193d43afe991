package kindred.learner;

import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * A spatial relation of a thing to the avatar or its move. The relations are described in {@code
 * prolog/learner/hypotheses.pl}.
 */
@FunctionalInterface
interface Reach {
  /** Tells whether the relation holds of a thing at one cell and the avatar at another. */
  boolean holds(Motion motion, Thing thing, Cell cell, Cell here);

  /** Tells whether it holds of a thing once it and the avatar have moved. */
  default boolean holds(Motion motion, Thing thing) {
    return holds(motion, thing, motion.after().whereIs(thing), motion.after().here());
  }

  static Reach of(Term relation) {
    return switch (relation.name() + "/" + relation.arity()) {
      case "withinOf/1" -> within(Facts.number(relation.arg(0)));
      case "withinSquareOf/1" -> square(Facts.number(relation.arg(0)));
      case "aheadBy/2" -> ahead(Facts.number(relation.arg(0)), Facts.number(relation.arg(1)));
      case "aheadAsNamed/1" -> aheadAsNamed(Facts.number(relation.arg(0)));
      case "inLineOfFire/0" ->
          (motion, thing, cell, here) -> isOnRay(motion.direction(), cell.minus(here));
      case "sameRowOrColumn/0" ->
          (motion, thing, cell, here) -> cell.x() == here.x() || cell.y() == here.y();
      case "bumpedInto/0" -> (motion, thing, cell, here) -> motion.enters(thing);
      case "namedInMove/0" ->
          (motion, thing, cell, here) -> motion.move().args().contains(thing.entity());
      case "atAnyDistance/0" -> (motion, thing, cell, here) -> true;
      case "unobstructed/1" ->
          both(
              of(relation.arg(0)),
              (motion, thing, cell, here) -> motion.terrain().inSight(here, cell));
      case "atMost/2" -> both(within(Facts.number(relation.arg(0))), of(relation.arg(1)));
      case "beforeItMoved/1" -> earlier(of(relation.arg(0)), false);
      case "atTurnStart/1" -> earlier(of(relation.arg(0)), true);
      default -> (motion, thing, cell, here) -> false;
    };
  }

  private static Reach within(int range) {
    return (motion, thing, cell, here) -> here.distanceTo(cell) <= range;
  }

  private static Reach square(int range) {
    return (motion, thing, cell, here) ->
        Math.abs(cell.x() - here.x()) <= range && Math.abs(cell.y() - here.y()) <= range;
  }

  private static Reach ahead(int range, int spread) {
    return (motion, thing, cell, here) -> {
      Cell way = motion.direction();
      return way != null
          && motion.before().here().plus(way.times(range)).distanceTo(cell) <= spread;
    };
  }

  private static Reach aheadAsNamed(int spread) {
    return (motion, thing, cell, here) ->
        motion.move().args().stream()
            .filter(Facts::isNumber)
            .limit(1)
            .anyMatch(n -> ahead(Facts.number(n), spread).holds(motion, thing, cell, here));
  }

  private static Reach both(Reach first, Reach second) {
    return (motion, thing, cell, here) ->
        first.holds(motion, thing, cell, here) && second.holds(motion, thing, cell, here);
  }

  private static Reach earlier(Reach reach, boolean avatarToo) {
    return (motion, thing, cell, here) ->
        reach.holds(motion, thing, thing.cell(), avatarToo ? motion.before().here() : here);
  }

  private static boolean isOnRay(@Nullable Cell way, Cell offset) {
    return way != null && offset.equals(way.times(offset.distanceTo(Cell.ZERO)));
  }
}
