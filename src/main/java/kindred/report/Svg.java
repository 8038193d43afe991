package kindred.report;

import j2html.TagCreator;
import j2html.tags.ContainerTag;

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

  /** Writes a coordinate. */
  public static String at(double coordinate) {
    return Numbers.brief(coordinate);
  }
}
