package kindred.go.memory;

import java.util.Arrays;

/** Turns scores into chances and ranks. */
final class MoveProbabilities {
  private MoveProbabilities() {}

  /** Gives each of some rivals a chance in proportion to the exponential of its score. */
  static void fromScores(float[] scores, float[] chances, int from, int to) {
    float best = Float.NEGATIVE_INFINITY;
    for (int i = from; i < to; i++) {
      best = scores[i] > best ? scores[i] : best;
    }
    float sum = 0;
    for (int i = from; i < to; i++) {
      chances[i] = (float) Math.exp(scores[i] - best);
      sum += chances[i];
    }
    for (int i = from; i < to; i++) {
      chances[i] /= sum;
    }
  }

  /**
   * Returns the indices of the highest values, highest first, if they reach a floor of 0 or more.
   */
  static int[] best(float[] values, int count, int most, float floor) {
    long[] order = new long[count];
    int kept = 0;
    for (int i = 0; i < count; i++) {
      order[kept] = (long) ~Float.floatToRawIntBits(values[i]) << Integer.SIZE | i;
      kept += values[i] >= floor ? 1 : 0;
    }
    Arrays.sort(order, 0, kept);
    int[] best = new int[Math.min(kept, most)];
    Arrays.setAll(best, rank -> (int) order[rank]);
    return best;
  }

  /** Turns a chance into a whole number from 0 to 63, in steps of a seventh of a logarithm. */
  static int grade(double chance) {
    return clamp(63 + 7 * Math.log(chance + 1e-9));
  }

  static int clamp(double value) {
    return (int) Math.max(0, Math.min(DecisionTree.MOST_VALUE, value));
  }
}
