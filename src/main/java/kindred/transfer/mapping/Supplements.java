package kindred.transfer.mapping;

import static kindred.term.Terms.term;

import java.util.List;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Term;

/**
 * What some knowledge adds to other knowledge of one target, as {@code
 * prolog/transfer/composition.pl} has it.
 */
public final class Supplements {
  private final Prolog prolog;

  /** Takes a solver for the theories of transfer. */
  public Supplements(Prolog prolog) {
    this.prolog = prolog;
  }

  /** Returns those of some further clauses and methods that say what the first do not. */
  public List<Term> to(List<Term> first, List<Term> further) {
    tell("alreadyOffered", first);
    tell("alsoOffered", further);
    return further.stream()
        .filter(each -> prolog.holds(term("supplements", Grounding.grounded(each))))
        .toList();
  }

  private void tell(String predicate, List<Term> knowledge) {
    prolog.replace(
        new Indicator(predicate, 1),
        knowledge.stream().map(each -> term(predicate, Grounding.grounded(each))).toList());
  }
}
