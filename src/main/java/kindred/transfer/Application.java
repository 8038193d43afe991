package kindred.transfer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import kindred.learner.Trial;
import kindred.learner.strategy.Strategy;
import kindred.transfer.mapping.Analogy;

/**
 * One target, played with what some sources teach and with no run without them.
 *
 * @param analogies how each source maps onto the target, unless it has the target's own words
 */
public record Application(List<Analogy> analogies, LearnedGame target) {
  /** Returns how many moves of the best trial no method called for. */
  public int movesBySearch() {
    return best().turns().size() - best().movesByMethod();
  }

  /**
   * Returns how many of those were searched for in order to achieve one of the strategy's tasks.
   */
  public int movesToTasks() {
    return (int)
        best().turns().stream()
            .filter(turn -> !turn.isByMethod())
            .filter(
                turn ->
                    turn.purpose().stream()
                        .anyMatch(
                            task -> task.is("achieve", 1) && !task.equals(Strategy.WHOLE_GOAL)))
            .count();
  }

  /** Returns the trial that scored most, and of those the shortest. */
  public Trial best() {
    return Collections.max(
        target.trials(),
        Comparator.comparingInt(Trial::score).thenComparing(trial -> -trial.turns().size()));
  }
}
