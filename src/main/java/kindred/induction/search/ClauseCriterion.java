package kindred.induction.search;

import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.coverage.ExampleTable;

/**
 * What is asked of a finished clause, and how two are compared.
 *
 * @param errorCost how many positives a covered negative cancels
 * @param bitCost how many positives a bit of the clause's length cancels
 * @param mostNegatives how many negatives it may cover
 * @param leastPositives how many positives it must cover
 */
record ClauseCriterion(double errorCost, double bitCost, int mostNegatives, int leastPositives) {
  private static final double TIE_BREAK = 0.02;
  private static final double NOISY_BIT = 0.1;
  private static final double MOST_ODDS = 1e6;

  /** Asks for clauses that cover no negative, and prefers the one that covers most. */
  static ClauseCriterion exact(Settings settings) {
    return new ClauseCriterion(0, TIE_BREAK, 0, settings.count(Setting.MIN_POSITIVES));
  }

  /** Allows errors, at a cost that makes a clause of the least accuracy worth nothing. */
  static ClauseCriterion tolerant(Settings settings, ExampleTable sample) {
    double accuracy = settings.amount(Setting.MIN_ACCURACY);
    return new ClauseCriterion(
        sample.negativeWeight * Math.min(MOST_ODDS, accuracy / (1 - accuracy)),
        NOISY_BIT,
        settings.count(Setting.NOISE),
        settings.count(Setting.MIN_POSITIVES));
  }

  /** Returns a clause's worth, which is minus infinity if it falls short. */
  double score(int positives, int negatives, double bits) {
    double net = positives - errorCost * negatives;
    return positives >= leastPositives && negatives <= mostNegatives && net > -1e-9
        ? net - bitCost * bits
        : Double.NEGATIVE_INFINITY;
  }
}
