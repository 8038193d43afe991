package kindred.report;

import java.awt.BasicStroke;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;

/** A chart of bars in groups, each with its interval. */
public final class BarChart extends Chart {
  private final String xLabel;
  private final String yLabel;
  private final DefaultStatisticalCategoryDataset bars = new DefaultStatisticalCategoryDataset();

  /** Starts a chart with no bars. */
  public BarChart(String title, String xLabel, String yLabel) {
    super(title);
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  /** Adds a bar, with a whisker over an interval that is centred on it, if that is finite. */
  public BarChart bar(String group, String series, double value, double low, double high) {
    bars.add(value, Double.isFinite(high - low) ? (high - low) / 2 : 0, series, group);
    return this;
  }

  @Override
  Plot plot() {
    StatisticalBarRenderer renderer = new StatisticalBarRenderer();
    renderer.setMaximumBarWidth(0.15);
    renderer.setErrorIndicatorStroke(new BasicStroke(2));
    return new CategoryPlot(bars, new CategoryAxis(xLabel), axis(yLabel, false), renderer);
  }
}
