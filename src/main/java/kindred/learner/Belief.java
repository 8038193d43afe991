package kindred.learner;

import java.util.List;
import kindred.learner.strategy.Strategy;
import kindred.term.Term;

/** A fact or clause that was learned or transferred, and where it came from. */
public record Belief(Term fact, Term provenance) {
  /** Returns the methods among some beliefs. */
  public static Strategy strategy(List<Belief> beliefs) {
    return new Strategy(beliefs.stream().map(Belief::fact).filter(Strategy::isPart).toList());
  }

  /** Tells whether it came from another world. */
  public boolean isTransferred() {
    return provenance.name().equals("transferredFrom");
  }
}
