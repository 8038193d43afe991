package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.learner.outline.Forms;
import kindred.term.Atom;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.transfer.Phrasing;
import kindred.transfer.mapping.Matcher;

/**
 * Outlines as cases for SME. Each form and place is named by an entity of its own, so that it may
 * match any other.
 */
final class OutlineCases {
  /**
   * The relations that name values or bounds, or that hold of most pairs of places and would swamp
   * the others.
   */
  private static final Set<String> DENSE =
      Set.of(
          "asks",
          "alwaysAdds",
          "alwaysDeletes",
          "valueOf",
          "writes",
          "sameSort",
          "subsort",
          "excludes",
          "wantedFrom",
          "standsAt",
          "wantedAt",
          "countsBy",
          "bounded");

  private OutlineCases() {}

  /** Returns an outline as a case. */
  static Case of(String name, List<Term> outline) {
    return Case.of(name, facts(outline.stream()));
  }

  /** Returns the facts of that case. */
  static List<Term> facts(Stream<Term> outline) {
    return outline
        .filter(fact -> !DENSE.contains(fact.name()))
        .map(OutlineCases::withEntities)
        .toList();
  }

  private static Term withEntities(Term part) {
    if (Forms.isForm(part)) {
      return term(part.name(), term(Phrasing.of(Forms.label(part))), part.arg(1));
    }
    if (part.is("place", 2)) {
      return term(
          "place",
          withEntities(part.arg(0)),
          term(Phrasing.of(Forms.label(part.arg(0))) + "#" + part.arg(1)));
    }
    return part.arity() == 0
        ? part
        : term(part.name(), part.args().stream().map(OutlineCases::withEntities).toList());
  }

  /** Returns the forms and places that SME's best mapping between two outlines pairs. */
  static Map<Term, Term> match(List<Term> base, List<Term> probe) {
    Map<Term, Term> parts =
        Stream.concat(base.stream(), probe.stream())
            .flatMap(fact -> Terms.subterms(fact).stream())
            .filter(part -> Forms.isForm(part) || part.is("place", 2))
            .distinct()
            .collect(
                Collectors.toMap(
                    OutlineCases::withEntities, part -> part, (first, second) -> first));
    Map<Term, Term> pairs = new HashMap<>();
    Matcher.quick()
        .match(
            of("source", base),
            of("target", probe),
            List.of(new Filter.Rigid(entity -> !(entity instanceof Atom))))
        .best()
        .ifPresent(
            mapping ->
                mapping
                    .expressions()
                    .forEach(
                        pair ->
                            Optional.ofNullable(parts.get(pair.base()))
                                .ifPresent(
                                    own ->
                                        pairs.putIfAbsent(
                                            own, parts.getOrDefault(pair.target(), Terms.NIL)))));
    return pairs;
  }

  /** Writes a fact of an outline for people, with each form as its name. */
  static Term plain(Term fact) {
    return Forms.isForm(fact)
        ? Forms.label(fact)
        : fact.arity() == 0
            ? fact
            : term(fact.name(), fact.args().stream().map(OutlineCases::plain).toList());
  }
}
