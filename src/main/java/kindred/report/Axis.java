package kindred.report;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A range that starts and ends on a tick, with ticks 1, 2 or 5 times a power of ten apart. */
record Axis(double low, double step, int steps) {
  private static final int MOST_STEPS = 10;

  /** Returns an axis that covers some values; if all are whole numbers, so are its ticks. */
  static Axis covering(double[] values) {
    DoubleSummaryStatistics range = DoubleStream.of(values).summaryStatistics();
    double low = values.length == 0 ? 0 : range.getMin();
    double span = range.getMax() > low ? range.getMax() - low : Math.max(1, Math.abs(low) / 2);
    boolean whole = DoubleStream.of(values).allMatch(value -> value == Math.rint(value));
    double step = Math.max(roundUp(span / MOST_STEPS), whole ? 1 : 0);
    double first = Math.floor(low / step + 1e-9) * step;
    return new Axis(first, step, Math.max(1, (int) Math.ceil((low + span - first) / step - 1e-9)));
  }

  private static double roundUp(double step) {
    double power = Math.pow(10, Math.floor(Math.log10(step)));
    return DoubleStream.of(1, 2, 5)
        .map(m -> m * power)
        .filter(s -> s >= step)
        .min()
        .orElse(10 * power);
  }

  double[] ticks() {
    return IntStream.rangeClosed(0, steps)
        .mapToDouble(i -> (Math.rint(low / step) + i) * step)
        .toArray();
  }

  /** Returns how far along the axis a value lies, from 0 to 1. */
  double share(double value) {
    return (value - low) / (step * steps);
  }
}
