package kindred.learner.explore;

import java.util.function.Consumer;
import kindred.learner.model.Limit;

/** Bounds the work that is spent on a model which keeps failing. */
final class WorkAllowance {
  /** A model keeps failing if it has had so many surprises, and one within the last few moves. */
  private static final int MANY_SURPRISES = 20;

  private static final int RECENT_MOVES = 15;

  /** After so many imagined moves, such a model is not worth a long search. */
  private static final long MOST_MOVES = 2_500_000;

  /** Each search then gets this part of its budget. */
  private static final int SPARING = 8;

  /** Once queries have read so many rows, such a model is given up. */
  private static final long MOST_ROWS = 2_000_000_000L;

  private final Consumer<Limit> limits;
  private int surprises;
  private int movesSinceSurprise;

  /** Takes who is to hear that a bound was met. */
  WorkAllowance(Consumer<Limit> limits) {
    this.limits = limits;
  }

  /** Hears whether a move that was played was a surprise. */
  void review(boolean wasSurprise) {
    surprises += wasSurprise ? 1 : 0;
    movesSinceSurprise = wasSurprise ? 0 : movesSinceSurprise + 1;
  }

  /** Returns as much of a search's budget as it may have, after some moves have been imagined. */
  long grant(long budget, long imagined) {
    return meets(imagined > MOST_MOVES, Limit.THOUGHT) ? budget / SPARING : budget;
  }

  /** Tells whether the model is still wrong after all the work that is allowed. */
  boolean isSpent(long rowsRead) {
    return meets(rowsRead > MOST_ROWS, Limit.WORK);
  }

  private boolean meets(boolean isOver, Limit limit) {
    boolean isMet = isOver && surprises >= MANY_SURPRISES && movesSinceSurprise < RECENT_MOVES;
    if (isMet) {
      limits.accept(limit);
    }
    return isMet;
  }
}
