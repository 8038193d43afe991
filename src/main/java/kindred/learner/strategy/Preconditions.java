package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** What the clauses of a black box's referee ask of a move, as methods can use it. */
record Preconditions(List<Term> clauses) {
  /** Returns the goals about a move's arguments, if one clause alone says when it is legal. */
  List<Term> of(Term move) {
    List<Term> own =
        clauses.stream()
            .filter(clause -> clause.arg(0).is("legal", 1) && !(move instanceof Var))
            .filter(clause -> Indicator.of(clause.arg(0).arg(0)).equals(Indicator.of(move)))
            .toList();
    if (own.size() != 1 || !isGeneral(own.get(0).arg(0).arg(0))) {
      return List.of();
    }
    List<Term> parameters = own.get(0).arg(0).arg(0).args();
    return Conjunctions.goals(own.get(0).arg(1)).stream()
        .filter(goal -> parameters.containsAll(Terms.variables(goal)))
        .map(
            goal ->
                Terms.mapLeaves(
                    goal, leaf -> leaf instanceof Var ? move.arg(parameters.indexOf(leaf)) : leaf))
        .toList();
  }

  /** Tells whether a move has a variable of its own for each argument. */
  static boolean isGeneral(Term move) {
    return !(move instanceof Var) && move.args().equals(Terms.variables(move));
  }

  /** Returns a method without the conditions and subtasks that only older preconditions had. */
  Term generalised(Term method, Preconditions older) {
    List<Term> steps = new ArrayList<>(Strategy.steps(method));
    if (steps.isEmpty() || !steps.get(steps.size() - 1).is("doAction", 1)) {
      return method;
    }
    Term move = steps.get(steps.size() - 1).arg(0);
    List<Term> asked = of(move);
    List<Term> dropped = older.of(move).stream().filter(goal -> !asked.contains(goal)).toList();
    if (asked.isEmpty() || dropped.isEmpty()) {
      return method;
    }
    List<Term> conditions = new ArrayList<>(Conjunctions.goals(Strategy.condition(method)));
    conditions.removeAll(dropped);
    steps.removeAll(
        dropped.stream()
            .filter(goal -> goal.is(Program.HOLDS, 1))
            .map(Preconditions::achieving)
            .toList());
    Set<Var> unbound =
        new HashSet<>(Terms.variables(Terms.list(steps.subList(0, steps.size() - 1))));
    Terms.variables(Terms.list(conditions)).forEach(unbound::remove);
    Terms.variables(Strategy.task(method)).forEach(unbound::remove);
    asked.stream()
        .filter(
            goal ->
                goal.is(Program.FACT, 1)
                    && Terms.variables(goal).stream().anyMatch(unbound::contains))
        .forEach(conditions::add);
    return Strategy.method(Conjunctions.of(conditions), Strategy.task(method), steps);
  }

  /** Returns the task of making {@code holds(Fact)} true. */
  static Term achieving(Term goal) {
    return term("achieve", term("true", goal.arg(0)));
  }
}
