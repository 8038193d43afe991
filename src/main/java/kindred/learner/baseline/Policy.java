package kindred.learner.baseline;

import java.util.List;
import kindred.term.Term;
import kindred.world.Percept;

/** Chooses the moves of one player, trial after trial. */
public interface Policy {
  /** Returns one of the legal moves of a state. */
  Term choose(Percept state);

  /** Hears that a trial starts, from a seed. */
  default void begin(long seed) {}

  /** Hears the goal of the trial that has started, which is empty if none is told. */
  default void aimAt(List<Term> goal) {}

  /** Hears what a move did. */
  default void observe(Percept before, Term move, Percept after) {}
}
