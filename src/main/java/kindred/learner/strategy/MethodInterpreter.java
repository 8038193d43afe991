package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.learner.explore.Imagination;
import kindred.term.Term;

/**
 * Achieves the literals of a goal, one after another, by compiled methods. Nothing is grounded, and
 * the work is in step with the length of the plan. It runs in the model.
 */
final class MethodInterpreter {
  /** So many of a task's reductions are tried before it is left to search. */
  private static final int CHOICES = 3;

  /** A goal is gone through again while that restores what was undone, up to so many times. */
  private static final int PASSES = 4;

  /** The most tasks that are taken up for one conjunct. */
  private static final int MOST_TASKS = 100_000;

  /** What an interpreter is allowed, and who hears of its choices. */
  interface Setting {
    /** Tells whether a step may be taken. */
    boolean allows(Transition step);

    /** Returns how many methods may fail before the rest of the goal is left as it is. */
    int patience();

    /** Returns the moves that a search finds to a step of which a goal holds. */
    Optional<IntList> search(State from, Term goal);

    /** Tells whether a search may still find anything. */
    boolean maySearch();

    /** Hears that a method was followed from a state, and whether that did no harm. */
    default void followed(CompiledMethod method, int[] values, State from, boolean wasSound) {}
  }

  private final Imagination imagination;
  private final TermTable table;
  private final CompiledStrategy strategy;
  private final Rehearsal rehearsal;
  private final Setting setting;
  private final IntArrayList underway = new IntArrayList();
  private final IntSet achieved = new IntOpenHashSet();
  private ReductionGraph graph;
  private int tasks;
  private int failures;
  private int undone;

  MethodInterpreter(
      Imagination imagination, CompiledStrategy strategy, Rehearsal rehearsal, Setting setting) {
    this.imagination = imagination;
    this.strategy = strategy;
    this.rehearsal = rehearsal;
    this.setting = setting;
    table = imagination.model().table();
    graph = new ReductionGraph(imagination.index(rehearsal.state()), strategy::achieving);
  }

  /** Returns those of a goal's conjuncts that are ground literals, coded. */
  static IntList literals(List<Term> goal, TermTable table) {
    return IntArrayList.toList(
        goal.stream()
            .map(conjunct -> term("achieve", conjunct))
            .filter(task -> task.isGround() && CompiledMethod.isLiteralTask(task))
            .mapToInt(task -> CompiledMethod.literal(task, table)));
  }

  /** Achieves as many of some literals as it can, and returns how many do not hold at the end. */
  int achieveAll(IntList goal) {
    IntList order = strategy.ordered(goal);
    int length = -1;
    for (int pass = 0; pass < PASSES && length < rehearsal.length(); pass++) {
      length = rehearsal.length();
      achieved.clear();
      for (int i = 0; i < order.size() && !imagination.isStopped(); i++) {
        tasks = 0;
        if (achieve(order.getInt(i))) {
          achieved.add(order.getInt(i));
        }
      }
    }
    return (int) goal.intStream().filter(literal -> !holds(literal)).count();
  }

  /** Tells whether so many methods have failed that no more are tried. */
  boolean isExhausted() {
    return failures > setting.patience();
  }

  private boolean achieve(int literal) {
    if (holds(literal) || underway.contains(literal) || ++tasks > MOST_TASKS || isExhausted()) {
      return holds(literal);
    }
    underway.push(literal);
    boolean isAchieved =
        reductions(literal).stream().anyMatch(reduction -> attempt(reduction, literal))
            || search(effect(literal));
    underway.popInt();
    return isAchieved;
  }

  private List<ReductionGraph.Reduction> reductions(int literal) {
    if (!graph.state().equals(rehearsal.state())) {
      graph = new ReductionGraph(imagination.index(rehearsal.state()), strategy::achieving);
    }
    long size = graph.size();
    List<ReductionGraph.Reduction> cheapest = graph.cheapest(literal, CHOICES, setting.maySearch());
    imagination.consider(graph.size() - size);
    return cheapest;
  }

  /** Follows a method, and takes its moves back if it fails. */
  private boolean attempt(ReductionGraph.Reduction reduction, int literal) {
    int length = rehearsal.length();
    int undoneBefore = undone;
    boolean succeeded = follow(reduction.method, reduction.values, literal) && holds(literal);
    setting.followed(
        reduction.method,
        reduction.values,
        rehearsal.stateAfter(length),
        succeeded && undone == undoneBefore);
    if (!succeeded) {
      rehearsal.rewindTo(length);
      undone = undoneBefore;
      failures++;
    }
    return succeeded;
  }

  private boolean follow(CompiledMethod method, int[] values, int literal) {
    List<Term> steps = Strategy.steps(method.method());
    int[] subgoals = method.subgoals(values);
    int next = 0;
    for (int i = 0; i < steps.size() && !holds(literal); i++) {
      boolean isDone =
          steps.get(i).is("achieve", 1)
              ? achieve(subgoals[next++])
              : i < steps.size() - 1
                  ? act(method, values, steps.get(i).arg(0), state -> true)
                  : conclude(method, values, steps.get(i).arg(0), literal);
      if (!isDone) {
        return false;
      }
    }
    return true;
  }

  /** Plays a method's last move, if need be after restoring the subgoals that later ones undid. */
  private boolean conclude(CompiledMethod method, int[] values, Term move, int literal) {
    Predicate<State> isEffective = state -> CompiledMethod.holds(literal, state);
    return act(method, values, move, isEffective)
        || (Arrays.stream(method.subgoals(values)).allMatch(this::achieve)
            && (holds(literal)
                || act(method, values, move, isEffective)
                || searchFor(method, method.looseInstance(move, values), literal)));
  }

  /** Leaves the way to a method's last move to search. */
  private boolean searchFor(CompiledMethod method, Term move, int literal) {
    boolean isFound = search(term(",", term(Program.DOES, move), effect(literal)));
    if (isFound) {
      rehearsal.creditLast(method.method());
    }
    return isFound;
  }

  private boolean act(CompiledMethod method, int[] values, Term move, Predicate<State> isWanted) {
    Optional<Transition> found =
        legal(method.instance(move, values), isWanted)
            .or(() -> legal(method.looseInstance(move, values), isWanted));
    if (found.isPresent() && prepareFor(found.get().move())) {
      found = legal(table.term(found.get().move()), isWanted);
    }
    found.ifPresent(step -> play(step, Optional.of(method.method())));
    return found.isPresent();
  }

  /** Returns the first legal instance of a move that is allowed, and leads where it should. */
  private Optional<Transition> legal(Term pattern, Predicate<State> isWanted) {
    State state = rehearsal.state();
    IntPredicate serves =
        move -> {
          Transition step = imagination.of(state, move);
          return isWanted.test(step.after().state()) && setting.allows(step);
        };
    return imagination.referee().isTerminal(state)
        ? Optional.empty()
        : imagination.referee().firstLegal(imagination.index(state), pattern, serves).stream()
            .mapToObj(move -> imagination.of(state, move))
            .findFirst();
  }

  /** Plays what must be played before a move, and tells whether there was anything. */
  private boolean prepareFor(int move) {
    int length = rehearsal.length();
    for (CompiledMethod method : strategy.preparing(move)) {
      List<int[]> bindings = new ArrayList<>();
      method.forEachBinding(
          Transition.at(imagination.index(rehearsal.state())), move, bindings::add);
      for (int[] values : bindings) {
        for (Term step : Strategy.steps(method.method())) {
          legal(method.instance(CompiledMethod.subject(step), values), state -> true)
              .ifPresent(found -> play(found, Optional.of(method.method())));
        }
      }
    }
    return rehearsal.length() > length;
  }

  private boolean search(Term goal) {
    Optional<IntList> found =
        isExhausted() ? Optional.empty() : setting.search(rehearsal.state(), goal);
    found.ifPresent(
        way ->
            way.forEach(move -> play(imagination.of(rehearsal.state(), move), Optional.empty())));
    return found.isPresent();
  }

  private void play(Transition step, Optional<Term> method) {
    for (int fact : step.before().state().minus(step.after().state())) {
      undone += achieved.contains(fact) ? 1 : 0;
    }
    List<Term> purpose =
        IntStream.of(underway.getInt(0), underway.topInt())
            .distinct()
            .mapToObj(this::task)
            .toList();
    rehearsal.play(step, purpose, method);
  }

  private boolean holds(int literal) {
    return CompiledMethod.holds(literal, rehearsal.state());
  }

  private Term task(int literal) {
    Term holding = term("true", table.term(literal < 0 ? ~literal : literal));
    return term("achieve", literal < 0 ? term("not", holding) : holding);
  }

  private Term effect(int literal) {
    Term after = term(Program.AFTER, table.term(literal < 0 ? ~literal : literal));
    return literal < 0 ? term("\\+", after) : after;
  }
}
