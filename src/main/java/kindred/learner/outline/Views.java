package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.world.OpenRules;

/**
 * Re-representation (Yan, Forbus and Gentner 2003). One author writes {@code (ripe ?p)}, and
 * another {@code (stage ?p ripe)}. A value that does the work of a name is therefore read as a
 * predicate or an action of its own: a {@link Forms view}.
 */
final class Views {
  /** A column is split into at most so many views, and a world has at most so many in all. */
  private static final int MOST_VALUES = 8;

  private static final int MOST_VIEWS = 32;

  private final List<Term> influences;
  private final Map<Term, Set<Term>> kinds;
  private final Set<Set<Term>> opposites = new LinkedHashSet<>();
  private final Set<Term> facts = new LinkedHashSet<>();

  /** Takes the findings {@code mayAdd} and {@code mayDelete}, and the static facts. */
  Views(List<Term> influences, List<Instance> statics) {
    this.influences = influences;
    kinds = Instance.placesOfValues(statics);
    for (List<Instance> rows : Instance.byForm(statics.stream()).values()) {
      List<Term> pair = rows.get(0).args();
      if (rows.size() == 2
          && pair.size() == 2
          && rows.get(1).args().equals(List.of(pair.get(1), pair.get(0)))) {
        opposites.add(new TreeSet<>(pair));
      }
    }
  }

  /**
   * Returns the facts of a {@link Lexicon} for the predicates that change and for the actions.
   *
   * @param mentions the facts of the first state and of the goal, and those that moves ask for
   */
  Set<Term> declare(List<Term> fluents, List<Term> moves, List<Term> mentions) {
    fluents.forEach(signature -> splitPredicate(Forms.of(Forms.FLUENT, signature), mentions));
    moves.forEach(signature -> splitAction(Forms.of(Forms.MOVE, signature)));
    if (facts.stream()
            .filter(fact -> fact.is("declared", 1) && Forms.value(fact.arg(0)).isPresent())
            .count()
        > MOST_VIEWS) {
      facts.clear();
      fluents.forEach(signature -> facts.add(term("declared", Forms.of(Forms.FLUENT, signature))));
      moves.forEach(signature -> facts.add(term("declared", Forms.of(Forms.MOVE, signature))));
    }
    return facts;
  }

  /** A column in which the rules only ever write constants takes the place of its predicate. */
  private void splitPredicate(Term whole, List<Term> mentions) {
    List<Term> added =
        like(
            whole,
            influences.stream().filter(found -> found.is("mayAdd", 2)).map(found -> found.arg(1)));
    List<Term> all =
        Stream.concat(like(whole, mentions.stream()).stream(), added.stream()).toList();
    Optional<Integer> enumerated = enumeratedColumn(added, all);
    if (enumerated.isPresent()) {
      declareVariable(whole, enumerated.get(), values(all, enumerated.get()));
      return;
    }
    facts.add(term("declared", whole));
    for (int column = 0; column < Forms.arity(whole); column++) {
      splitColumn(whole, column, values(all, column), values(added, column));
    }
  }

  /** Of any other column, two opposite values are views, and so is a value that is of no kind. */
  private void splitColumn(Term whole, int column, List<Term> values, List<Term> written) {
    Optional<Set<Term>> pair =
        opposites.stream()
            .filter(both -> !values.isEmpty() && both.containsAll(values))
            .findFirst();
    if (pair.isPresent()) {
      declareVariable(whole, column, pair.get());
      pair.get().forEach(value -> facts.add(term("alsoWhole", Forms.view(whole, column, value))));
      return;
    }
    List<Term> unlisted = values.stream().filter(value -> !kinds.containsKey(value)).toList();
    boolean isAlone = Forms.arity(whole) > 1 && unlisted.size() == 1 && areOfOneKind(values);
    unlisted.stream()
        .filter(
            value ->
                value instanceof Atom
                    && (isAlone || (written.contains(value) && written.size() <= MOST_VALUES)))
        .forEach(value -> facts.add(term("declared", Forms.view(whole, column, value))));
  }

  /** Tells whether several values are in static facts, and all those share a place there. */
  private boolean areOfOneKind(List<Term> values) {
    List<Set<Term>> listed =
        values.stream().flatMap(value -> Stream.ofNullable(kinds.get(value))).toList();
    return listed.size() > 1
        && listed.get(0).stream()
            .anyMatch(kind -> listed.stream().allMatch(own -> own.contains(kind)));
  }

  private void declareVariable(Term whole, int column, Collection<Term> values) {
    for (Term value : values) {
      facts.add(term("declared", Forms.view(whole, column, value)));
      facts.add(
          term(
              "valueOf",
              Forms.view(whole, column, value),
              term("column", Forms.symbol(whole), Int.of(column + 1L))));
    }
  }

  /** An action whose every rule names one of a few values is so many actions. */
  private void splitAction(Term whole) {
    List<Term> named = like(whole, influences.stream().map(found -> found.arg(0)));
    enumeratedColumn(named, named)
        .map(
            column -> values(named, column).stream().map(value -> Forms.view(whole, column, value)))
        .orElse(Stream.of(whole))
        .forEach(form -> facts.add(term("declared", form)));
  }

  /** Returns the column with the fewest values, of those in which some templates all have one. */
  private static Optional<Integer> enumeratedColumn(List<Term> templates, List<Term> all) {
    return IntStream.range(0, templates.isEmpty() ? 0 : templates.get(0).arity())
        .boxed()
        .filter(
            column ->
                templates.stream().noneMatch(each -> each.arg(column).equals(OpenRules.ANYTHING)))
        .filter(column -> values(all, column).size() <= MOST_VALUES)
        .min(Comparator.comparingInt(column -> values(all, column).size()));
  }

  private static List<Term> like(Term form, Stream<Term> written) {
    return written
        .filter(each -> Indicator.of(each).equals(Indicator.of(Forms.template(form))))
        .toList();
  }

  private static List<Term> values(List<Term> written, int column) {
    return written.stream()
        .map(each -> each.arg(column))
        .filter(value -> value.isGround() && !value.equals(OpenRules.ANYTHING))
        .distinct()
        .toList();
  }
}
