package kindred.opponent;

import java.util.List;
import java.util.Optional;
import kindred.term.Term;

/**
 * The rules by which a strategy predicts one event. The first that fires gives the event's chance.
 *
 * @param event {@code does(Action)} in this state, or {@code next(Attribute)} in the next
 * @param clues the rules, by falling Laplace accuracy
 * @param missed how often the event came in training when no rule fired
 * @param quiet how often it did not come when no rule fired
 */
record Predictor(Term event, List<Clue> clues, int missed, int quiet) {
  static final String DOES = "does";
  static final String NEXT = "next";

  /** The chance of an event that a strategy has never shown, and the least chance of any. */
  static final double UNSEEN = 0.002;

  boolean isOfAction() {
    return event.name().equals(DOES);
  }

  Optional<Clue> firing(Step step) {
    for (Clue clue : clues) {
      if (clue.fires(step)) {
        return Optional.of(clue);
      }
    }
    return Optional.empty();
  }

  double chance(Step step) {
    double chance = firing(step).map(Clue::accuracy).orElse((missed + 0.5) / (missed + quiet + 1));
    return Math.min(1 - UNSEEN, Math.max(UNSEEN, chance));
  }
}
