package kindred.report;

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
  private static final int MOST_MARKERS = 60;

  private record Point(double x, double y) {}

  private record Series(String name, List<Point> points) {}

  private final Frame frame;
  private final List<Series> series = new ArrayList<>();
  private double[] yIncluded = {};

  /** Starts a chart with no lines. */
  public LineChart(String title, String xLabel, String yLabel) {
    frame = new Frame(title, xLabel, yLabel);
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
    return frame.html(drawing(), names(), "key");
  }

  /** Returns the chart as a file of its own. */
  public String svg() {
    return frame.file(drawing(), names());
  }

  private List<String> names() {
    return series.stream().map(Series::name).toList();
  }

  private ContainerTag<?> drawing() {
    Axis xAxis = Axis.covering(values(Point::x).toArray());
    Axis yAxis =
        Axis.covering(DoubleStream.concat(values(Point::y), DoubleStream.of(yIncluded)).toArray());
    List<Frame.Tick> ticks =
        DoubleStream.of(xAxis.ticks())
            .mapToObj(tick -> new Frame.Tick(x(xAxis, tick), Numbers.brief(tick)))
            .toList();
    ContainerTag<?> drawing = frame.drawing(ticks, yAxis);
    for (int i = 0; i < series.size(); i++) {
      drawing.with(line(series.get(i), xAxis, yAxis).withClass("series " + Frame.style(i)));
    }
    return drawing;
  }

  private DoubleStream values(ToDoubleFunction<Point> coordinate) {
    return series.stream().flatMap(line -> line.points().stream()).mapToDouble(coordinate);
  }

  private static ContainerTag<?> line(Series line, Axis xAxis, Axis yAxis) {
    String path =
        line.points().stream()
            .map(point -> Svg.at(x(xAxis, point.x())) + "," + Svg.at(Frame.y(yAxis, point.y())))
            .collect(Collectors.joining(" "));
    ContainerTag<?> group = Svg.element("g").with(Svg.element("polyline", "points", path));
    for (Point point : line.points().size() <= MOST_MARKERS ? line.points() : List.<Point>of()) {
      String tip =
          line.name() + ": " + Numbers.brief(point.y()) + " at " + Numbers.brief(point.x());
      group.with(
          Svg.element("circle", "cx", x(xAxis, point.x()), "cy", Frame.y(yAxis, point.y()), "r", 4)
              .with(Svg.tooltip(tip)));
    }
    return group;
  }

  private static double x(Axis axis, double value) {
    return Frame.x(axis.share(value));
  }
}
