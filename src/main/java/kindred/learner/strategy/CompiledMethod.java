package kindred.learner.strategy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Conjunctions;
import kindred.datalog.JoinOrder;
import kindred.datalog.Literal;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.datalog.Translator;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * A method whose condition runs as indexed joins. Its task is to achieve a literal, or to prepare
 * for a move. A literal is coded as its fact's number, or as the complement of that if it is
 * negated.
 */
final class CompiledMethod {
  private final Term method;
  private final TermTable table;
  private final List<Term> subtasks;
  private final Map<Term, Integer> columns = new HashMap<>();
  private final Set<Term> fixed;
  private final CompiledQuery chooser;
  private final CompiledQuery tester;

  /**
   * The part of the condition that chooses among subtasks is joined in full. Of the rest, which
   * only says that some move will be legal, one solution is enough.
   */
  private CompiledMethod(Term method, Program program) {
    this.method = method;
    table = program.table();
    subtasks = Strategy.steps(method).stream().filter(step -> step.is("achieve", 1)).toList();
    List<Term> head = new ArrayList<>(List.of(subject(Strategy.task(method))));
    (isPreparation() ? Strategy.steps(method) : subtasks).forEach(step -> head.add(subject(step)));
    fixed = Set.copyOf(Terms.variables(Terms.list(head)));
    List<Term> goals = Conjunctions.goals(Strategy.condition(method));
    List<Term> choosing = choosing(goals, Terms.variables(head.get(0)));
    Translator translator = new Translator(program, head.size());
    List<Literal> choice = translator.clause(head, Conjunctions.of(choosing));
    List<Literal> test =
        translator.body(
            Conjunctions.of(goals.stream().filter(g -> !choosing.contains(g)).toList()));
    BitSet bound = BitSet.valueOf(new long[] {1});
    chooser = CompiledQuery.joined(choice, bound, head.size());
    choice.forEach(literal -> bound.or(JoinOrder.after(literal, bound)));
    tester = CompiledQuery.joined(test, bound, CompiledQuery.width(choice));
    test.forEach(literal -> bound.or(JoinOrder.after(literal, bound)));
    Terms.variables(method).stream()
        .filter(variable -> bound.get(translator.variable(variable)))
        .forEach(variable -> columns.put(variable, translator.variable(variable)));
  }

  /** Compiles a method, if it has only plain conditions, literals and moves. */
  static Optional<CompiledMethod> of(Term method, Program program) {
    Term task = Strategy.task(method);
    Set<Term> bound = new HashSet<>(Terms.variables(task));
    Conjunctions.goals(Strategy.condition(method)).stream()
        .filter(goal -> !goal.is("\\+", 1) && !goal.is("\\=", 2))
        .forEach(goal -> bound.addAll(Terms.variables(goal)));
    Predicate<Term> isPlain =
        step ->
            step.is("doAction", 1)
                ? !task.is(Strategy.PREPARE, 1) || bound.containsAll(Terms.variables(step))
                : isLiteralTask(step) && bound.containsAll(Terms.variables(step));
    return (isLiteralTask(task) || task.is(Strategy.PREPARE, 1))
            && !(subject(task) instanceof Var)
            && Strategy.steps(method).stream().allMatch(isPlain)
            && Conjunctions.goals(Strategy.condition(method)).stream()
                .allMatch(goal -> isAboutGoal(goal) || program.definitions().isConjunctive(goal))
        ? Optional.of(new CompiledMethod(method, program))
        : Optional.empty();
  }

  private static boolean isAboutGoal(Term goal) {
    return goal.is("\\+", 1) ? isAboutGoal(goal.arg(0)) : goal.is("conjunct", 1);
  }

  /** Tells whether a task is {@code achieve(true(Fact))} or {@code achieve(not(true(Fact)))}. */
  static boolean isLiteralTask(Term task) {
    return task.is("achieve", 1) && (isNegated(task) ? task.arg(0) : task).arg(0).is("true", 1);
  }

  private static boolean isNegated(Term task) {
    return task.is("achieve", 1) && task.arg(0).is("not", 1);
  }

  /** Returns the fact or the move that a task is about. */
  static Term subject(Term task) {
    return task.is("achieve", 1)
        ? (isNegated(task) ? task.arg(0) : task).arg(0).arg(0)
        : task.arg(0);
  }

  /** Returns the code of the literal that a ground task is to achieve. */
  static int literal(Term task, TermTable table) {
    return isNegated(task) ? ~table.id(subject(task)) : table.id(subject(task));
  }

  /** Tells whether a coded literal holds in a state. */
  static boolean holds(int literal, State state) {
    return literal < 0 ? !state.contains(~literal) : state.contains(literal);
  }

  /** Returns the goals that are tied to a subtask's variable, or that only test the task's. */
  private List<Term> choosing(List<Term> goals, List<Var> ofTask) {
    Set<Term> tied = new HashSet<>(fixed);
    ofTask.forEach(tied::remove);
    Predicate<Term> isTied = goal -> !Collections.disjoint(Terms.variables(goal), tied);
    for (int round = 0; round < goals.size(); round++) {
      goals.stream().filter(isTied).forEachOrdered(goal -> tied.addAll(Terms.variables(goal)));
      ofTask.forEach(tied::remove);
    }
    return goals.stream()
        .filter(isTied.or(goal -> ofTask.containsAll(Terms.variables(goal))))
        .toList();
  }

  Term method() {
    return method;
  }

  boolean isPreparation() {
    return Strategy.task(method).is(Strategy.PREPARE, 1);
  }

  /** Returns the number of the task's functor, or the complement of that if it is negated. */
  int key() {
    int functor = table.functor(Indicator.of(subject(Strategy.task(method))));
    return isNegated(Strategy.task(method)) ? ~functor : functor;
  }

  /** Reports each way in which the method applies to a fact or a move in a state. */
  void forEachBinding(Transition state, int subject, Consumer<int[]> sink) {
    chooser.forEach(
        state,
        new int[] {subject},
        chosen ->
            tester.find(
                state,
                chosen,
                values -> {
                  sink.accept(values.clone());
                  return true;
                }));
  }

  /** Returns the literals of the subtasks under a binding. */
  int[] subgoals(int[] values) {
    int[] literals = new int[subtasks.size()];
    Arrays.setAll(literals, i -> isNegated(subtasks.get(i)) ? ~values[i + 1] : values[i + 1]);
    return literals;
  }

  /** Returns a part of the method under a binding. */
  Term instance(Term part, int[] values) {
    return Terms.mapLeaves(
        part, leaf -> columns.containsKey(leaf) ? table.term(values[columns.get(leaf)]) : leaf);
  }

  /** Does the same, but leaves open what no task names, since the subtasks may have changed it. */
  Term looseInstance(Term part, int[] values) {
    return Terms.mapLeaves(part, leaf -> fixed.contains(leaf) ? instance(leaf, values) : leaf);
  }

  /** Returns the variables that a binding gives values. */
  List<Var> variables() {
    return Terms.variables(method).stream().filter(columns::containsKey).toList();
  }
}
