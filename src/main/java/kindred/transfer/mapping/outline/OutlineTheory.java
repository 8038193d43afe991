package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.stream.Stream;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Puts the questions of one transfer to {@code prolog/transfer/outlines.pl}. */
final class OutlineTheory {
  private final Prolog prolog;

  /**
   * Takes a fresh solver, the source's outline, and whether the user has forced or forbidden a
   * pair.
   */
  OutlineTheory(Prolog prolog, List<Term> source, boolean isGuided) {
    this.prolog = prolog;
    tell("sourceOutline", 1, source.stream().map(List::of));
    if (isGuided) {
      prolog.add(term("guided"));
    }
  }

  /** Says what is now known of the target. */
  void meet(List<Term> target) {
    tell("targetOutline", 1, target.stream().map(List::of));
  }

  /** Says which mapping the next questions are about. */
  void assume(MappingSearch.Match match) {
    tell("shared", 1, match.shared().stream().map(List::of));
    tell(
        "corresponds",
        2,
        match.partners().entrySet().stream().map(pair -> List.of(pair.getKey(), pair.getValue())));
    tell("likeness", 2, Stream.of(List.of(percent(match.ofSource()), percent(match.ofTarget()))));
  }

  /** Tells whether a clause, a method or a rule of order may be believed of the target. */
  boolean crosses(Term statement) {
    return prolog.holds(term("crosses", Grounding.grounded(statement)));
  }

  /**
   * Returns the signs of influence that an action may explain by a second partner, which shares
   * some links with it.
   */
  List<Term> explainedBy(Term action, Term partner, List<Term> links) {
    return prolog
        .answers(term("secondPairExplains", action, partner, Terms.list(links), new Var("Sign")))
        .stream()
        .map(answer -> answer.arg(3))
        .toList();
  }

  private static Term percent(double share) {
    return Int.of(Math.round(100 * share));
  }

  private void tell(String predicate, int arity, Stream<List<Term>> rows) {
    prolog.replace(new Indicator(predicate, arity), rows.map(row -> term(predicate, row)).toList());
  }
}
