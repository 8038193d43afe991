package kindred.go.memory;

import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/**
 * Grows each net to mend the errors that the schemas and the nets before it leave: Friedman's
 * gradient boosting, with Newton steps, on a sample of the trials and of the features.
 */
final class NetGrower {
  private static final float RATE = 0.125f;
  private static final float CAUTION = 200;
  private static final float LEAST_SUPPORT = 10;

  /** The sums of some rows' errors, and of the variances of those. */
  private record Totals(float error, float variance) {
    /** Returns the weight that would best mend the errors. */
    float remedy() {
      return error / (variance + CAUTION);
    }

    float gain() {
      return error * remedy();
    }
  }

  private final Trials trials;
  private final SplittableRandom random;
  private final Sample sample;
  private final byte[] leaves;

  NetGrower(Trials trials, SplittableRandom random) {
    this.trials = trials;
    this.random = random;
    sample = new Sample(trials);
    leaves = new byte[trials.count * Trials.RIVALS];
  }

  /** Grows the next net, and adds its weights to the trials' scores. */
  Net grow(ForkJoinPool threads) {
    int rows = sample.draw(random);
    Net net = Net.blank();
    split(net, 1, 0, rows, sample.histogram(0, rows));
    threads
        .submit(() -> IntStream.range(0, trials.count).parallel().forEach(t -> score(net, t)))
        .join();
    for (int trial = 0; trial < trials.count; trial++) {
      int leaf = Byte.toUnsignedInt(leaves[trials.chosen[trial]]);
      int cases = ++net.cases()[leaf];
      if (Occasion.isDrawn(trials.occasions[trial], leaf, cases)) {
        net.precedents()[leaf] = trials.occasions[trial];
      }
    }
    return net;
  }

  private void score(Net net, int trial) {
    for (int row = trial * Trials.RIVALS; row < (trial + 1) * Trials.RIVALS; row++) {
      int leaf = net.leaf(trials.rows, row * Trials.WIDTH);
      trials.scores[row] += net.weights()[leaf];
      leaves[row] = (byte) leaf;
    }
  }

  private void split(Net net, int node, int from, int to, float[] sums) {
    Totals all = totals(sums);
    int question = node < Net.LEAVES ? bestQuestion(sums, all) : -1;
    if (question < 0) {
      net.weights()[Net.firstLeafUnder(node)] = LibraryFormat.netWeight(RATE * all.remedy());
      return;
    }
    net.features()[node] = (byte) sample.feature(question / Sample.VALUES);
    net.limits()[node] = (byte) (question % Sample.VALUES);
    int middle = sample.partition(from, to, question / Sample.VALUES, question % Sample.VALUES);
    boolean firstIsSmaller = middle - from < to - middle;
    float[] smaller =
        firstIsSmaller ? sample.histogram(from, middle) : sample.histogram(middle, to);
    for (int bin = 0; bin < sums.length; bin++) {
      sums[bin] -= smaller[bin];
    }
    split(net, 2 * node, from, middle, firstIsSmaller ? smaller : sums);
    split(net, 2 * node + 1, middle, to, firstIsSmaller ? sums : smaller);
  }

  private static Totals totals(float[] sums) {
    float error = 0;
    float variance = 0;
    for (int value = 0; value < Sample.VALUES; value++) {
      error += sums[2 * value];
      variance += sums[2 * value + 1];
    }
    return new Totals(error, variance);
  }

  /** Returns the bin at which to divide the rows so as most to reduce the error, or -1. */
  private static int bestQuestion(float[] sums, Totals all) {
    int best = -1;
    float bestGain = all.gain();
    for (int first = 0; first < sums.length / 2; first += Sample.VALUES) {
      float error = 0;
      float variance = 0;
      for (int bin = first; bin < first + Net.MOST_VALUE; bin++) {
        error += sums[2 * bin];
        variance += sums[2 * bin + 1];
        float gain =
            new Totals(error, variance).gain()
                + new Totals(all.error - error, all.variance - variance).gain();
        if (gain > bestGain && Math.min(variance, all.variance - variance) >= LEAST_SUPPORT) {
          bestGain = gain;
          best = bin;
        }
      }
    }
    return best;
  }
}
