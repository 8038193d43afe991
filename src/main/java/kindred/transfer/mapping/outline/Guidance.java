package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.learner.outline.Forms;
import kindred.learner.outline.Lexicon;
import kindred.term.Int;
import kindred.term.Term;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;

/**
 * What is settled of a mapping before any search: by the user, and by an isomorphism.
 *
 * @param identity how the source is the target in other words, if it is
 */
record Guidance(
    PreparedWorld source, PreparedWorld target, Setup setup, Optional<Isomorphism> identity) {
  /** Returns 1 if two forms or places must pair, -1 if they must not, and otherwise 0. */
  int on(Term own, Term other) {
    if (!Forms.isForm(own)) {
      Term template = Forms.template(own.arg(0));
      Optional<Integer> column =
          identity.flatMap(
              found ->
                  columnOf(own).flatMap(i -> found.placeOf(template.name(), template.arity(), i)));
      return column.isPresent()
              && column.equals(columnOf(other))
              && on(own.arg(0), other.arg(0)) > 0
          ? 1
          : 0;
    }
    Setup.Link link = link(name(own), name(other));
    boolean isSame = identity.filter(found -> found.rewrite(own).equals(other)).isPresent();
    return setup.excluded().contains(link) ? -1 : setup.required().contains(link) || isSame ? 1 : 0;
  }

  private static Optional<Integer> columnOf(Term place) {
    return Forms.columns(place.arg(0)).stream()
        .skip(((Int) place.arg(1)).intValue() - 1L)
        .findFirst();
  }

  /** A user names a view by its value. */
  private static Term name(Term form) {
    return Forms.value(form).orElse(Forms.symbol(form));
  }

  private Setup.Link link(Term own, Term other) {
    return new Setup.Link(source.show(own), target.show(other));
  }

  /** Reads a mapping as a renaming, with the objects that are settled. */
  Renaming renaming(MappingSearch.Match match, List<Term> base, List<Term> probe) {
    Map<Term, Term> given =
        new LinkedHashMap<>(identity.map(Isomorphism::constants).orElse(Map.of()));
    Set<Term> forms =
        new Lexicon(base).forms().stream().map(Forms::symbol).collect(Collectors.toSet());
    for (Setup.Link link : setup.required()) {
      if (source.names().realSymbols().contains(link.source())) {
        given.put(
            term(source.names().conceal(link.source())),
            term(target.names().conceal(link.target())));
      }
    }
    given.keySet().removeAll(forms);
    Renaming renaming = new Renaming(match.partners(), base, probe, given);
    renaming
        .objects()
        .entrySet()
        .removeIf(pair -> setup.excluded().contains(link(pair.getKey(), pair.getValue())));
    return renaming;
  }

  /** Rewrites a value by the isomorphism, if there is one. */
  Term ofValue(Term value) {
    return identity.map(found -> found.rewrite(value)).orElse(value);
  }
}
