package kindred.learner.explore;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.model.Limit;
import kindred.learner.model.Referee;
import kindred.learner.model.StateVariables;
import kindred.learner.model.TransitionModel;
import kindred.planning.search.BestFirstSearch;
import kindred.planning.search.Estimator;
import kindred.planning.search.Goal;
import kindred.planning.search.GreedySearch;
import kindred.planning.search.Heuristic;
import kindred.planning.search.Model;
import kindred.planning.search.WidthHeuristic;
import kindred.term.Term;

/** Finds moves, in the learned model, that meet an objective. Its budgets are in imagined moves. */
public final class MovePlanner {
  /** The budget of an ordinary search. */
  private static final long BUDGET = 30_000;

  /** The budgets of the thorough searches, in turn. The last is that of all later ones. */
  private static final LongList THOROUGH_BUDGETS =
      LongList.of(150_000, 300_000, 600_000, 1_200_000, 2_400_000, 150_000);

  private static final int SMALL_STATE = 100;

  private final Imagination imagination;
  private final TransitionModel model;
  private final Referee referee;
  private final Objectives objectives;
  private final RiskModel risks;
  private Optional<Relaxation> relaxation = Optional.empty();
  private List<?> relaxedModel = List.of();
  private int thoroughFailures;
  private int failuresBeforeSuccess = Integer.MAX_VALUE;
  private boolean wasCutShort;

  /** Makes the planner of one learner. */
  public MovePlanner(Imagination imagination, Objectives objectives) {
    this.imagination = imagination;
    this.objectives = objectives;
    model = imagination.model();
    referee = imagination.referee();
    risks = new RiskModel(imagination, objectives);
  }

  /** Returns its judge of danger. */
  public RiskModel risks() {
    return risks;
  }

  /** Returns how many of the growing budgets of thorough search have yet to be spent in vain. */
  public int longerSearches() {
    return Math.max(0, THOROUGH_BUDGETS.size() - 1 - thoroughFailures);
  }

  /** Hears that a trial begins. A budget that found a win in the last one may be spent again. */
  public void beginTrial() {
    thoroughFailures = Math.min(thoroughFailures, failuresBeforeSuccess);
    failuresBeforeSuccess = Integer.MAX_VALUE;
  }

  /** Tells whether the last search for a win ran out of its budget. */
  public boolean wasCutShort() {
    return wasCutShort;
  }

  /**
   * Returns the way to the first of some objectives that can be met. Its rank is that one's place.
   */
  public BestFirstSearch.Result plan(State start, List<Term> wanted, Manner manner) {
    boolean isForWin = wanted.equals(List.of(Objectives.WIN));
    BestFirstSearch.Result found =
        isForWin
            ? relaxation(start, manner)
                .map(estimate -> win(start, manner, estimate))
                .orElseGet(() -> win(start, manner))
            : reach(start, wanted, manner);
    wasCutShort = isForWin ? !found.complete() : wasCutShort;
    if (manner == Manner.THOROUGH && found.isFound()) {
      failuresBeforeSuccess = Math.min(failuresBeforeSuccess, thoroughFailures);
    }
    if (!found.complete() && !imagination.isStopped()) {
      thoroughFailures += isForWin && manner == Manner.THOROUGH ? 1 : 0;
      model.meet(isForWin ? Limit.WIN_SEARCH : Limit.STEP_SEARCH);
    }
    return found;
  }

  /** A subgoal is sought first by uniform cost, since time may be short for what follows it. */
  private BestFirstSearch.Result reach(State start, List<Term> wanted, Manner manner) {
    List<Predicate<Transition>> tests = wanted.stream().map(objectives::test).toList();
    Goal<State> goal =
        (from, move, to, toBeat) -> {
          Transition step = imagination.of(from, move, to);
          for (int rank = 0; rank < Math.min(toBeat, tests.size()); rank++) {
            if (tests.get(rank).test(step)) {
              return rank;
            }
          }
          return Goal.UNMET;
        };
    if (manner != Manner.PROVEN && Objectives.isSubgoal(wanted.get(0))) {
      BestFirstSearch.Result shortest =
          BestFirstSearch.search(
              start,
              space(manner, true),
              goal,
              Heuristic.uniformCost(),
              imagination.after(budget(start, manner) / 3));
      if (shortest.rank() == 0 || shortest.complete()) {
        return shortest;
      }
    }
    boolean climbs = wanted.get(0).is("progress", 0);
    Heuristic<State> order =
        manner == Manner.PROVEN
            ? Heuristic.uniformCost()
            : width(start, climbs ? objectives::distance : state -> gained(start, state), true);
    return BestFirstSearch.search(
        start, space(manner, true), goal, order, imagination.after(budget(start, manner)));
  }

  /** Returns the relaxation of the model as it now stands, if it has one that can be trusted. */
  private Optional<Relaxation> relaxation(State start, Manner manner) {
    if (manner == Manner.PROVEN || manner == Manner.SHORTEST || !model.exceptions().isEmpty()) {
      return Optional.empty();
    }
    List<?> current = List.of(model.clauses(), referee.clauses(), referee.goal());
    if (!current.equals(relaxedModel) || relaxation.filter(old -> !old.covers(start)).isPresent()) {
      relaxedModel = current;
      relaxation = Relaxation.of(imagination, start);
    }
    return relaxation;
  }

  /** Searches a little by uniform cost, for the shortest win, and then by relaxed plans. */
  private BestFirstSearch.Result win(State start, Manner manner, Relaxation estimate) {
    boolean isHopeless = estimate.distance(start, new IntOpenHashSet()) == Estimator.HOPELESS;
    BestFirstSearch.Result shortest =
        BestFirstSearch.search(
            start,
            space(manner, true),
            (from, move, to, toBeat) -> referee.isWin(to) ? 0 : Goal.UNMET,
            Heuristic.uniformCost(),
            imagination.after(isHopeless ? 0 : BUDGET / 3));
    return shortest.complete()
        ? shortest
        : GreedySearch.search(
            start,
            space(manner, true),
            referee::isWin,
            estimate,
            differences(start, true),
            imagination.after(budget(start, manner)));
  }

  /**
   * Searches by uniform cost, for the shortest safe win, and then by width. Both ignore the clock
   * but for its limit, so a win that must wait for some time is searched for apart.
   */
  private BestFirstSearch.Result win(State start, Manner manner) {
    Goal<State> wins = (from, move, to, toBeat) -> referee.isWin(to) ? 0 : Goal.UNMET;
    Goal<State> scores =
        (from, move, to, toBeat) ->
            referee.isWin(to) ? 0 : toBeat > 1 && isEarly(to) ? 1 : Goal.UNMET;
    long budget = budget(start, manner);
    BestFirstSearch.Result found =
        BestFirstSearch.search(
            start,
            space(manner, true),
            scores,
            Heuristic.uniformCost(),
            imagination.after(
                manner == Manner.THOROUGH || manner == Manner.SHORTEST ? budget / 2 : budget / 3));
    if (!found.complete()) {
      found =
          BestFirstSearch.search(
              start,
              space(manner, true),
              scores,
              width(start, objectives::distance, true),
              imagination.after(budget));
    }
    if (found.rank() == 1) {
      List<State> way = imagination.follow(start, found.moves()).orElseThrow();
      State early = way.get(way.size() - 1);
      BestFirstSearch.Result rest =
          BestFirstSearch.search(
              early,
              space(manner, false),
              wins,
              width(early, objectives::distance, false),
              imagination.after(budget));
      IntList moves = new IntArrayList(found.moves());
      moves.addAll(rest.moves());
      if (rest.isFound()) {
        return new BestFirstSearch.Result(moves, 0, true);
      }
    }
    if (found.rank() == 1
        || (!found.isFound()
            && Arrays.stream(start.facts())
                .anyMatch(fact -> model.isClock(fact) && isTimed(fact)))) {
      found =
          BestFirstSearch.search(
              start,
              space(manner, false),
              wins,
              width(start, objectives::distance, false),
              imagination.after(budget));
    }
    return found;
  }

  /** Tells whether a state has all that a win needs but the end of the trial. */
  private boolean isEarly(State state) {
    return referee.satisfied(state).cardinality() == referee.goal().size()
        && !referee.isTerminal(state)
        && referee.score(state) >= referee.winningScore();
  }

  private boolean isTimed(int clock) {
    return referee.bearsOnGoal(clock);
  }

  /** A long search has fewer of large states, each of which takes more time and memory. */
  private long budget(State start, Manner manner) {
    return switch (manner) {
      case THOROUGH ->
          THOROUGH_BUDGETS.getLong(Math.min(thoroughFailures, THOROUGH_BUDGETS.size() - 1))
              * SMALL_STATE
              / Math.max(SMALL_STATE, start.facts().length);
      case SHORTEST -> THOROUGH_BUDGETS.getLong(0);
      case PROVEN -> Integer.MAX_VALUE;
      default -> BUDGET;
    };
  }

  /** Returns the model as a search in some manner sees it. */
  private Model<State> space(Manner manner, boolean timeless) {
    return imagination.space(
        risks.steps(manner),
        manner == Manner.PROVEN || manner == Manner.THOROUGH
            ? step -> 1
            : step -> 1 + risks.penalty(step),
        timeless && manner != Manner.PROVEN);
  }

  /**
   * States are compared by how they differ from the start, in classes by how much they have gained.
   */
  private Heuristic<State> width(State start, ToIntFunction<State> distance, boolean timeless) {
    return new WidthHeuristic<>(
        differences(start, timeless), state -> gained(start, state), distance);
  }

  private Function<State, int[]> differences(State start, boolean timeless) {
    IntArrayList atoms = new IntArrayList();
    return state -> {
      atoms.clear();
      for (int fact : state.facts()) {
        if (!start.contains(fact) && !(timeless && model.isClock(fact))) {
          atoms.add(fact);
        }
      }
      for (int fact : start.facts()) {
        if (model.variables().of(fact) == StateVariables.NONE && !state.contains(fact)) {
          atoms.add(~fact);
        }
      }
      return atoms.toIntArray();
    };
  }

  /**
   * Counts the facts that have come to hold, and are no variable's values. An experiment prefers
   * few.
   */
  private int gained(State start, State state) {
    int gained = 0;
    for (int fact : state.facts()) {
      gained +=
          model.variables().of(fact) == StateVariables.NONE
                  && !start.contains(fact)
                  && !model.isClock(fact)
              ? 1
              : 0;
    }
    return gained;
  }
}
