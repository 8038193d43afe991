package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.analogy.Case;
import kindred.analogy.Mapping;
import kindred.learner.outline.Forms;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Outlines as cases for SME. Each place is an entity of its own, so that it may match any other.
 */
final class OutlineCases {
  /** Stands between a form and the number of its place, in the name of that place as an entity. */
  private static final String AT = "#";

  /**
   * The relations that name values, or that hold of most pairs of places and would swamp the
   * others.
   */
  private static final Set<String> DENSE =
      Set.of(
          "abbreviates",
          "sameSort",
          "subsort",
          "excludes",
          "wantedFrom",
          "standsAt",
          "wantedAt",
          "countsBy");

  private OutlineCases() {}

  /** Returns an outline as a case. */
  static Case of(String name, List<Term> outline) {
    return Case.of(
        name,
        outline.stream()
            .filter(fact -> !DENSE.contains(fact.name()))
            .map(OutlineCases::withEntities)
            .toList());
  }

  private static Term withEntities(Term fact) {
    if (fact.is("place", 2)) {
      return term("place", fact.arg(0), term(fact.arg(0) + AT + fact.arg(1)));
    }
    return fact.arity() == 0
        ? fact
        : term(fact.name(), fact.args().stream().map(OutlineCases::withEntities).toList());
  }

  /** Returns the forms and places that a mapping pairs. */
  static Map<Term, Term> pairs(Mapping mapping) {
    return mapping.expressions().stream()
        .filter(pair -> Forms.isForm(pair.base()) || pair.base().is("place", 2))
        .collect(
            Collectors.toMap(
                pair -> numbered(pair.base()),
                pair -> numbered(pair.target()),
                (first, second) -> first));
  }

  private static Term numbered(Term part) {
    String name = part.arg(1).name();
    return part.is("place", 2)
        ? term(
            "place",
            part.arg(0),
            Int.of(Integer.parseInt(name.substring(name.lastIndexOf(AT) + 1))))
        : part;
  }

  /** Writes a fact of an outline for people, with each form as its name. */
  static Term plain(Term fact) {
    return Forms.isForm(fact)
        ? fact.arg(0)
        : fact.arity() == 0
            ? fact
            : term(fact.name(), fact.args().stream().map(OutlineCases::plain).toList());
  }
}
