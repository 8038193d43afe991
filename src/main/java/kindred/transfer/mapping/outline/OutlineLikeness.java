package kindred.transfer.mapping.outline;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kindred.learner.outline.Forms;
import kindred.prolog.Prolog;
import kindred.term.Term;

/**
 * How alike two outlines are, under the best mapping that is found.
 *
 * @param moves the partner of each of the first one's actions
 */
public record OutlineLikeness(int percent, Map<Term, Term> moves) {
  /** Compares two outlines by the weights of {@code prolog/transfer/outlines.pl}. */
  public static OutlineLikeness of(List<Term> base, List<Term> probe, Prolog judge) {
    MappingSearch.Match best =
        new MappingSearch(base, probe, MappingSearch.Weight.allIn(judge), (own, other) -> 0)
            .improve(Map.of())
            .get(0);
    return new OutlineLikeness(
        best.percent(),
        best.partners().entrySet().stream()
            .filter(pair -> pair.getKey().is(Forms.MOVE, 2))
            .collect(
                Collectors.toMap(pair -> Forms.label(pair.getKey()), pair -> Forms.label(pair.getValue()))));
  }
}
