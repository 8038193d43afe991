package kindred.learner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kindred.term.Term;

/**
 * One play of a world from its start.
 *
 * @param reasons why it was not won, as the findings of {@link kindred.learner.explore.Diagnosis}
 */
public record Trial(
    int score, Ending ending, List<Term> start, List<Turn> turns, List<Term> reasons) {
  /** How a trial came to its end. */
  public enum Ending {
    /** The world ended it with the winning score. */
    WON,
    /** The world ended it with another. */
    LOST,
    /** The learner gave it up, as neither a win nor a doubt was within reach. */
    ABANDONED,
    /** It reached the limit of moves. */
    MOVE_LIMIT,
    /** The user stopped it, or its time ran out. */
    STOPPED
  }

  /**
   * A move, and the state that it led to.
   *
   * @param purpose the tasks that it served, the outermost first
   * @param isByMethod whether a method called for it, so that it took no search
   * @param surprise whether the model failed to predict that state exactly
   */
  public record Turn(
      Term move, List<Term> purpose, boolean isByMethod, List<Term> state, boolean surprise) {}

  /** Tells whether it was won. */
  public boolean isWin() {
    return ending == Ending.WON;
  }

  /** Returns the moves. */
  public List<Term> moves() {
    return turns.stream().map(Turn::move).toList();
  }

  /** Returns how many moves were surprises. */
  public int surprises() {
    return (int) turns.stream().filter(Turn::surprise).count();
  }

  /** Returns how many moves a method called for. */
  public int movesByMethod() {
    return (int) turns.stream().filter(Turn::isByMethod).count();
  }

  /** Returns the trial with every term rewritten. */
  public Trial map(UnaryOperator<Term> rewrite) {
    Map<Term, Term> rewritings = new HashMap<>();
    UnaryOperator<List<Term>> all =
        terms -> terms.stream().map(each -> rewritings.computeIfAbsent(each, rewrite)).toList();
    List<Turn> rewritten =
        turns.stream()
            .map(
                turn ->
                    new Turn(
                        rewrite.apply(turn.move),
                        all.apply(turn.purpose),
                        turn.isByMethod,
                        all.apply(turn.state),
                        turn.surprise))
            .toList();
    return new Trial(score, ending, all.apply(start), rewritten, all.apply(reasons));
  }
}
