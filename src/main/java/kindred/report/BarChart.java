package kindred.report;

import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.span;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Builds a chart of bars in groups, each with its interval, as SVG. */
public final class BarChart {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 320;
  private static final double LEFT = 64;
  private static final double RIGHT = WIDTH - 20;
  private static final double TOP = 12;
  private static final double BOTTOM = HEIGHT - 48;
  private static final int STYLES = 6;

  private record Bar(String group, String series, double value, double low, double high) {}

  private final String title;
  private final String xLabel;
  private final String yLabel;
  private final List<Bar> bars = new ArrayList<>();

  /** Starts a chart with no bars. */
  public BarChart(String title, String xLabel, String yLabel) {
    this.title = title;
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  /** Adds a bar, with a whisker over an interval if that is finite. */
  public BarChart bar(String group, String series, double value, double low, double high) {
    boolean known = Double.isFinite(low) && Double.isFinite(high);
    bars.add(new Bar(group, series, value, known ? low : value, known ? high : value));
    return this;
  }

  /** Returns the chart with its title and legend. */
  public DomContent html() {
    ContainerTag<?> caption = figcaption(span(title).withClass("title"));
    series().forEach(name -> caption.with(span(name).withClass("key solid " + style(name))));
    return figure(caption, drawing()).withClass("chart");
  }

  /** Returns the chart as a file of its own. */
  public String svg() {
    return Svg.file(drawing(), WIDTH, HEIGHT, title, series());
  }

  private ContainerTag<?> drawing() {
    Axis axis =
        Axis.covering(
            bars.stream()
                .flatMapToDouble(bar -> DoubleStream.of(0, bar.low(), bar.high()))
                .toArray());
    ContainerTag<?> axes = Svg.element("g", "class", "axes");
    for (double tick : axis.ticks()) {
      axes.with(
          Svg.element("line", "x1", LEFT, "x2", RIGHT, "y1", y(axis, tick), "y2", y(axis, tick)));
      axes.with(Svg.text(LEFT - 8, y(axis, tick) + 4, "end", Numbers.brief(tick)));
    }
    groups().forEach(group -> axes.with(Svg.text(centre(group), BOTTOM + 20, "middle", group)));
    axes.with(
        Svg.text((LEFT + RIGHT) / 2, HEIGHT - 6, "middle", xLabel),
        Svg.text(-(TOP + BOTTOM) / 2, 14, "middle", yLabel).attr("transform", "rotate(-90)"));
    ContainerTag<?> drawing = Svg.drawing(WIDTH, HEIGHT, title).with(axes);
    bars.forEach(bar -> drawing.with(draw(bar, axis)));
    return drawing;
  }

  private ContainerTag<?> draw(Bar bar, Axis axis) {
    List<Bar> group = bars.stream().filter(other -> other.group().equals(bar.group())).toList();
    double width = (RIGHT - LEFT) / groups().size() / (series().size() + 1);
    double x = centre(bar.group()) + width * (group.indexOf(bar) - (group.size() - 1) / 2.0);
    double top = y(axis, Math.max(0, bar.value()));
    double height = Math.max(1, y(axis, Math.min(0, bar.value())) - top);
    return Svg.element("g", "class", "bar " + style(bar.series()))
        .with(
            Svg.element(
                    "rect", "x", x - width * 0.45, "y", top, "width", width * 0.9, "height", height)
                .with(
                    Svg.tooltip(
                        bar.series() + ", " + bar.group() + ": " + Numbers.brief(bar.value()))),
            Svg.element(
                "line", "x1", x, "x2", x, "y1", y(axis, bar.low()), "y2", y(axis, bar.high())));
  }

  private List<String> groups() {
    return bars.stream().map(Bar::group).distinct().toList();
  }

  private List<String> series() {
    return bars.stream().map(Bar::series).distinct().toList();
  }

  private String style(String series) {
    return "series-" + series().indexOf(series) % STYLES;
  }

  private double centre(String group) {
    return LEFT + (groups().indexOf(group) + 0.5) * (RIGHT - LEFT) / groups().size();
  }

  private static double y(Axis axis, double value) {
    return BOTTOM - axis.share(value) * (BOTTOM - TOP);
  }
}
