package kindred.learner;

/** Whoever waits for a learner, and may want it to stop. */
public interface Supervisor {
  /** The one that waits in silence for as long as it takes. */
  Supervisor NONE = new Supervisor() {};

  /** Hears how the trial in progress stands, after each move. */
  default void played(int trial, int moves, int score) {}

  /** Tells whether the learner is to end its trial, and play no other. */
  default boolean isStopped() {
    return false;
  }
}
