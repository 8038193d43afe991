package kindred.learner;

import java.util.List;
import java.util.Optional;
import kindred.learner.model.Limit;
import kindred.learner.outline.Outline;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;

/** Whoever gave the learner its transferred beliefs, and may think better of them. */
@FunctionalInterface
public interface Advisor {
  /** The advisor that never changes its mind. */
  Advisor NONE = (refuted, confirmed) -> Optional.empty();

  /**
   * Hears that a transferred clause was wrong before it was ever right.
   *
   * @param confirmed the transferred clauses that have been right
   * @return the beliefs to hold in the place of all that were transferred, if there are others
   */
  Optional<List<Belief>> reconsider(Term refuted, List<Term> confirmed);

  /** Returns the bounds that it has met in matching the worlds. */
  default List<Limit> limitsMet() {
    return List.of();
  }

  /** Tells whether it wants to hear of the world's outline. */
  default boolean readsOutlines() {
    return false;
  }

  /** Returns the move that won elsewhere after a trial like the one so far, if one did. */
  default Optional<Term> precedent(World world, List<Percept> states, List<Term> moves) {
    return Optional.empty();
  }

  /** Hears that the world's outline has grown, and answers in the same way. */
  default Optional<List<Belief>> review(Outline outline) {
    return Optional.empty();
  }
}
