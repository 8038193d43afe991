package kindred.transfer.report;

import static kindred.term.Terms.term;

import kindred.learner.Belief;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Notation;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.LearnedGame;

/**
 * A strategy as a theory that a user can edit, and that then takes the place of what is learned.
 */
public final class StrategyTheory {
  private StrategyTheory() {}

  /** Returns the theory, in the world's own names. */
  public static String of(LearnedGame learned) {
    StringBuilder text =
        new StringBuilder(
            """
            % A strategy learned by Kindred, version 1. Edit it, and give it to --theory.
            %   strategyMethod(Task, Condition, Steps)
            %   goalOrder(First, Then, Condition)
            """);
    for (Belief belief : StrategyTree.parts(learned.beliefs())) {
      Term part = belief.fact();
      Term clause =
          Strategy.isMethod(part)
              ? term(
                  Strategy.GIVEN_METHOD,
                  Strategy.task(part),
                  Strategy.condition(part),
                  Terms.list(Strategy.steps(part)))
              : part;
      text.append('\n')
          .append(
              StrategyTree.origin(belief.provenance())
                  .map(origin -> "% " + origin + "\n")
                  .orElse(""))
          .append(Notation.STANDARD.printClause(clause))
          .append('\n');
    }
    return text.toString();
  }
}
