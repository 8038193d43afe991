package kindred.analogy;

/**
 * The settings of the matcher.
 *
 * @param scoring the weights of structural evaluation
 * @param cutoff the share of the best mapping's evidence that another needs in order to be kept
 * @param maxMappings the most mappings to return
 * @param ascensionDepth how far each predicate may climb to a common ancestor; 0 turns that off
 * @param entitySupport whether a mapped entity is enough to support an inference
 * @param search what the stronger merge may spend on improving the greedy result
 */
public record Parameters(
    Scoring scoring,
    double cutoff,
    int maxMappings,
    int ascensionDepth,
    boolean entitySupport,
    Budget search) {
  /** The defaults of SME v4, with minimal ascension to depth 2 over whatever links are declared. */
  public static final Parameters DEFAULT =
      new Parameters(Scoring.DEFAULT, 0.8, 3, 2, true, Budget.NONE);

  /** Refuses settings outside their ranges. */
  public Parameters {
    Scoring.requireWithin("the cut-off", cutoff, 0, 1);
    Scoring.requireWithin("the number of mappings", maxMappings, 1, 1000);
    Scoring.requireWithin("the ascension depth", ascensionDepth, 0, 100);
  }

  /** Returns these settings with another limit and cut-off for mappings. */
  public Parameters withMappings(int most, double share) {
    return new Parameters(scoring, share, most, ascensionDepth, entitySupport, search);
  }

  /** Returns these settings with another depth of minimal ascension. */
  public Parameters withAscensionDepth(int depth) {
    return new Parameters(scoring, cutoff, maxMappings, depth, entitySupport, search);
  }

  /** Returns these settings with a budget for the stronger merge. */
  public Parameters withSearch(Budget budget) {
    return new Parameters(scoring, cutoff, maxMappings, ascensionDepth, entitySupport, budget);
  }
}
