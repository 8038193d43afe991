package kindred.learner;

import java.util.List;
import java.util.function.UnaryOperator;
import kindred.term.Term;

/**
 * One play of a game, from its initial state.
 *
 * @param start the facts of the initial state
 * @param setbacks the steps of a strategy that failed during it
 */
public record Trial(int score, List<Term> start, List<Turn> turns, List<Setback> setbacks) {
  /** The score of a win. */
  public static final int WIN = 100;

  /** A move, the tasks that it served from the outermost in, and the facts that held after it. */
  public record Turn(Term move, List<Term> purpose, List<Term> state) {}

  /** A task that failed after some number of moves, and why. */
  public record Setback(Term task, int move, String reason) {}

  /** Tells whether the trial was won. */
  public boolean isWin() {
    return score >= WIN;
  }

  /** Returns this trial with every term rewritten. */
  public Trial map(UnaryOperator<Term> rewrite) {
    UnaryOperator<List<Term>> all = terms -> terms.stream().map(rewrite).toList();
    return new Trial(
        score,
        all.apply(start),
        turns.stream()
            .map(t -> new Turn(rewrite.apply(t.move), all.apply(t.purpose), all.apply(t.state)))
            .toList(),
        setbacks.stream().map(s -> new Setback(rewrite.apply(s.task), s.move, s.reason)).toList());
  }

  /** Returns the moves played. */
  public List<Term> moves() {
    return turns.stream().map(Turn::move).toList();
  }
}
