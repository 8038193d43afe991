package kindred.report;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Builds a chart of bars in groups, each with its interval, as SVG. */
public final class BarChart {
  private record Bar(String group, String series, double value, double low, double high) {}

  private final Frame frame;
  private final List<Bar> bars = new ArrayList<>();

  /** Starts a chart with no bars. */
  public BarChart(String title, String xLabel, String yLabel) {
    frame = new Frame(title, xLabel, yLabel);
  }

  /** Adds a bar, with a whisker over an interval if that is finite. */
  public BarChart bar(String group, String series, double value, double low, double high) {
    boolean known = Double.isFinite(low) && Double.isFinite(high);
    bars.add(new Bar(group, series, value, known ? low : value, known ? high : value));
    return this;
  }

  /** Returns the chart with its title and legend. */
  public DomContent html() {
    return frame.html(drawing(), series(), "key solid");
  }

  /** Returns the chart as a file of its own. */
  public String svg() {
    return frame.file(drawing(), series());
  }

  private ContainerTag<?> drawing() {
    Axis axis =
        Axis.covering(
            bars.stream()
                .flatMapToDouble(bar -> DoubleStream.of(0, bar.low(), bar.high()))
                .toArray());
    List<Frame.Tick> ticks =
        groups().stream().map(group -> new Frame.Tick(centre(group), group)).toList();
    ContainerTag<?> drawing = frame.drawing(ticks, axis);
    bars.forEach(bar -> drawing.with(draw(bar, axis)));
    return drawing;
  }

  private ContainerTag<?> draw(Bar bar, Axis axis) {
    List<Bar> group = bars.stream().filter(other -> other.group().equals(bar.group())).toList();
    double width = Frame.SPAN / groups().size() / (series().size() + 1);
    double x = centre(bar.group()) + width * (group.indexOf(bar) - (group.size() - 1) / 2.0);
    double top = Frame.y(axis, Math.max(0, bar.value()));
    double height = Math.max(1, Frame.y(axis, Math.min(0, bar.value())) - top);
    return Svg.element("g", "class", "bar " + Frame.style(series().indexOf(bar.series())))
        .with(
            Svg.element(
                    "rect", "x", x - width * 0.45, "y", top, "width", width * 0.9, "height", height)
                .with(
                    Svg.tooltip(
                        bar.series() + ", " + bar.group() + ": " + Numbers.brief(bar.value()))),
            Svg.element(
                "line",
                "x1",
                x,
                "x2",
                x,
                "y1",
                Frame.y(axis, bar.low()),
                "y2",
                Frame.y(axis, bar.high())));
  }

  private List<String> groups() {
    return bars.stream().map(Bar::group).distinct().toList();
  }

  private List<String> series() {
    return bars.stream().map(Bar::series).distinct().toList();
  }

  private double centre(String group) {
    return Frame.x((groups().indexOf(group) + 0.5) / groups().size());
  }
}
