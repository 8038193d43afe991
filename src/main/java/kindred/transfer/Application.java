package kindred.transfer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import kindred.learner.Trial;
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

  /** Returns the trial that scored most, and of those the shortest. */
  public Trial best() {
    return Collections.max(
        target.trials(),
        Comparator.comparingInt(Trial::score).thenComparing(trial -> -trial.turns().size()));
  }
}
