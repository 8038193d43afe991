package kindred.planning.search;

import it.unimi.dsi.fastutil.ints.IntSet;

/** A guess at how far the goal is, which also says what may bring it nearer. */
@FunctionalInterface
public interface Estimator<S> {
  /** The distance of a state from which the goal seems out of reach. */
  int HOPELESS = 999_999;

  /** Returns the guess for a state, and adds to a set the moves that look helpful there. */
  int distance(S state, IntSet helpful);
}
