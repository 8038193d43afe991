package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.explore.Agenda;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.Manner;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Objectives;
import kindred.learner.explore.Plan;
import kindred.learner.model.Limit;
import kindred.learner.model.Referee;
import kindred.planning.htn.Actor;
import kindred.planning.htn.Executive;
import kindred.planning.htn.Planner;
import kindred.planning.search.BestFirstSearch;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Plans a task by carrying it out in the model: the HTN executive reduces it, and the move planner
 * or the compiled methods find the moves for each primitive step.
 */
public final class TaskPlanner implements Agenda.Decomposer {
  /** An attempt with more tasks than this, the failed ones included, is given up. */
  private static final int MOST_STEPS = 400;

  /** The searches of an attempt outside the moves played may take this many imagined moves. */
  private static final long BUDGET = 100_000;

  private static final Term REDUCE_GOAL = term("reduce", term("goal"));
  private static final Indicator SATISFIED = new Indicator("satisfiedConjunct", 1);
  private static final Indicator SKETCHING = new Indicator("sketching", 0);

  private final Imagination imagination;
  private final Referee referee;
  private final Prolog prolog;
  private final MovePlanner planner;
  private final MethodLibrary library;
  private final PlanCritic critic;
  private final CompiledStrategy.Compiler compiler;

  /** Makes the task planner of one learner. */
  public TaskPlanner(Imagination imagination, MovePlanner planner, MethodLibrary library) {
    this.imagination = imagination;
    this.planner = planner;
    this.library = library;
    critic = new PlanCritic(imagination, planner);
    referee = imagination.referee();
    prolog = imagination.model().program().prolog();
    compiler = new CompiledStrategy.Compiler(imagination.model().program());
  }

  /**
   * Tries the task with all its methods, then with the steps of its own left to the planner, and
   * last with as much of the first attempt as leads to a win. If the learner is stopped meanwhile,
   * the plan is what has been found so far.
   */
  @Override
  public Optional<Plan> plan(Term goal, Term task, State state) {
    boolean isProven = task.is("provenly", 1);
    library.follow(referee.clauses());
    List<Plan.Step> furthest = List.of();
    for (boolean isSketch : new boolean[] {false, true}) {
      prolog.replace(SKETCHING, isSketch ? List.of(term(SKETCHING.name())) : List.of());
      Attempt attempt = new Attempt(state, isProven);
      boolean succeeded = attempt.accomplishes(isProven ? task.arg(0) : task);
      Plan plan = new Plan(goal, task, attempt.rehearsal.steps());
      if (imagination.isStopped()
          || (succeeded && (isProven || isAcceptable(plan, state, attempt)))) {
        return Optional.of(plan);
      }
      if (!succeeded && attempt.isFinished()) {
        imagination.model().meet(Limit.REHEARSAL);
      }
      furthest = isSketch ? furthest : attempt.rehearsal.furthest();
      if (!isProven && attempt.hasReducedGoal) {
        break;
      }
    }
    return isProven ? Optional.empty() : critic.salvage(new Plan(goal, task, furthest), state);
  }

  /**
   * A strategy that names its own subgoals may know of a need that the model does not, so it may
   * take its time.
   */
  private boolean isAcceptable(Plan plan, State state, Attempt attempt) {
    return !critic.isNeedlesslyDangerous(plan, state)
        && !(attempt.hasReducedGoal && critic.isNeedlesslyLong(plan, state));
  }

  /** One attempt at a task. What a method that fails has played is taken back. */
  private final class Attempt implements Actor, MethodInterpreter.Setting {
    private final Rehearsal rehearsal;
    private final boolean isProven;
    private final Predicate<Transition> isAllowed;
    private final List<Term> underway = new ArrayList<>();
    private final IntArrayList beginnings = new IntArrayList();
    private long budget;
    private int steps;
    private boolean hasReducedGoal;

    Attempt(State start, boolean isProven) {
      rehearsal = new Rehearsal(start);
      this.isProven = isProven;
      isAllowed = planner.risks().steps(isProven ? Manner.PROVEN : Manner.CAREFUL);
      budget = isProven ? Long.MAX_VALUE : BUDGET;
    }

    boolean accomplishes(Term task) {
      load();
      begin(task);
      Planner methods =
          new Planner(prolog, MOST_STEPS, () -> imagination.model().meet(Limit.REHEARSAL));
      return new Executive(methods, this).accomplish(task, List.of());
    }

    private void load() {
      State state = rehearsal.state();
      imagination.model().program().load(Transition.at(imagination.index(state)));
      prolog.replace(
          SATISFIED,
          referee.satisfied(state).stream()
              .mapToObj(i -> term(SATISFIED.name(), Grounding.grounded(referee.goal().get(i))))
              .toList());
    }

    @Override
    public boolean perform(Term step, List<Term> pending) {
      steps++;
      boolean isDone =
          step.equals(REDUCE_GOAL)
              ? reduceGoal()
              : step.is("credit", 1) ? credit(step.arg(0)) : steer(step);
      load();
      return isDone;
    }

    /** Marks the last move as called for by the method that has some instance. */
    private boolean credit(Term instance) {
      library.strategy().methods().stream()
          .filter(
              method -> Substitution.EMPTY.unify(method, Grounding.grounded(instance)).isPresent())
          .findFirst()
          .ifPresent(rehearsal::creditLast);
      return true;
    }

    private boolean reduceGoal() {
      MethodInterpreter interpreter =
          new MethodInterpreter(imagination, compiler.compile(library.strategy()), rehearsal, this);
      interpreter.achieveAll(
          MethodInterpreter.literals(referee.goal(), imagination.model().table()));
      hasReducedGoal = rehearsal.length() > 0;
      if (interpreter.isExhausted()) {
        imagination.model().meet(Limit.REHEARSAL);
      }
      return true;
    }

    private boolean steer(Term step) {
      Optional<Term> objective =
          prolog
              .first(term("search", step, new Var("$Manner"), new Var("$Objective")))
              .map(search -> search.arg(2));
      if (objective.isEmpty() || referee.isTerminal(rehearsal.state())) {
        return objective.equals(Optional.of(Objectives.WIN)) && referee.isWin(rehearsal.state());
      }
      Optional<IntList> found = wayTo(objective.get(), rehearsal.state());
      for (int move : found.orElse(IntList.of()).toIntArray()) {
        rehearsal.play(
            imagination.of(rehearsal.state(), move), List.copyOf(underway), Optional.empty());
      }
      return found.isPresent();
    }

    /**
     * A way that takes no risk is preferred. Where no way survives, none is safe either, and none
     * is looked for.
     */
    private Optional<IntList> wayTo(Term objective, State from) {
      if (isProven) {
        return wayTo(objective, from, Manner.PROVEN);
      }
      return wayTo(objective, from, Manner.SURVIVING)
          .map(
              way ->
                  planner.risks().isRisky(from, way)
                      ? wayTo(objective, from, Manner.CAREFUL).orElse(way)
                      : way);
    }

    private Optional<IntList> wayTo(Term objective, State from, Manner manner) {
      if (!maySearch()) {
        return Optional.empty();
      }
      long work = imagination.work();
      BestFirstSearch.Result found = planner.plan(from, List.of(objective), manner);
      budget -= imagination.work() - work;
      return found.isFound() ? Optional.of(found.moves()) : Optional.empty();
    }

    @Override
    public Optional<IntList> search(State from, Term goal) {
      return wayTo(term("step", goal), from);
    }

    @Override
    public boolean maySearch() {
      return budget > 0;
    }

    @Override
    public boolean allows(Transition step) {
      return isAllowed.test(step);
    }

    @Override
    public int patience() {
      return MOST_STEPS + 3 * referee.goal().size();
    }

    @Override
    public boolean isFinished() {
      return steps > patience()
          || (budget <= 0 && !referee.isTerminal(rehearsal.state()))
          || imagination.isStopped();
    }

    @Override
    public void begin(Term begun) {
      steps++;
      underway.add(begun);
      beginnings.add(rehearsal.length());
    }

    @Override
    public void startAgain() {
      if (!imagination.isStopped() && rehearsal.rewindTo(beginnings.topInt())) {
        load();
      }
    }

    @Override
    public boolean end(Term ended, boolean achieved) {
      underway.remove(underway.size() - 1);
      beginnings.popInt();
      return achieved;
    }
  }
}
