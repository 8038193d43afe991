package kindred.analogy;

import java.util.List;
import java.util.Optional;

/**
 * The outcome of comparing two cases.
 *
 * @param base the case that inferences come from
 * @param target the case that they are about
 * @param filters the filters that applied
 * @param mappings the mappings, best first; none if the cases have nothing in common
 * @param hypotheses how many match hypotheses were made
 * @param kernels how many kernels the mappings were merged from
 * @param optimal whether the stronger merge proved that no mapping scores above the first
 * @param truncated whether a bound on the work of aligning or merging left some choices untried
 */
public record Match(
    Case base,
    Case target,
    List<Filter> filters,
    List<Mapping> mappings,
    int hypotheses,
    int kernels,
    boolean optimal,
    boolean truncated) {
  /** What a truncated match means, in the words of every result. */
  public static final String TRUNCATED =
      "The matcher reached a bound on its work and left some choices untried, so a better mapping may exist.";

  /** Copies the lists. */
  public Match {
    filters = List.copyOf(filters);
    mappings = List.copyOf(mappings);
  }

  /** Returns the best mapping, if there is one. */
  public Optional<Mapping> best() {
    return mappings.stream().findFirst();
  }

  /** Returns the best mapping's score, or 0 if there is none. */
  public double score() {
    return best().map(Mapping::score).orElse(0.0);
  }
}
