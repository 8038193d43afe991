package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Indicator;
import kindred.term.Term;

/**
 * Finds the places of a world's facts that count something, by the first state and the static
 * facts.
 */
final class Counts {
  private Counts() {}

  /**
   * Returns {@code (countsBy PLACE LOWER ONE)} for each place whose commonest value begins a static
   * chain that has all its values. LOWER is the chain's place for the lesser of two, and ONE is its
   * second value.
   */
  static Stream<Term> in(List<Term> start, List<Term> statics) {
    List<List<Term>> chains = byPredicate(statics).filter(Counts::isChain).toList();
    return byPredicate(start)
        .filter(facts -> facts.size() > 1 && facts.get(0).arity() > 1)
        .flatMap(
            facts ->
                IntStream.range(0, facts.get(0).arity())
                    .boxed()
                    .flatMap(
                        place -> chains.stream().flatMap(chain -> countsBy(facts, place, chain))));
  }

  private static Stream<Term> countsBy(List<Term> facts, int place, List<Term> chain) {
    List<Term> values = column(facts, place);
    Term commonest =
        Collections.max(
                values.stream()
                    .collect(
                        Collectors.groupingBy(
                            value -> value, LinkedHashMap::new, Collectors.counting()))
                    .entrySet(),
                Map.Entry.comparingByValue())
            .getKey();
    Set<Term> links =
        chain.stream().flatMap(row -> row.args().stream()).collect(Collectors.toSet());
    return IntStream.range(0, 2)
        .boxed()
        .filter(
            lower ->
                links.containsAll(values)
                    && Set.copyOf(values).size() < values.size()
                    && !column(chain, 1 - lower).contains(commonest))
        .flatMap(
            lower ->
                chain.stream()
                    .filter(row -> row.arg(lower).equals(commonest))
                    .map(
                        row ->
                            term(
                                "countsBy",
                                Forms.place(Forms.of(Forms.FLUENT, facts.get(0)), place),
                                Forms.place(Forms.of(Forms.STATIC, row), lower),
                                row.arg(1 - lower))));
  }

  private static boolean isChain(List<Term> rows) {
    return rows.get(0).arity() == 2
        && Set.copyOf(column(rows, 0)).size() == rows.size()
        && Set.copyOf(column(rows, 1)).size() == rows.size();
  }

  private static Stream<List<Term>> byPredicate(List<Term> facts) {
    return facts.stream()
        .collect(Collectors.groupingBy(Indicator::of, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream();
  }

  private static List<Term> column(List<Term> facts, int place) {
    return facts.stream().map(fact -> fact.arg(place)).toList();
  }
}
