package kindred.learner.strategy;

import java.util.Optional;
import kindred.term.Term;

/**
 * Something without which a move of a won trial would not have done what it did.
 *
 * @param condition {@code true(Fact)}, or another condition that a strategy may name
 * @param producer the change that met it, unless it held from the start or is routine
 * @param step the place in the trial by which it is ordered
 */
record Need(Term condition, Optional<CausalLinks.Event> producer, Kind kind, int step) {
  /** The step of a need that held from the start. */
  static final int FROM_START = -1;

  /** What a method may do about a need. */
  enum Kind {
    /** Nothing is known to bring it about, so a method can only test it. */
    GIVEN,
    /** It can be brought about, but was not for this move. */
    INCIDENTAL,
    /** It was brought about for this move. */
    DEDICATED,
    /** The move itself gives it another value, as it does to a counter. */
    COUNTER
  }
}
