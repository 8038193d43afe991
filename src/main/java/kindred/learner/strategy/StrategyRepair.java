package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import kindred.learner.model.Limit;
import kindred.learner.model.Observation;
import kindred.learner.model.TransitionModel;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Str;
import kindred.term.Term;

/**
 * Improves a strategy by local search, in the model and so at no cost in real moves. An edit is
 * kept if the strategy then wins more of the training problems and their variations, or wins them
 * in fewer moves, or does as well with one method less.
 */
public final class StrategyRepair {
  /** The work that may be done for each training problem, in imagined moves. */
  private static final long BUDGET = 120_000;

  /** An edit that adds to a strategy, or takes a move from it, must save this share of the cost. */
  private static final double CLEAR_GAIN = 0.01;

  private static final int MOST_PRACTISED = 6;
  private static final Term MODELLED = term("modelled");

  /** What an edit must do to the cost. */
  private enum Demand {
    NO_LOSS,
    ANY_GAIN,
    CLEAR_GAIN
  }

  private final List<TrainingProblem> problems;
  private final TestBench bench;
  private final List<Term> modelled;
  private final long limit;
  private Map<Term, Term> parts;
  private TestBench.Score best;

  private StrategyRepair(Map<Term, Term> given, List<TrainingProblem> problems, Random random) {
    this.problems = problems;
    bench = new TestBench(problems, random);
    modelled = new ActionMethods(problems.get(problems.size() - 1).imagination()).methods();
    limit = bench.work() + BUDGET * problems.size();
    parts = new LinkedHashMap<>(given);
    OrderInduction.candidates(problems).stream()
        .filter(rule -> OrderInduction.isObserved(rule, bench.tasks()))
        .forEach(rule -> parts.putIfAbsent(rule, term("observed")));
    best = bench.score(strategy(parts), Long.MAX_VALUE);
  }

  /**
   * Repairs a library. If its methods then win every training problem with no search, its method
   * for winning becomes the one that names no object. If they win none, it is left as it was.
   */
  public static void repair(MethodLibrary library, List<TrainingProblem> problems, Random random) {
    TransitionModel model = problems.get(problems.size() - 1).imagination().model();
    if (problems.stream()
            .anyMatch(
                problem ->
                    problem.goal().size()
                        < Math.max(1, problem.imagination().referee().goal().size()))
        || library.strategy().methods().stream()
            .noneMatch(method -> CompiledMethod.of(method, model.program()).isPresent())) {
      return;
    }
    StrategyRepair repair = new StrategyRepair(library.provenance(), problems, random);
    repair.complete();
    repair.climb();
    repair.complete();
    if (repair.best.failed().size() < repair.bench.tasks().size()) {
      if (repair.isSpent()) {
        model.meet(Limit.REPAIR);
      }
      library.replace(repair.finished(model.program().prolog()));
    }
  }

  private void climb() {
    for (long cost = Long.MAX_VALUE; best.cost() < cost && !isSpent(); ) {
      cost = best.cost();
      methods().forEach(this::reorder);
      prune();
      OrderInduction.candidates(problems).forEach(this::toggle);
      if (best.cost() == cost && problems.size() > 1) {
        preparations()
            .forEach(
                (method, origin) -> adopt(List.of(), Map.of(method, origin), Demand.CLEAR_GAIN));
        practise();
        modelled.stream()
            .filter(method -> !best.failed().isEmpty() && isNew(method))
            .forEachOrdered(
                method -> adopt(List.of(), Map.of(method, MODELLED), Demand.CLEAR_GAIN));
        specialise();
      }
    }
  }

  /**
   * Takes from the model a method for each action that achieves a kind of task for which there is
   * none. The training problems need not have called for it.
   */
  private void complete() {
    Set<String> served =
        methods().stream().map(method -> kind(Strategy.task(method))).collect(Collectors.toSet());
    for (int size = -1; size < parts.size(); ) {
      size = parts.size();
      Set<String> wanted = called();
      wanted.removeAll(served);
      modelled.stream()
          .filter(method -> wanted.contains(kind(Strategy.task(method))))
          .filter(
              method -> methods().stream().noneMatch(old -> purpose(old).equals(purpose(method))))
          .forEachOrdered(method -> adopt(List.of(), Map.of(method, MODELLED), Demand.NO_LOSS));
    }
  }

  /** Tries each subtask of a method at the front, and at the back. */
  private void reorder(Term method) {
    List<Term> steps = Strategy.steps(method);
    int subtasks = (int) steps.stream().takeWhile(step -> step.is("achieve", 1)).count();
    for (int from = 0; from < subtasks; from++) {
      for (int to : new TreeSet<>(List.of(0, subtasks - 1))) {
        List<Term> moved = new ArrayList<>(steps);
        moved.add(to, moved.remove(from));
        if (to != from && (subtasks > 2 || to > from)) {
          revise(
              method,
              List.of(Strategy.method(Strategy.condition(method), Strategy.task(method), moved)),
              Demand.ANY_GAIN);
        }
      }
    }
  }

  /** Drops the methods that others can stand in for, the most open first, and those that harm. */
  private void prune() {
    for (Term method :
        methods().stream()
            .sorted(Comparator.comparingInt(each -> -Strategy.steps(each).size()))
            .toList()) {
      boolean hasRival =
          methods().stream().filter(other -> purpose(other).equals(purpose(method))).count() > 1;
      adopt(
          List.of(method),
          Map.of(),
          hasRival || Strategy.task(method).is(Strategy.PREPARE, 1)
              ? Demand.NO_LOSS
              : Demand.CLEAR_GAIN);
    }
  }

  /** Returns the kind of task that a method is for, and the kind of step that it ends with. */
  private static List<String> purpose(Term method) {
    List<Term> steps = Strategy.steps(method);
    return List.of(
        kind(Strategy.task(method)), steps.isEmpty() ? "" : kind(steps.get(steps.size() - 1)));
  }

  private static String kind(Term task) {
    return task.arity() == 1
            && Set.of("achieve", "not", "true", "doAction", Strategy.PREPARE).contains(task.name())
        ? task.name() + " " + kind(task.arg(0))
        : Indicator.of(task).toString();
  }

  private void toggle(Term rule) {
    boolean isHeld = parts.containsKey(rule);
    adopt(
        isHeld ? List.of(rule) : List.of(),
        isHeld ? Map.of() : Map.of(rule, term("repaired")),
        Demand.CLEAR_GAIN);
  }

  private Map<Term, Term> preparations() {
    Map<Term, Term> found = new LinkedHashMap<>();
    for (TrainingProblem problem : problems) {
      problem
          .wins()
          .forEach(
              win ->
                  regression(problem, win)
                      .preparations()
                      .forEach(method -> found.putIfAbsent(method, problem.origin())));
    }
    found.keySet().retainAll(Subsumption.mostGeneral(List.copyOf(found.keySet())));
    return found;
  }

  /** Lifts methods from the wins that search finds where the strategy fails. */
  private void practise() {
    for (TestBench.Task task : best.failed().stream().limit(MOST_PRACTISED).toList()) {
      Map<Term, Term> found = new LinkedHashMap<>();
      Optional<List<Observation>> win =
          isSpent() ? Optional.empty() : bench.winWithSearch(strategy(parts), task);
      win.stream()
          .flatMap(moves -> regression(task.problem(), moves).methods().stream())
          .filter(method -> !Strategy.isTop(method) && isNew(method))
          .forEach(method -> found.put(method, term("imaginedIn", new Str(task.problem().name()))));
      adopt(List.of(), found, Demand.ANY_GAIN);
    }
  }

  private boolean isNew(Term method) {
    return parts.keySet().stream().noneMatch(old -> Subsumption.subsumes(old, method));
  }

  private static GoalRegression regression(TrainingProblem problem, List<Observation> win) {
    return new GoalRegression(problem.imagination(), problem.planner().risks()::isRisky, win);
  }

  /** Gives a condition to each method that loops, undoes a conjunct, or leads to a dead end. */
  private void specialise() {
    bench.uses(strategy(parts)).stream()
        .collect(
            Collectors.groupingBy(
                use -> use.method().method(), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (method, uses) -> {
              List<Term> narrower = isSpent() ? List.of() : ConditionInduction.specialised(uses);
              if (!narrower.isEmpty()) {
                revise(method, narrower, Demand.CLEAR_GAIN);
              }
            });
  }

  private void revise(Term method, List<Term> revised, Demand demand) {
    Term origin = parts.getOrDefault(method, term("observed"));
    Map<Term, Term> added = new LinkedHashMap<>();
    revised.forEach(
        each -> added.put(each, origin.is("repaired", 1) ? origin : term("repaired", origin)));
    adopt(List.of(method), added, demand);
  }

  private void adopt(List<Term> removed, Map<Term, Term> added, Demand demand) {
    Map<Term, Term> edited = new LinkedHashMap<>();
    parts.forEach(
        (part, origin) -> edited.putAll(removed.contains(part) ? added : Map.of(part, origin)));
    edited.putAll(added);
    if (isSpent()
        || !parts.keySet().containsAll(removed)
        || edited.keySet().equals(parts.keySet())) {
      return;
    }
    long bound = best.cost() - (demand == Demand.NO_LOSS ? 0 : 1);
    TestBench.Score score = bench.score(strategy(edited), bound);
    boolean isClear =
        score.failed().size() < best.failed().size()
            || score.cost() < best.cost() - CLEAR_GAIN * best.cost();
    if (score.cost() <= bound && (demand != Demand.CLEAR_GAIN || isClear)) {
      parts = edited;
      best = score;
    }
  }

  /** Returns the parts that some goal can call on, under the method for winning that suits them. */
  private Map<Term, Term> finished(Prolog prolog) {
    if (best.failed().stream().anyMatch(task -> task.start().equals(task.problem().start()))) {
      return parts;
    }
    Set<String> called = called();
    Map<Term, Term> kept =
        new LinkedHashMap<>(Map.of(Strategy.generalTop(prolog), term("observed")));
    parts.forEach(
        (part, origin) ->
            kept.putAll(
                !Strategy.isMethod(part) || isAmong(part, called)
                    ? Map.of(part, origin)
                    : Map.of()));
    return kept;
  }

  /** Returns the kinds of task that a goal can come to. */
  private Set<String> called() {
    Set<String> called = new HashSet<>();
    problems.stream()
        .flatMap(problem -> problem.imagination().referee().goal().stream())
        .forEach(conjunct -> called.add(kind(term("achieve", conjunct))));
    for (int round = 0; round < parts.size(); round++) {
      methods().stream()
          .filter(method -> isAmong(method, called))
          .forEachOrdered(method -> Strategy.steps(method).forEach(step -> called.add(kind(step))));
    }
    return called;
  }

  private static boolean isAmong(Term method, Set<String> called) {
    return Strategy.task(method).is(Strategy.PREPARE, 1)
        || called.contains(kind(Strategy.task(method)));
  }

  private List<Term> methods() {
    return strategy(parts).methods().stream()
        .filter(method -> !Strategy.task(method).is("winGame", 1))
        .toList();
  }

  private static Strategy strategy(Map<Term, Term> parts) {
    return new Strategy(List.copyOf(parts.keySet()));
  }

  private boolean isSpent() {
    return bench.work() > limit || problems.get(0).imagination().isStopped();
  }
}
