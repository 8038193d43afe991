package kindred.learner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.datalog.State;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Plan;
import kindred.learner.model.Observation;
import kindred.learner.strategy.GoalRegression;
import kindred.learner.strategy.MethodLibrary;
import kindred.learner.strategy.Strategy;
import kindred.learner.strategy.TrainingProblem;
import kindred.term.Term;

/**
 * Keeps a learner's strategy: it notes which methods took part in a win, and lifts new ones from
 * it.
 */
final class StrategyLearner {
  private final Imagination imagination;
  private final MovePlanner planner;
  private final MethodLibrary methods;
  private final List<List<Observation>> wins = new ArrayList<>();
  private final Set<Term> followedInTrial = new LinkedHashSet<>();
  private final Set<Term> followedInWins = new LinkedHashSet<>();
  private List<Observation> unlifted = List.of();

  StrategyLearner(Imagination imagination, MovePlanner planner, MethodLibrary methods) {
    this.imagination = imagination;
    this.planner = planner;
    this.methods = methods;
  }

  /** Hears that a step of a plan has been played. */
  void played(Plan plan, Plan.Step step) {
    followedInTrial.addAll(plan.followsStrategy() ? methods.strategy().tops() : List.of());
    step.method().ifPresent(followedInTrial::add);
  }

  /**
   * Hears how a trial ended.
   *
   * @param isNew whether it was more than the strategy's own plan for repeating a win
   */
  void ended(Trial trial, List<Observation> moves, boolean isNew) {
    followedInWins.addAll(trial.isWin() ? followedInTrial : Set.of());
    followedInTrial.clear();
    if (trial.isWin() && isNew && !moves.isEmpty()) {
      wins.add(moves);
      unlifted = trial.movesByMethod() < moves.size() ? moves : List.of();
    }
  }

  /** Adds the methods of the latest win, in the place of those transferred that took no part. */
  void liftWin() {
    methods.follow(imagination.referee().clauses());
    if (!unlifted.isEmpty()) {
      Map<Term, Term> lifted = new LinkedHashMap<>();
      Term origin = unlifted.get(unlifted.size() - 1).provenance();
      new GoalRegression(imagination, planner.risks()::isRisky, unlifted)
          .methods()
          .forEach(method -> lifted.put(method, origin));
      methods.drop(
          (part, from) ->
              Strategy.isTop(part)
                  || (new Belief(part, from).isTransferred() && !followedInWins.contains(part)));
      methods.merge(lifted);
      unlifted = List.of();
    }
  }

  /** Returns the world and its wins, as a strategy is tested and repaired in them. */
  TrainingProblem trainingProblem(String name, State start) {
    return new TrainingProblem(name, imagination, planner, start, wins);
  }

  MethodLibrary methods() {
    return methods;
  }

  /** Returns the methods that have taken part in a win. */
  Set<Term> followed() {
    return followedInWins;
  }
}
