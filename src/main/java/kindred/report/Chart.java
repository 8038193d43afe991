package kindred.report;

import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.Stroke;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.StandardChartTheme;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DefaultDrawingSupplier;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.RectangleInsets;
import org.w3c.dom.Element;

/** A chart as SVG, laid out by JFreeChart. Its colours suit a light page and a dark one. */
public abstract sealed class Chart permits BarChart, LineChart {
  private static final Color INK = new Color(0x707b87);

  private static final Rectangle AREA = new Rectangle(560, 360);
  private static final Color CLEAR = new Color(0, true);
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private final String title;

  Chart(String title) {
    this.title = title;
  }

  /** Returns the axes and the marks. */
  abstract Plot plot();

  /** Returns the chart with its title and legend. */
  public DomContent html() {
    return figure(figcaption(span(title).withClass("title")), rawHtml(draw(false)))
        .withClass("chart");
  }

  /** Returns the chart as a file of its own. */
  public String svg() {
    return draw(true) + "\n";
  }

  /** Returns an axis whose numbers read the same in every locale. */
  static NumberAxis axis(String label, boolean whole) {
    NumberAxis axis = new NumberAxis(label);
    axis.setStandardTickUnits(
        whole ? NumberAxis.createIntegerTickUnits() : NumberAxis.createStandardTickUnits());
    axis.setNumberFormatOverride(NumberFormat.getInstance(Locale.ROOT));
    return axis;
  }

  private String draw(boolean standalone) {
    JFreeChart chart = new JFreeChart(standalone ? title : null, plot());
    theme().apply(chart);
    chart.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 14));
    chart.setBackgroundPaint(standalone ? Color.WHITE : null);
    SVGGraphics2D canvas = canvas();
    chart.draw(canvas, AREA);
    Element root = canvas.getRoot();
    root.setAttribute("viewBox", "0 0 " + AREA.width + " " + AREA.height);
    root.setAttribute("role", "img");
    root.setAttribute("aria-label", title);
    try {
      StringWriter file = new StringWriter();
      canvas.stream(root, file, false, false);
      return file.toString().substring(file.toString().indexOf("<svg")).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The charts of one page share its ids, so each begins its own with the hash of its title. */
  private SVGGraphics2D canvas() {
    try {
      SVGGeneratorContext context =
          SVGGeneratorContext.createDefault(
              DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
      context.setComment(null);
      context.setIDGenerator(
          new SVGIDGenerator() {
            @Override
            public String generateID(String prefix) {
              return super.generateID(prefix + title.hashCode() + "-");
            }
          });
      return new SVGGraphics2D(context, false);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static StandardChartTheme theme() {
    StandardChartTheme theme = new StandardChartTheme("Kindred");
    theme.setExtraLargeFont(FONT.deriveFont(Font.BOLD, 15));
    theme.setLargeFont(FONT);
    theme.setRegularFont(FONT);
    theme.setAxisLabelPaint(INK);
    theme.setTickLabelPaint(INK);
    theme.setLegendItemPaint(INK);
    theme.setErrorIndicatorPaint(INK.darker());
    theme.setLegendBackgroundPaint(CLEAR);
    theme.setPlotBackgroundPaint(CLEAR);
    theme.setPlotOutlinePaint(CLEAR);
    theme.setDomainGridlinePaint(CLEAR);
    theme.setRangeGridlinePaint(INK);
    theme.setBarPainter(new StandardBarPainter());
    Paint[] colours =
        IntStream.of(0x2f81d6, 0xd9730d, 0x2e9e54, 0xa561cc, 0xb39100, 0x85909c)
            .mapToObj(Color::new)
            .toArray(Paint[]::new);
    Stroke[] lines = {dashed(1, 0), dashed(8, 5), dashed(2, 4)};
    theme.setDrawingSupplier(
        new DefaultDrawingSupplier(
            colours, colours, lines, lines, DefaultDrawingSupplier.DEFAULT_SHAPE_SEQUENCE));
    return theme;
  }

  private static Stroke dashed(float dash, float gap) {
    return new BasicStroke(
        2.5f,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        gap == 0 ? null : new float[] {dash, gap},
        0);
  }
}
