package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;

/**
 * Re-representation (Yan, Forbus and Gentner 2003). One author writes {@code (table a)}, and
 * another {@code (on a table)}. A value that stands among things of a kind, and is itself of none,
 * is therefore read as a predicate: its facts are abbreviated to it and their other arguments.
 */
public final class Abbreviations {
  private static final String RELATION = "abbreviates";

  /** The facts of a predicate that have some value at one place. */
  private record Abbreviation(Indicator predicate, int place, Term value) {
    boolean covers(Term fact) {
      return Indicator.of(fact).equals(predicate) && fact.arg(place).equals(value);
    }

    Term shorten(Term fact) {
      List<Term> args = new ArrayList<>(fact.args());
      args.remove(place);
      return term(value.name(), args);
    }

    Term lengthen(Term fact) {
      List<Term> args = new ArrayList<>(fact.args());
      args.add(place, value);
      return term(predicate.name(), args);
    }
  }

  private final Map<String, Abbreviation> byName = new LinkedHashMap<>();

  private Abbreviations() {}

  /** Finds the abbreviations for some facts of a state or a goal, given the static facts. */
  static Abbreviations find(List<Term> fluents, List<Term> statics) {
    Map<Term, Set<Term>> kinds = Forms.placesOfValues(Forms.STATIC, statics);
    Set<String> predicates =
        Stream.concat(fluents.stream(), statics.stream())
            .map(Term::name)
            .collect(Collectors.toSet());
    Abbreviations found = new Abbreviations();
    fluents.stream()
        .filter(fact -> fact.arity() > 1)
        .collect(Collectors.groupingBy(Indicator::of, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (predicate, facts) -> {
              for (int place = 0; place < predicate.arity(); place++) {
                int column = place;
                outsider(facts.stream().map(fact -> fact.arg(column)).distinct().toList(), kinds)
                    .filter(value -> !predicates.contains(value.name()))
                    .ifPresent(
                        value ->
                            found.byName.putIfAbsent(
                                value.name(), new Abbreviation(predicate, column, value)));
              }
            });
    return found;
  }

  /** Returns the one value that is in no static fact, if several others share a place in some. */
  private static Optional<Term> outsider(List<Term> values, Map<Term, Set<Term>> kinds) {
    List<Term> unlisted = values.stream().filter(value -> !kinds.containsKey(value)).toList();
    List<Set<Term>> others =
        values.stream().flatMap(value -> Stream.ofNullable(kinds.get(value))).toList();
    boolean areOfOneKind =
        others.size() > 1
            && others.get(0).stream()
                .anyMatch(kind -> others.stream().allMatch(own -> own.contains(kind)));
    return unlisted.stream()
        .filter(value -> areOfOneKind && unlisted.size() == 1 && value instanceof Atom)
        .findFirst();
  }

  /** Returns the abbreviations that the facts of an outline state. */
  public static Abbreviations in(List<Term> outline) {
    Abbreviations stated = new Abbreviations();
    outline.stream()
        .filter(fact -> fact.is(RELATION, 2))
        .forEach(
            fact -> {
              Term value = fact.arg(0).arg(0);
              Term whole = fact.arg(1).arg(0);
              stated.byName.put(
                  value.name(),
                  new Abbreviation(
                      new Indicator(whole.arg(0).name(), Forms.arity(whole)),
                      ((Int) fact.arg(1).arg(1)).intValue() - 1,
                      value));
            });
    return stated;
  }

  /** Returns {@code (abbreviates FORM PLACE)} for each. */
  List<Term> facts() {
    return byName.values().stream()
        .map(
            each -> {
              Term whole = each.predicate().mostGeneral();
              return term(
                  RELATION,
                  Forms.of(Forms.FLUENT, each.shorten(whole)),
                  Forms.place(Forms.of(Forms.FLUENT, whole), each.place()));
            })
        .toList();
  }

  /** Returns the signatures of the abbreviations of a predicate that has some signature. */
  Stream<Term> signatures(Term signature) {
    return byName.values().stream()
        .filter(each -> each.predicate().equals(Indicator.of(signature)))
        .map(each -> each.shorten(signature));
  }

  /** Returns the predicate that a name abbreviates, or else the name. */
  String predicateOf(String name) {
    return Optional.ofNullable(byName.get(name)).map(each -> each.predicate().name()).orElse(name);
  }

  List<Term> shorten(List<Term> facts) {
    return byName.isEmpty() ? facts : facts.stream().map(this::shorten).toList();
  }

  /** Abbreviates the facts in a term. */
  public Term shorten(Term term) {
    return byName.values().stream()
        .filter(each -> each.covers(term))
        .findFirst()
        .map(each -> each.shorten(term))
        .orElseGet(() -> mapArguments(term, this::shorten));
  }

  /** Writes the facts in a term out in full. */
  public Term lengthen(Term term) {
    Abbreviation own = byName.get(term.name());
    return own != null && term.arity() == own.predicate().arity() - 1
        ? own.lengthen(term)
        : mapArguments(term, this::lengthen);
  }

  /** Returns a clause for {@code replaces/2}, and what it says of each abbreviation. */
  public Stream<Term> instances(Term replacement) {
    Term added = replacement.arg(0).arg(0);
    Stream<Term> special =
        byName.values().stream()
            .filter(each -> each.predicate().equals(Indicator.of(added)))
            .flatMap(
                each -> Substitution.EMPTY.unify(added.arg(each.place()), each.value()).stream())
            .map(found -> found.apply(replacement))
            .filter(
                clause ->
                    clause.arg(0).args().stream().allMatch(fact -> !shorten(fact).equals(fact)));
    return Stream.concat(Stream.of(replacement), special);
  }

  private static Term mapArguments(Term term, UnaryOperator<Term> rewrite) {
    return term.arity() == 0 ? term : term(term.name(), term.args().stream().map(rewrite).toList());
  }
}
