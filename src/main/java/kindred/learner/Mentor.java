package kindred.learner;

import java.util.List;
import java.util.Optional;
import kindred.term.Term;

/** Whoever gave the learner knowledge from other games, and may think again when it fails. */
@FunctionalInterface
public interface Mentor {
  /** The mentor who never changes its mind. */
  Mentor FIRM = (step, observed) -> Optional.empty();

  /**
   * Returns what to believe in place of all that was transferred, if there is a better account.
   *
   * @param step the transferred step that failed
   * @param observed all that play has shown in this game
   */
  Optional<List<Belief>> reconsider(Term step, List<Term> observed);
}
