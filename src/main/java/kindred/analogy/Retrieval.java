package kindred.analogy;

/**
 * How many cases each stage of MAC/FAC lets through.
 *
 * @param most the most cases; the first stage goes past it only for ties, which it cannot break
 * @param margin how far below the best score a case may be, as a share of that score
 */
public record Retrieval(int most, double margin) {
  /** The best case, and up to two more within 10% of it. */
  public static final Retrieval DEFAULT = new Retrieval(3, 0.1);

  /** Refuses settings outside their ranges. */
  public Retrieval {
    Scoring.requireWithin("the number of cases", most, 1, Integer.MAX_VALUE);
    Scoring.requireWithin("the margin", margin, 0, 1);
  }

  /** Returns the lowest score that passes, with room for rounding. */
  double least(double best) {
    return best * (1 - margin) * (1 - 1e-6);
  }
}
