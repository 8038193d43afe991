package kindred.opponent.rules;

import java.util.List;
import java.util.stream.Stream;
import kindred.induction.Rule;
import kindred.opponent.ObservedStep;
import kindred.opponent.traces.FieldValues;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;

/**
 * One rule of a strategy, such as {@code does(A, fire) :- holds(A, ahead(brick))}.
 *
 * @param clause the rule, whose first argument is the state
 * @param conditions its body's goals
 * @param right how many training steps it was the first rule to fire in, and was right
 * @param wrong how many it was wrong in
 */
public record PredictionRule(Term clause, List<Term> conditions, int right, int wrong) {
  public PredictionRule(Term clause, int right, int wrong) {
    this(clause, new Rule(clause, right, wrong, List.of()).body(), right, wrong);
  }

  /** Returns the Laplace estimate of the chance that the rule is right. */
  public double accuracy() {
    return (right + 1.0) / (right + wrong + 2.0);
  }

  public String text() {
    return new Rule(clause, right, wrong, List.of()).text();
  }

  /** Tells whether the rule's body is true of a state. */
  public boolean fires(ObservedStep step) {
    return solve(0, Substitution.EMPTY, step);
  }

  private boolean solve(int from, Substitution bound, ObservedStep step) {
    for (int i = from; i < conditions.size(); i++) {
      Term goal = conditions.get(i);
      boolean negated = goal.is("\\+", 1);
      Term positive = negated ? goal.arg(0) : goal;
      if (positive.is("holds", 2) && positive.arg(1).isGround()) {
        if (step.conditions().contains(positive.arg(1)) == negated) {
          return false;
        }
      } else if (!negated) {
        int next = i + 1;
        return answers(bound.apply(goal), bound, step).anyMatch(more -> solve(next, more, step));
      } else if (answers(bound.apply(positive), bound, step).findAny().isPresent()) {
        return false;
      }
    }
    return true;
  }

  private static Stream<Substitution> answers(Term goal, Substitution bound, ObservedStep step) {
    if (goal.is("holds", 2)) {
      return step.conditions().stream()
          .filter(condition -> condition.name().equals(goal.arg(1).name()))
          .flatMap(condition -> bound.unify(goal.arg(1), condition).stream());
    }
    if (goal.is("measure", 3)) {
      return Stream.ofNullable(step.measures().get(goal.arg(1)))
          .flatMap(n -> bound.unify(goal.arg(2), n).stream());
    }
    boolean holds =
        switch (Indicator.of(goal).toString()) {
          case ">/2" -> FieldValues.number(goal.arg(0)) > FieldValues.number(goal.arg(1));
          case "=</2" -> FieldValues.number(goal.arg(0)) <= FieldValues.number(goal.arg(1));
          case "\\=/2" -> !goal.arg(0).equals(goal.arg(1));
          default -> false;
        };
    return holds ? Stream.of(bound) : Stream.empty();
  }
}
