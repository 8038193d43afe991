package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.explore.Imagination;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Sorts;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Regresses each fact that an action adds through the model, for tasks that no win has shown. */
final class ActionMethods {
  private final List<Term> additions;
  private final Preconditions preconditions;
  private final Sorts sorts;
  private final Set<Indicator> achievable;

  ActionMethods(Imagination imagination) {
    preconditions = new Preconditions(imagination.referee().clauses());
    sorts = imagination.model().sorts();
    additions =
        imagination.model().clauses().stream()
            .map(LearnedClause::clause)
            .filter(clause -> clause.arg(0).is(LearnedClause.ADDS, 2))
            .filter(
                clause ->
                    Preconditions.isGeneral(clause.arg(0).arg(0))
                        && !(clause.arg(0).arg(1) instanceof Var))
            .toList();
    achievable =
        additions.stream()
            .map(clause -> Indicator.of(clause.arg(0).arg(1)))
            .collect(Collectors.toSet());
  }

  /**
   * Returns the methods that take further objects as they find them, and then those that choose
   * them freely.
   */
  List<Term> methods() {
    return Stream.of(false, true)
        .flatMap(
            mayChoose ->
                additions.stream()
                    .filter(clause -> !preconditions.of(clause.arg(0).arg(0)).isEmpty())
                    .map(clause -> method(clause, mayChoose)))
        .distinct()
        .toList();
  }

  private Term method(Term addition, boolean mayChoose) {
    Term move = addition.arg(0).arg(0);
    Term task = term("achieve", term("true", addition.arg(0).arg(1)));
    List<Var> given = Terms.variables(task);
    List<Term> goals =
        Stream.concat(preconditions.of(move).stream(), Conjunctions.goals(addition.arg(1)).stream())
            .distinct()
            .sorted(
                Comparator.comparing((Term goal) -> !goal.is(Program.HOLDS, 1))
                    .thenComparing(goal -> Collections.disjoint(Terms.variables(goal), given)))
            .toList();
    Set<Var> known = new HashSet<>(given);
    List<Term> conditions = new ArrayList<>();
    List<Term> steps = new ArrayList<>();
    for (Term goal : goals) {
      if (goal.is(Program.HOLDS, 1)
          && achievable.contains(Indicator.of(goal.arg(0)))
          && (mayChoose || known.containsAll(Terms.variables(goal)))) {
        steps.add(Preconditions.achieving(goal));
      } else {
        conditions.add(goal);
        known.addAll(Terms.variables(goal));
      }
    }
    steps.add(term("doAction", move));
    List<Term> facts =
        Stream.concat(
                Stream.of(addition.arg(0).arg(1)),
                conditions.stream().filter(Program::isWrapper).map(goal -> goal.arg(0)))
            .toList();
    conditions.removeIf(goal -> facts.stream().anyMatch(fact -> declares(fact, goal)));
    return Strategy.method(Conjunctions.of(conditions), task, steps);
  }

  /** Tells whether a goal asks for a type that a fact's signature gives anyway. */
  private boolean declares(Term fact, Term goal) {
    if (!goal.is(Program.FACT, 1) || !goal.arg(0).is(Sorts.TYPE_OF, 2)) {
      return false;
    }
    int place = fact.args().indexOf(goal.arg(0).arg(0));
    return place >= 0
        && sorts.typeInFact(Indicator.of(fact), place).equals(Optional.of(goal.arg(0).arg(1)));
  }
}
