package kindred.go.advice;

import kindred.go.board.Situation;

/** Ranks moves. For one thread. A situation is left as it was found. */
@FunctionalInterface
public interface Ranker {
  /** Returns the points that it suggests, best first. */
  int[] rank(Situation situation);
}
