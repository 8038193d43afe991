package kindred.report;

import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.span;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import kindred.io.Text;

/** What every chart has around its marks: a title, a legend and two labelled axes. */
record Frame(String title, String xLabel, String yLabel) {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 320;
  private static final double LEFT = 64;
  private static final double RIGHT = WIDTH - 20;
  private static final double TOP = 12;
  private static final double BOTTOM = HEIGHT - 48;
  private static final double FILE_HEADING = 48;
  private static final int STYLES = 6;

  /** The width between the axes' ends. */
  static final double SPAN = RIGHT - LEFT;

  /** A label on the horizontal axis. */
  record Tick(double x, String label) {}

  /** Returns the coordinate that is some share of the way across. */
  static double x(double share) {
    return LEFT + share * SPAN;
  }

  static double y(Axis axis, double value) {
    return BOTTOM - axis.share(value) * (BOTTOM - TOP);
  }

  /** Returns the stylesheet's class for a series. */
  static String style(int series) {
    return "series-" + series % STYLES;
  }

  /** Returns a drawing of the axes, to which marks can be added. */
  ContainerTag<?> drawing(List<Tick> across, Axis up) {
    ContainerTag<?> axes = Svg.element("g", "class", "axes");
    for (double tick : up.ticks()) {
      double y = y(up, tick);
      axes.with(Svg.element("line", "x1", LEFT, "x2", RIGHT, "y1", y, "y2", y));
      axes.with(Svg.text(LEFT - 8, y + 4, "end", Numbers.brief(tick)));
    }
    across.forEach(tick -> axes.with(Svg.text(tick.x, BOTTOM + 20, "middle", tick.label)));
    axes.with(
        Svg.text(x(0.5), HEIGHT - 6, "middle", xLabel),
        Svg.text(-(TOP + BOTTOM) / 2, 14, "middle", yLabel).attr("transform", "rotate(-90)"));
    return Svg.drawing(WIDTH, HEIGHT, title).with(axes);
  }

  /** Returns a drawing for a page, under its title and a legend whose keys have some classes. */
  DomContent html(ContainerTag<?> drawing, List<String> series, String keyClasses) {
    ContainerTag<?> caption = figcaption(span(title).withClass("title"));
    for (int i = 0; i < series.size(); i++) {
      caption.with(span(series.get(i)).withClass(keyClasses + " " + style(i)));
    }
    return figure(caption, drawing).withClass("chart");
  }

  /** Returns a drawing as a file that needs no page, under its title and legend. */
  String file(ContainerTag<?> drawing, List<String> series) {
    double height = HEIGHT + FILE_HEADING;
    ContainerTag<?> file =
        Svg.drawing(WIDTH, height, title)
            .attr("xmlns", "http://www.w3.org/2000/svg")
            .attr("class", "chart")
            .with(Svg.element("style").withText(Text.bundled("kindred/report/page.css").content()))
            .with(Svg.element("rect", "class", "paper", "width", WIDTH, "height", height))
            .with(Svg.text(8, 18, "start", title).attr("class", "title"));
    for (int i = 0; i < series.size(); i++) {
      double x = 8 + i * (WIDTH - 8) / Math.max(3, series.size());
      file.with(
          Svg.element("g", "class", "bar " + style(i))
              .with(
                  Svg.element("rect", "x", x, "y", 29, "width", 12, "height", 12),
                  Svg.text(x + 18, 40, "start", series.get(i))));
    }
    drawing.attr("y", Svg.at(FILE_HEADING)).attr("height", Svg.at(HEIGHT));
    return file.with(drawing).render() + "\n";
  }
}
