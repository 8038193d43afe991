package kindred.learner.model;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.LegalMoves;
import kindred.world.Percept;

/**
 * Judges states, real or imagined: by the world's rules if they are open, or else by what was
 * learned.
 */
public interface Referee {
  /** Returns the moves that are legal in a state. The caller must not change them. */
  int[] legalMoves(State state);

  /** Returns the first legal instance of a move with variables that passes a test. */
  default OptionalInt firstLegal(FactIndex state, Term pattern, IntPredicate test) {
    return Arrays.stream(legalMoves(state.state()))
        .filter(move -> Substitution.EMPTY.unify(pattern, state.table().term(move)).isPresent())
        .filter(test)
        .findFirst();
  }

  /** Tells whether one move is legal in a state. */
  default boolean isLegal(FactIndex state, int move) {
    return IntList.of(legalMoves(state.state())).contains(move);
  }

  /** Tells whether a trial ends in a state. */
  boolean isTerminal(State state);

  /** Returns the score of a state. */
  int score(State state);

  /**
   * Returns the places of the goal's conjuncts that hold in a state. The caller must not change
   * them.
   */
  BitSet satisfied(State state);

  /** Returns the conjuncts of the goal. */
  List<Term> goal();

  /** Returns the score that wins. */
  int winningScore();

  /** Tells whether the goal can depend on facts of the same predicate as one. */
  boolean bearsOnGoal(int fact);

  /** Returns how much work the answers so far have taken, in imagined moves. */
  long work();

  /**
   * Learns from a state that was really met, and tells whether that changed how states are judged.
   */
  default boolean learn(State state, Percept percept, List<Term> goal) {
    return false;
  }

  /** Does the same for the state's legal moves. */
  default boolean learn(State state, LegalMoves moves) {
    return false;
  }

  /** Believes some clauses from elsewhere, in place of any before, until a state refutes them. */
  default void suppose(List<Term> clauses) {}

  /** Returns the clauses that it has learned. */
  default List<Term> clauses() {
    return List.of();
  }

  /**
   * Returns how far a state's score is below the full one, where that says more than the conjuncts.
   */
  default int shortfall(State state) {
    return Math.max(0, Description.FULL_SCORE - score(state));
  }

  /** Tells whether a trial is won in a state. */
  default boolean isWin(State state) {
    return isTerminal(state) && score(state) >= winningScore();
  }
}
