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
  static Stream<Term> in(List<Instance> start, List<Instance> statics) {
    List<List<Instance>> chains =
        Instance.byForm(statics.stream()).values().stream().filter(Counts::isChain).toList();
    return Instance.byForm(start.stream()).values().stream()
        .filter(facts -> facts.size() > 1 && facts.get(0).args().size() > 1)
        .flatMap(
            facts ->
                IntStream.range(0, facts.get(0).args().size())
                    .boxed()
                    .flatMap(
                        place -> chains.stream().flatMap(chain -> countsBy(facts, place, chain))));
  }

  private static Stream<Term> countsBy(List<Instance> facts, int place, List<Instance> chain) {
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
                    .filter(row -> row.args().get(lower).equals(commonest))
                    .map(
                        row ->
                            term(
                                "countsBy",
                                facts.get(0).place(place),
                                row.place(lower),
                                row.args().get(1 - lower))));
  }

  private static boolean isChain(List<Instance> rows) {
    return rows.get(0).args().size() == 2
        && Set.copyOf(column(rows, 0)).size() == rows.size()
        && Set.copyOf(column(rows, 1)).size() == rows.size();
  }

  private static List<Term> column(List<Instance> facts, int place) {
    return facts.stream().map(fact -> fact.args().get(place)).toList();
  }
}
