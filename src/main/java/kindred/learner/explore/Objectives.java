package kindred.learner.explore;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import kindred.datalog.CompiledQuery;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.io.InputException;
import kindred.learner.model.Observation;
import kindred.learner.model.Referee;
import kindred.learner.model.TransitionModel;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.world.Description;

/**
 * Tests transitions against what an experiment is after. {@code prolog/learner/tasks.pl} reduces
 * every objective to one of a few primitive ones, which are given their meaning here.
 */
public final class Objectives {
  /** The objective of winning. */
  public static final Term WIN = term("win");

  /** The ways in which one step may differ from another, each as a number. */
  @FunctionalInterface
  private interface Features {
    boolean anyMatch(Transition step, LongPredicate test);
  }

  private static final int[] NOTHING = {};

  private final TransitionModel model;
  private final Referee referee;
  private final Map<Term, Predicate<Transition>> compiled = new HashMap<>();

  /** Makes the objectives of one learner. */
  public Objectives(Imagination imagination) {
    model = imagination.model();
    referee = imagination.referee();
  }

  /**
   * Tells whether a primitive objective names what it is after, as an experiment for novelty does
   * not.
   */
  static boolean isSubgoal(Term objective) {
    return objective.is("step", 1) || objective.is("conjunct", 1);
  }

  /** Returns the test of a primitive objective. */
  public Predicate<Transition> test(Term objective) {
    Predicate<Transition> known = compiled.get(objective);
    if (known == null) {
      known = compile(objective);
      compiled.put(objective, known);
    }
    return known;
  }

  private Predicate<Transition> compile(Term objective) {
    return switch (Indicator.of(objective).toString()) {
      case "win/0" -> step -> referee.isWin(step.after().state());
      case "anyMove/0" -> step -> true;
      case "conjunct/1" -> step -> satisfies(step.after().state(), objective.arg(0));
      case "step/1" -> model.program().query(List.of(), objective.arg(0))::holds;
      case "novel/1" -> novel(objective.arg(0));
      case "unplayed/0" ->
          unlike(
              (step, test) ->
                  test.test(HashCommon.mix(model.timelessKey(step.before().state())) + step.move()),
              true);
      case "replication/0" ->
          step -> model.experience().awaitsReplication(step.before().state(), step.move());
      case "progress/0" -> record();
      default ->
          throw new InputException(
              "the theories give the planner an objective that it does not know: "
                  + model.program().prolog().notation().print(objective));
    };
  }

  /** Tells whether a conjunct of the goal holds in a state. */
  public boolean satisfies(State state, Term conjunct) {
    int place = referee.goal().stream().map(Grounding::grounded).toList().indexOf(conjunct);
    return place >= 0 && referee.satisfied(state).get(place);
  }

  /** Returns a guess at how far a state is from a win: by the conjuncts left, then by the score. */
  int distance(State state) {
    int left = referee.goal().size() - referee.satisfied(state).cardinality();
    return (Description.FULL_SCORE + 1) * left + referee.shortfall(state);
  }

  /** Is met where a goal has a solution that it has had in no observation. */
  private Predicate<Transition> novel(Term goal) {
    List<Term> variables = List.copyOf(Terms.variables(goal));
    CompiledQuery query = model.program().query(variables, goal);
    return unlike(
        (step, test) ->
            query.find(
                step,
                NOTHING,
                values -> test.test(TermTable.hash(0, Arrays.copyOf(values, variables.size()), 0))),
        false);
  }

  /**
   * Is met where a transition has a feature that no observation had.
   *
   * @param features tells whether some feature of a transition passes a test
   */
  private Predicate<Transition> unlike(Features features, boolean dependsOnModel) {
    LongSet seen = new LongOpenHashSet();
    LongPredicate isNew = feature -> !seen.contains(feature);
    LongPredicate remember =
        feature -> {
          seen.add(feature);
          return false;
        };
    int[] read = {0};
    int[] version = {model.version()};
    List<Observation> observations = model.experience().observations();
    return step -> {
      if (dependsOnModel && version[0] != model.version()) {
        version[0] = model.version();
        read[0] = 0;
      }
      for (; read[0] < observations.size(); read[0]++) {
        features.anyMatch(observations.get(read[0]).transition(), remember);
      }
      return features.anyMatch(step, isNew);
    };
  }

  /** Is met where the goal is nearer than it has ever been. */
  private Predicate<Transition> record() {
    int[] read = {0};
    int[] least = {Integer.MAX_VALUE};
    List<Observation> observations = model.experience().observations();
    return step -> {
      for (; read[0] < observations.size(); read[0]++) {
        least[0] = Math.min(least[0], distance(observations.get(read[0]).after()));
      }
      return distance(step.after().state()) < Math.min(least[0], distance(step.before().state()));
    };
  }
}
