package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.Manner;
import kindred.learner.explore.Plan;
import kindred.learner.model.Observation;
import kindred.planning.search.BestFirstSearch;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Runs strategies in the model, with no search, on training problems and on variations of them. A
 * variation starts a few random moves later, and lists the goal in another order.
 */
final class TestBench {
  private static final int VARIATIONS = 2;
  private static final int LONGEST_WALK = 12;
  private static final int MOST_FAILURES = 40;

  /** A conjunct that is not reached counts for so many moves. */
  private static final int FAILURE_MOVES = 100;

  /** One start and goal in a training problem. */
  record Task(
      TrainingProblem problem, CompiledStrategy.Compiler compiler, State start, IntList goal) {}

  /**
   * How a strategy fared.
   *
   * @param cost the moves of its plans, and a charge for each conjunct that it did not reach
   * @param failed the tasks that it did not finish
   */
  record Score(long cost, List<Task> failed) {}

  /**
   * One use of a method.
   *
   * @param objects the values of its variables
   * @param isSound whether it reached its end, undid no conjunct, and was part of a win
   */
  record Use(Task task, CompiledMethod method, List<Term> objects, State state, boolean isSound) {}

  private final List<Task> tasks = new ArrayList<>();
  private final List<TrainingProblem> problems;

  TestBench(List<TrainingProblem> problems, Random random) {
    this.problems = problems;
    for (TrainingProblem problem : problems) {
      CompiledStrategy.Compiler compiler =
          new CompiledStrategy.Compiler(problem.imagination().model().program());
      tasks.add(new Task(problem, compiler, problem.start(), problem.goal()));
      for (int i = 0; i < VARIATIONS; i++) {
        IntList goal = IntList.of(IntArrays.shuffle(problem.goal().toIntArray(), random));
        tasks.add(new Task(problem, compiler, walk(problem, random), goal));
      }
    }
  }

  private static State walk(TrainingProblem problem, Random random) {
    Imagination imagination = problem.imagination();
    State state = problem.start();
    for (int left = 1 + random.nextInt(LONGEST_WALK); left > 0; left--) {
      int[] moves = imagination.referee().legalMoves(state);
      State next =
          moves.length == 0
              ? state
              : imagination.of(state, moves[random.nextInt(moves.length)]).after().state();
      state = imagination.referee().isTerminal(next) ? state : next;
    }
    return state;
  }

  List<Task> tasks() {
    return tasks;
  }

  /** Returns the work that has been done in the problems' models. */
  long work() {
    return problems.stream().mapToLong(problem -> problem.imagination().work()).sum();
  }

  /** Scores a strategy, and stops as soon as its cost is above a bound. */
  Score score(Strategy strategy, long bound) {
    long cost = 0;
    List<Task> failed = new ArrayList<>();
    for (int i = 0; i < tasks.size() && cost <= bound; i++) {
      Run run = new Run(tasks.get(i), false);
      int unreached = run.follow(strategy);
      cost += unreached == 0 ? run.rehearsal.length() : FAILURE_MOVES * (unreached + 2L);
      failed.addAll(unreached == 0 ? List.of() : List.of(tasks.get(i)));
    }
    return new Score(cost, failed);
  }

  /** Returns every use that a strategy makes of its methods. */
  List<Use> uses(Strategy strategy) {
    List<Use> uses = new ArrayList<>();
    for (Task task : tasks) {
      Run run = new Run(task, false);
      run.uses = new ArrayList<>();
      boolean isWon = run.follow(strategy) == 0;
      run.uses.forEach(
          use -> uses.add(new Use(task, use.method, use.objects, use.state, use.isSound && isWon)));
    }
    return uses;
  }

  /**
   * Returns the win that a strategy comes to when it may search where it fails, if there is one.
   */
  Optional<List<Observation>> winWithSearch(Strategy strategy, Task task) {
    Run run = new Run(task, true);
    if (run.follow(strategy) > 0) {
      return Optional.empty();
    }
    List<Observation> moves = new ArrayList<>();
    for (Plan.Step step : run.rehearsal.steps()) {
      Transition imagined =
          task.problem().imagination().of(run.rehearsal.stateAfter(moves.size()), step.move());
      moves.add(new Observation(imagined, 0, moves.size() + 1));
    }
    return Optional.of(moves);
  }

  private static final class Run implements MethodInterpreter.Setting {
    private final Task task;
    private final Rehearsal rehearsal;
    private final Predicate<Transition> survives;
    private boolean maySearch;
    private @Nullable List<Use> uses;

    Run(Task task, boolean maySearch) {
      this.task = task;
      this.maySearch = maySearch;
      rehearsal = new Rehearsal(task.start());
      survives = task.problem().planner().risks().steps(Manner.SURVIVING);
    }

    int follow(Strategy strategy) {
      return new MethodInterpreter(
              task.problem().imagination(), task.compiler().compile(strategy), rehearsal, this)
          .achieveAll(task.goal());
    }

    @Override
    public boolean allows(Transition step) {
      return survives.test(step);
    }

    @Override
    public int patience() {
      return MOST_FAILURES;
    }

    @Override
    public Optional<IntList> search(State from, Term goal) {
      if (!maySearch) {
        return Optional.empty();
      }
      BestFirstSearch.Result found =
          task.problem().planner().plan(from, List.of(term("step", goal)), Manner.SURVIVING);
      maySearch = found.isFound();
      return maySearch ? Optional.of(found.moves()) : Optional.empty();
    }

    @Override
    public boolean maySearch() {
      return maySearch;
    }

    @Override
    public void followed(CompiledMethod method, int[] values, State from, boolean wasSound) {
      if (uses != null) {
        List<Term> objects =
            method.variables().stream().map(each -> method.instance(each, values)).toList();
        uses.add(new Use(task, method, objects, from, wasSound));
      }
    }
  }
}
