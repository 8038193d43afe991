package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The terms that say how one situation differs from the last, movement aside. */
final class Changes {
  static final String BECOMES_TRUE = "becomesTrue";
  static final String BECOMES_FALSE = "becomesFalse";
  static final String CHANGES_BY = "changesBy";
  static final String LEAVES_BOARD = "leavesBoard";

  /** {@code (appears THING N)}: in the cell N steps ahead of where the avatar began the turn. */
  static final String APPEARS = "appears";

  /** {@code (appearsOn THING OTHER)}: in the cell of a thing that stays or that it replaces. */
  static final String APPEARS_ON = "appearsOn";

  /** Stands among the effects of entering a cell when the avatar stays where it was. */
  static final Term BLOCKS_ENTRY = term("blocksEntry");

  private static final int FARTHEST_APPEARANCE = 2;

  private Changes() {}

  static List<Term> of(Fluents fluents, Motion motion) {
    List<Term> changes = new ArrayList<>();
    motion
        .before()
        .minus(motion.after())
        .forEach(id -> lost(fluents, motion, id).ifPresent(changes::add));
    motion
        .after()
        .minus(motion.before())
        .forEach(id -> gained(fluents, motion, id).ifPresent(changes::add));
    return changes.stream().distinct().sorted().toList();
  }

  private static Optional<Term> lost(Fluents fluents, Motion motion, int id) {
    Thing thing = fluents.thing(id);
    Level was = fluents.level(id);
    Level is = was == null ? null : motion.after().level(was.quantity());
    if (was != null && is != null) {
      return Optional.of(term(CHANGES_BY, was.quantity(), Int.of(is.value() - was.value())));
    }
    if (thing == null) {
      return Optional.of(term(BECOMES_FALSE, fluents.fact(id)));
    }
    boolean left = motion.after().successorOf(thing) == null || !roams(motion, thing);
    return left && !thing.being().isAvatar
        ? Optional.of(term(LEAVES_BOARD, thing.entity()))
        : Optional.empty();
  }

  private static Optional<Term> gained(Fluents fluents, Motion motion, int id) {
    Thing thing = fluents.thing(id);
    Level is = fluents.level(id);
    if (thing == null) {
      boolean isNew = is == null || motion.before().level(is.quantity()) == null;
      return isNew ? Optional.of(term(BECOMES_TRUE, fluents.fact(id))) : Optional.empty();
    }
    boolean walked =
        thing.being().isAvatar
            || (thing.being().isAgent
                && motion.before().at(motion.aim()).stream()
                    .noneMatch(t -> t.being().equals(thing.being()) && !roams(motion, t)));
    return walked ? Optional.empty() : appearance(motion, thing);
  }

  /** Tells whether a thing went by itself, and was not pushed ahead by the avatar. */
  static boolean roams(Motion motion, Thing thing) {
    return thing.being().isAgent
        && !(motion.enters(thing)
            && motion.after().at(motion.ahead(2)).stream()
                .anyMatch(t -> t.being().equals(thing.being()) && !motion.before().has(t.id())));
  }

  private static Optional<Term> appearance(Motion motion, Thing thing) {
    Optional<Term> onThing =
        motion.before().at(thing.cell()).stream()
            .filter(
                other ->
                    !thing.being().isNative
                        && !other.being().isAgent
                        && !thing.cell().equals(motion.before().here()))
            .map(other -> term(APPEARS_ON, thing.entity(), other.entity()))
            .findFirst();
    return onThing.or(
        () ->
            IntStream.rangeClosed(0, FARTHEST_APPEARANCE)
                .filter(steps -> motion.ahead(steps).equals(thing.cell()))
                .mapToObj(steps -> term(APPEARS, thing.entity(), Int.of(steps)))
                .findFirst());
  }

  /** Ties a change to its place, given the thing that it happens at, if any. */
  static Term placed(Term change, Fluents fluents, Motion motion, @Nullable Thing focus) {
    return switch (change.name()) {
      case LEAVES_BOARD ->
          focus != null && focus.entity().equals(change.arg(0))
              ? fact(false, fluents, focus.being(), motion.after().whereIs(focus))
              : change;
      case APPEARS ->
          fact(
              true,
              fluents,
              fluents.being(change.arg(0)),
              motion.ahead(Facts.number(change.arg(1))));
      case APPEARS_ON ->
          focus == null ? change : fact(true, fluents, fluents.being(change.arg(0)), focus.cell());
      default -> change;
    };
  }

  private static Term fact(boolean holds, Fluents fluents, Being being, Cell cell) {
    return term(
        holds ? BECOMES_TRUE : BECOMES_FALSE, fluents.fact(fluents.placed(being, cell).id()));
  }

  /** Returns how much some changes take away from quantities. */
  static int loss(List<Term> changes) {
    int loss = 0;
    for (Term change : changes) {
      loss += change.is(CHANGES_BY, 2) ? Math.max(0, -Facts.number(change.arg(1))) : 0;
    }
    return loss;
  }
}
