package kindred.go.memory;

import java.util.SplittableRandom;

/**
 * The rows and features that one tree is grown from, copied together so that they stay in cache.
 */
final class TreeSample {
  static final int VALUES = DecisionTree.MOST_VALUE + 1;

  private static final int FEATURES = 40;
  private static final double EXAMPLE_SHARE = 0.4;

  /** Rows with a smaller chance are drawn in proportion to it, and stand for the rest. */
  private static final float SLIGHT = 0.15f;

  private final TrainingSet examples;
  private final int[] usable;
  private final float[] chances;
  private final byte[] values;

  /** For each row, its error and then the variance of that. */
  private final float[] errors;

  private final int[] order;
  private final int[] spare;
  private int[] features = {};
  private int size;

  TreeSample(TrainingSet examples) {
    this.examples = examples;
    usable = examples.usableFeatures();
    chances = new float[examples.count * TrainingSet.RIVALS];
    order = new int[chances.length / 2];
    spare = new int[order.length];
    errors = new float[2 * order.length];
    values = new byte[FEATURES * order.length];
  }

  /** Draws a new sample, and returns the number of its rows. */
  int draw(SplittableRandom random) {
    features =
        random
            .ints(0, usable.length)
            .distinct()
            .limit(FEATURES)
            .map(i -> usable[i])
            .sorted()
            .toArray();
    size = 0;
    for (int example = 0;
        example < examples.count && size + TrainingSet.RIVALS <= order.length;
        example++) {
      if (random.nextDouble() < EXAMPLE_SHARE) {
        drawRows(example, random);
      }
    }
    return size;
  }

  private void drawRows(int example, SplittableRandom random) {
    int first = example * TrainingSet.RIVALS;
    MoveProbabilities.fromScores(examples.scores, chances, first, first + TrainingSet.RIVALS);
    for (int row = first; row < first + TrainingSet.RIVALS; row++) {
      float chance = chances[row];
      if (row == examples.chosen[example]) {
        add(row, 1 - chance, chance * (1 - chance));
      } else if (chance > SLIGHT * random.nextFloat()) {
        add(row, -Math.max(chance, SLIGHT), Math.max(chance, SLIGHT) * (1 - chance));
      }
    }
  }

  private void add(int row, float error, float variance) {
    for (int i = 0; i < FEATURES; i++) {
      values[size * FEATURES + i] = examples.rows[row * TrainingSet.WIDTH + features[i]];
    }
    errors[2 * size] = error;
    errors[2 * size + 1] = variance;
    order[size] = size;
    size++;
  }

  /** Returns the index among all the features of one that was drawn. */
  int feature(int drawn) {
    return features[drawn];
  }

  /** Sums the errors and variances of some rows, in a bin for each value of each feature. */
  float[] histogram(int from, int to) {
    float[] sums = new float[2 * VALUES * FEATURES];
    for (int i = from; i < to; i++) {
      int row = order[i];
      float error = errors[2 * row];
      float variance = errors[2 * row + 1];
      for (int feature = 0; feature < FEATURES; feature++) {
        int bin = 2 * (feature * VALUES + values[row * FEATURES + feature]);
        sums[bin] += error;
        sums[bin + 1] += variance;
      }
    }
    return sums;
  }

  /**
   * Moves the rows within a limit to the front, keeping their order, and returns where they end.
   */
  int partition(int from, int to, int drawn, int limit) {
    int within = from;
    int beyond = 0;
    for (int i = from; i < to; i++) {
      int row = order[i];
      int exceeds = (limit - values[row * FEATURES + drawn]) >>> (Integer.SIZE - 1);
      order[within] = row;
      spare[beyond] = row;
      within += 1 - exceeds;
      beyond += exceeds;
    }
    System.arraycopy(spare, 0, order, within, beyond);
    return within;
  }
}
