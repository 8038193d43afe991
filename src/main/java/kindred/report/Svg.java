package kindred.report;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import java.util.List;
import kindred.io.Text;

/** The elements of inline SVG, which j2html lacks. Colours belong in the stylesheet. */
public final class Svg {
  private Svg() {}

  /** Returns a drawing that scales to its container, with a label for screen readers. */
  public static ContainerTag<?> drawing(double width, double height, String label) {
    return element("svg", "viewBox", "0 0 " + at(width) + " " + at(height), "aria-label", label)
        .attr("role", "img");
  }

  /** Returns an element with attributes given as name, value, name, value. */
  public static ContainerTag<?> element(String name, Object... attributes) {
    ContainerTag<?> element = TagCreator.tag(name);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      element.attr(attributes[i].toString(), value instanceof Double number ? at(number) : value);
    }
    return element;
  }

  /** Returns a line of text whose start, middle or end is at a point. */
  public static ContainerTag<?> text(double x, double y, String anchor, String text) {
    return element("text", "x", x, "y", y, "text-anchor", anchor).withText(text);
  }

  /** Returns what a browser shows when the pointer rests on the enclosing element. */
  public static ContainerTag<?> tooltip(String text) {
    return element("title").withText(text);
  }

  /** Returns a chart's drawing as a file that needs no page, under its title and legend. */
  static String file(
      ContainerTag<?> drawing, double width, double height, String title, List<String> keys) {
    double head = 48;
    ContainerTag<?> file =
        drawing(width, height + head, title)
            .attr("xmlns", "http://www.w3.org/2000/svg")
            .attr("class", "chart")
            .with(element("style").withText(Text.bundled("kindred/report/page.css").content()))
            .with(element("rect", "class", "paper", "width", width, "height", height + head))
            .with(text(8, 18, "start", title).attr("class", "title"));
    for (int i = 0; i < keys.size(); i++) {
      double x = 8 + i * (width - 8) / Math.max(3, keys.size());
      file.with(
          element("g", "class", "bar series-" + i % 6)
              .with(
                  element("rect", "x", x, "y", 29, "width", 12, "height", 12),
                  text(x + 18, 40, "start", keys.get(i))));
    }
    return file.with(drawing.attr("y", at(head)).attr("height", at(height))).render() + "\n";
  }

  /** Writes a coordinate. */
  public static String at(double coordinate) {
    return Numbers.brief(coordinate);
  }
}
