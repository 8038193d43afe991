package kindred.opponent.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import kindred.opponent.Episode;
import kindred.opponent.ObservedStep;
import kindred.term.Term;

/**
 * A way of playing, as the rules that predict each action and each attribute.
 *
 * @param name its name
 * @param predictors the rules for each event that it has shown
 * @param usualLength the mean number of steps in its traces
 * @param usualSurprise the mean surprise at actions and new attributes, in nats a step, that its
 *     own traces gave rules learned from the others; infinite if there was only one
 */
public record StrategyModel(
    String name, List<Predictor> predictors, double usualLength, double usualSurprise) {
  private static final int FOLDS = 4;

  /** A trace is strange if its surprise exceeds the usual by this factor, and by some more. */
  private static final double MARGIN = 1.5;

  private static final double SLACK_FOR_A_STEP = 2;
  private static final double SLACK = 10;

  public static StrategyModel learn(String name, List<Episode> episodes) {
    double length = episodes.stream().mapToInt(Episode::length).average().orElse(1);
    return new StrategyModel(
        name, new RuleLearner(episodes).all(), length, usualSurprise(episodes));
  }

  private static double usualSurprise(List<Episode> episodes) {
    int folds = Math.min(FOLDS, episodes.size());
    if (folds < 2) {
      return Double.POSITIVE_INFINITY;
    }
    List<Double> surprises = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      List<Episode> others = new ArrayList<>();
      List<Episode> held = new ArrayList<>();
      for (int i = 0; i < episodes.size(); i++) {
        (i % folds == fold ? held : others).add(episodes.get(i));
      }
      StrategyModel rest = new StrategyModel("", new RuleLearner(others).outline(), 1, 0);
      held.forEach(
          e ->
              e.steps.forEach(
                  step -> surprises.add(rest.surpriseAtActions(step) + rest.novelty(step))));
    }
    return surprises.stream().mapToDouble(Double::doubleValue).average().orElse(0);
  }

  /** Returns the surprise at those attributes of a state that this strategy has never shown. */
  public double novelty(ObservedStep step) {
    long known =
        predictors.stream()
            .filter(p -> !p.isOfAction() && step.attributes().contains(p.event().arg(0)))
            .count();
    return (known - step.attributes().size()) * Math.log(Predictor.UNSEEN);
  }

  /** Returns minus the logarithm of the chance that this strategy acts as a step does. */
  public double surpriseAtActions(ObservedStep step) {
    return surprise(true, step, step.actions());
  }

  /** Returns minus the logarithm of the chance that one state's attributes follow another's. */
  public double surpriseAtState(ObservedStep before, ObservedStep after) {
    return surprise(false, before, after.attributes());
  }

  private double surprise(boolean ofActions, ObservedStep given, Set<Term> happened) {
    double surprise = 0;
    int unseen = happened.size();
    for (Predictor predictor : predictors) {
      if (predictor.isOfAction() == ofActions) {
        boolean came = happened.contains(predictor.event().arg(0));
        surprise -= Math.log(came ? predictor.chance(given) : 1 - predictor.chance(given));
        unseen -= came ? 1 : 0;
      }
    }
    return surprise - unseen * Math.log(Predictor.UNSEEN);
  }

  /** Tells whether so much surprise at the actions of so many steps is unlike this strategy. */
  public boolean findsStrange(double surprise, int steps) {
    return surprise > steps * (MARGIN * usualSurprise + SLACK_FOR_A_STEP) + SLACK;
  }
}
