package kindred.rules;

import kindred.term.Atom;
import kindred.term.Term;

/** A clause: the head holds if the body does. The body of a fact is {@code true}. */
public record LogicRule(Term head, Term body) {
  private static final Term TRUE = new Atom("true");

  /** Returns the rule that states a fact. */
  public static LogicRule fact(Term head) {
    return new LogicRule(head, TRUE);
  }

  /** Tells whether the body is {@code true}. */
  public boolean isFact() {
    return body.is("true", 0);
  }
}
