package kindred.experiment;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import kindred.report.Numbers;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * A mean with its 95% confidence interval, by Student's t. What the sample is too small to tell is
 * NaN: the interval of one value, and the mean of none.
 *
 * @param count the size of the sample
 * @param mean its mean
 * @param low the lower end of the interval
 * @param high the upper end
 */
public record Estimate(int count, double mean, double low, double high) {
  /** Estimates the mean from independent values. For paired runs, pass their differences. */
  public static Estimate of(Collection<? extends Number> values) {
    SummaryStatistics sample = new SummaryStatistics();
    values.forEach(value -> sample.addValue(value.doubleValue()));
    int count = values.size();
    double margin = Double.NaN;
    if (count > 1) {
      double t = new TDistribution(count - 1).inverseCumulativeProbability(0.975);
      margin = t * sample.getStandardDeviation() / Math.sqrt(count);
    }
    return new Estimate(
        count, sample.getMean(), sample.getMean() - margin, sample.getMean() + margin);
  }

  /** Returns the fields {@code count}, {@code mean} and {@code interval}, with null for NaN. */
  @JsonValue
  public Map<String, @Nullable Object> document() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("count", count);
    fields.put("mean", known(mean));
    fields.put("interval", Arrays.asList(known(low), known(high)));
    return fields;
  }

  private static @Nullable Double known(double number) {
    return Double.isFinite(number) ? number : null;
  }

  /** Writes the estimate as {@code 12.5 (10.1 to 14.9)}. */
  @Override
  public String toString() {
    String interval = " (" + Numbers.brief(low) + " to " + Numbers.brief(high) + ")";
    return Numbers.brief(mean) + (count > 1 ? interval : "");
  }
}
