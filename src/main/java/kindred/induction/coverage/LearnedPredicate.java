package kindred.induction.coverage;

import java.util.List;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.IndexedRelation;
import kindred.term.Term;

/** A predicate that a {@link Hypothesis} defines: the target, or an invented one. */
public final class LearnedPredicate implements IndexedRelation {
  /** Its place in its hypothesis; the target's is 0. */
  public final int number;

  /** How it is called. */
  public final ModeDeclaration mode;

  public LearnedPredicate(int number, ModeDeclaration mode) {
    this.number = number;
    this.mode = mode;
  }

  /** Every look-up goes wrong, as the tuples depend on the clauses that the interpreter runs. */
  @Override
  public Index index(long bound) {
    return call -> null;
  }

  @Override
  public Term goal(List<Term> values) {
    return mode.fill(values);
  }
}
