package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.term.Term;

/**
 * The signs of influence in outlines, {@code (mayAdd ACTION FORM)} and {@code (mayDelete ACTION
 * FORM)}.
 */
final class Influence {
  private static final Map<String, String> ALLOWED_BY =
      Map.of("adds", "mayAdd", "deletes", "mayDelete");

  private Influence() {}

  static boolean isOne(Term fact) {
    return ALLOWED_BY.containsValue(fact.name());
  }

  /**
   * Returns a source's outline in which an action that was played has the influences that it
   * showed.
   */
  static List<Term> asPlayed(List<Term> outline) {
    Set<Term> all = new HashSet<>(outline);
    return Stream.concat(
            outline.stream()
                .filter(fact -> !isOne(fact) || !all.contains(term("played", fact.arg(0)))),
            outline.stream()
                .flatMap(
                    fact ->
                        Stream.ofNullable(ALLOWED_BY.get(fact.name()))
                            .map(sign -> term(sign, fact.args()))))
        .toList();
  }
}
