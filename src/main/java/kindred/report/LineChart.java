package kindred.report;

import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.span;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Builds a chart of several lines as inline SVG. Lines differ in dash as well as in colour. */
public final class LineChart {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 320;
  private static final double LEFT = 64;
  private static final double RIGHT = WIDTH - 20;
  private static final double TOP = 12;
  private static final double BOTTOM = HEIGHT - 48;
  private static final int STYLES = 6;
  private static final int MOST_MARKERS = 60;

  private record Point(double x, double y) {}

  private record Series(String name, List<Point> points) {}

  private final String title;
  private final String xLabel;
  private final String yLabel;
  private final List<Series> series = new ArrayList<>();
  private double[] yIncluded = {};

  /** Starts a chart with no lines. */
  public LineChart(String title, String xLabel, String yLabel) {
    this.title = title;
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  /** Makes the vertical axis cover a range, as well as the data. */
  public LineChart yRange(double low, double high) {
    yIncluded = new double[] {low, high};
    return this;
  }

  /** Adds a line through values at x = 1, 2, 3 and so on. */
  public LineChart series(String name, List<? extends Number> ys) {
    return series(name, IntStream.rangeClosed(1, ys.size()).boxed().toList(), ys);
  }

  /** Adds a line through points, leaving out any that is not finite. */
  public LineChart series(String name, List<? extends Number> xs, List<? extends Number> ys) {
    if (xs.size() != ys.size()) {
      throw new IllegalArgumentException(xs.size() + " values of x for " + ys.size() + " of y");
    }
    List<Point> points =
        IntStream.range(0, xs.size())
            .mapToObj(i -> new Point(xs.get(i).doubleValue(), ys.get(i).doubleValue()))
            .filter(point -> Double.isFinite(point.x()) && Double.isFinite(point.y()))
            .toList();
    series.add(new Series(name, points));
    return this;
  }

  /** Returns the chart with its title and legend. */
  public DomContent html() {
    ContainerTag<?> caption = figcaption(span(title).withClass("title"));
    for (int i = 0; i < series.size(); i++) {
      caption.with(span(series.get(i).name()).withClass("key series-" + i % STYLES));
    }
    return figure(caption, drawing()).withClass("chart");
  }

  /** Returns the chart as a file of its own. */
  public String svg() {
    return Svg.file(drawing(), WIDTH, HEIGHT, title, series.stream().map(Series::name).toList());
  }

  private ContainerTag<?> drawing() {
    Axis xAxis = Axis.covering(values(Point::x).toArray());
    Axis yAxis =
        Axis.covering(DoubleStream.concat(values(Point::y), DoubleStream.of(yIncluded)).toArray());
    ContainerTag<?> drawing = Svg.drawing(WIDTH, HEIGHT, title).with(axes(xAxis, yAxis));
    for (int i = 0; i < series.size(); i++) {
      drawing.with(line(series.get(i), xAxis, yAxis).withClass("series series-" + i % STYLES));
    }
    return drawing;
  }

  private DoubleStream values(ToDoubleFunction<Point> coordinate) {
    return series.stream().flatMap(line -> line.points().stream()).mapToDouble(coordinate);
  }

  private DomContent axes(Axis xAxis, Axis yAxis) {
    ContainerTag<?> axes = Svg.element("g", "class", "axes");
    for (double tick : yAxis.ticks()) {
      double y = y(yAxis, tick);
      axes.with(Svg.element("line", "x1", LEFT, "x2", RIGHT, "y1", y, "y2", y));
      axes.with(Svg.text(LEFT - 8, y + 4, "end", Numbers.brief(tick)));
    }
    for (double tick : xAxis.ticks()) {
      axes.with(Svg.text(x(xAxis, tick), BOTTOM + 20, "middle", Numbers.brief(tick)));
    }
    return axes.with(
        Svg.text((LEFT + RIGHT) / 2, HEIGHT - 6, "middle", xLabel),
        Svg.text(-(TOP + BOTTOM) / 2, 14, "middle", yLabel).attr("transform", "rotate(-90)"));
  }

  private static ContainerTag<?> line(Series line, Axis xAxis, Axis yAxis) {
    String path =
        line.points().stream()
            .map(point -> Svg.at(x(xAxis, point.x())) + "," + Svg.at(y(yAxis, point.y())))
            .collect(Collectors.joining(" "));
    ContainerTag<?> group = Svg.element("g").with(Svg.element("polyline", "points", path));
    for (Point point : line.points().size() <= MOST_MARKERS ? line.points() : List.<Point>of()) {
      String tip =
          line.name() + ": " + Numbers.brief(point.y()) + " at " + Numbers.brief(point.x());
      group.with(
          Svg.element("circle", "cx", x(xAxis, point.x()), "cy", y(yAxis, point.y()), "r", 4)
              .with(Svg.tooltip(tip)));
    }
    return group;
  }

  private static double x(Axis axis, double value) {
    return LEFT + axis.share(value) * (RIGHT - LEFT);
  }

  private static double y(Axis axis, double value) {
    return BOTTOM - axis.share(value) * (BOTTOM - TOP);
  }
}
