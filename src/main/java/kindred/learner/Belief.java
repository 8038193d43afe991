package kindred.learner;

import kindred.term.Term;

/**
 * A learned fact and where it came from: {@code (observedIn TRIAL MOVE)}, {@code (derivedFrom
 * TRIAL)} or {@code (transferredFrom SOURCE FACT)}.
 */
public record Belief(Term fact, Term provenance) {
  /** Tells whether the fact came from another game. */
  boolean isTransferred() {
    return provenance.name().equals("transferredFrom");
  }
}
