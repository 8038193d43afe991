package kindred.report;

import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;
import org.jspecify.annotations.Nullable;

/** A chart of several lines, which differ in dash and marker as well as in colour. */
public final class LineChart extends Chart {
  private static final int MOST_MARKERS = 60;

  private final String xLabel;
  private final String yLabel;
  private final DefaultXYDataset lines = new DefaultXYDataset();
  private @Nullable Range yIncluded;
  private boolean wholeXs = true;
  private boolean marked = true;

  /** Starts a chart with no lines. */
  public LineChart(String title, String xLabel, String yLabel) {
    super(title);
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  /** Makes the vertical axis cover a range, as well as the data. */
  public LineChart yRange(double low, double high) {
    yIncluded = new Range(low, high);
    return this;
  }

  /** Adds a line through values at x = 1, 2, 3 and so on. */
  public LineChart series(String name, List<? extends Number> ys) {
    return series(name, IntStream.rangeClosed(1, ys.size()).boxed().toList(), ys);
  }

  /** Adds a line through points, leaving out any that is not finite. */
  public LineChart series(String name, List<? extends Number> xs, List<? extends Number> ys) {
    lines.addSeries(name, new double[][] {finite(xs), finite(ys)});
    wholeXs &= xs.stream().allMatch(x -> x.doubleValue() % 1 == 0);
    marked &= xs.size() <= MOST_MARKERS;
    return this;
  }

  private static double[] finite(List<? extends Number> values) {
    return values.stream()
        .mapToDouble(Number::doubleValue)
        .map(value -> Double.isFinite(value) ? value : Double.NaN)
        .toArray();
  }

  @Override
  Plot plot() {
    NumberAxis x = axis(xLabel, wholeXs);
    NumberAxis y = axis(yLabel, false);
    x.setAutoRangeIncludesZero(false);
    y.setAutoRangeIncludesZero(false);
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, marked);
    renderer.setDrawSeriesLineAsPath(true);
    XYPlot plot = new XYPlot(lines, x, y, renderer);
    if (yIncluded != null) {
      y.setRangeWithMargins(Range.combineIgnoringNaN(yIncluded, plot.getDataRange(y)));
    }
    return plot;
  }
}
