package kindred.report;

import static j2html.TagCreator.button;
import static j2html.TagCreator.p;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import kindred.Needs;
import kindred.io.AtomicFiles;
import kindred.io.Text;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String MARKUP = "</script><!--<script> <b>\"bold\" & 'more'</b>";

  @Test
  void textStaysTextAndScriptsSeeTheData(@TempDir Path folder) {
    String script =
        """
        const data = JSON.parse(document.getElementById("data").textContent);
        document.querySelector("button").onclick = () => {
          document.getElementById("shown").textContent = data.name;
        };
        """;
    Path file = folder.resolve("page.html");
    Page written =
        new Page(MARKUP)
            .section(
                MARKUP, new Table(MARKUP).row(MARKUP).html(), button("Show"), p().withId("shown"))
            .add(new LineChart(MARKUP, MARKUP, MARKUP).series(MARKUP, List.of(1, 2)).html())
            .data("data", Map.of("name", MARKUP))
            .script(new Text("test", script));
    AtomicFiles.write(file, written.render());
    Document page = Browser.load(file, "document.querySelector('button').click()");
    for (String place : List.of("h1", "h2", "th", "td", ".title", "#shown")) {
      assertEquals(MARKUP, page.select(place).text(), place);
    }
    assertEquals(MARKUP, page.select("svg").attr("aria-label"));
    assertTrue(page.select("svg text").eachText().contains(MARKUP));
    assertTrue(page.select("b").isEmpty());
  }

  @Test
  void aBrokenScriptFailsItsTest(@TempDir Path folder) {
    Path file = folder.resolve("page.html");
    AtomicFiles.write(file, new Page("Broken").script(new Text("test", "missing();")).render());
    Needs.program("chromium");
    var failure = assertThrows(AssertionError.class, () -> Browser.load(file));
    assertTrue(failure.getMessage().contains("missing is not defined"), failure.getMessage());
  }

  @Test
  void textTablesAlignNumbersRight() {
    Table table = new Table("game", "regret").row("escape", 27.3812).row("a\nb", 5).row("c", "");
    assertEquals("game    regret\nescape   27.38\na b          5\nc\n", table.text());
  }

  @Test
  void csvKeepsNumbersWholeAndDisarmsFormulas() {
    Table table = new Table("name", "value").row("=1+1", -2.123456).row("a,\"b\"", Double.NaN);
    assertEquals("name,value\r\n'=1+1,-2.123456\r\n\"a,\"\"b\"\"\",\r\n", table.csv());
  }

  @Test
  void numbersAreBrief() {
    assertEquals(
        List.of("0", "0.0926", "12346", "-1.5", "100", "-", "1.235E+20"),
        DoubleStream.of(-0.0, 0.09260001, 12345.6, -1.5, 100, Double.NaN, 1.23456e20)
            .mapToObj(Numbers::brief)
            .toList());
  }

  @Test
  void aChartOfOnePointOrNoneIsStillDrawn() {
    LineChart chart =
        new LineChart("t", "x", "y")
            .series("one", List.of(100, Double.NaN))
            .series("none", List.of());
    Document drawn = Jsoup.parse(chart.html().render());
    assertTrue(
        drawn.select("text").eachText().containsAll(List.of("1", "100", "one", "none")),
        drawn.text());
    assertFalse(new LineChart("t", "x", "y").yRange(0, 1).svg().contains("NaN"));
  }

  @Test
  void theAxisOfABarChartCoversItsIntervals() {
    String svg =
        new BarChart("t", "x", "y")
            .bar("g", "s", 5, -40, 50)
            .bar("h", "s", 1, Double.NaN, Double.NaN)
            .svg();
    assertTrue(
        Jsoup.parse(svg).select("text").eachText().containsAll(List.of("-40", "50", "g", "h")),
        svg);
  }
}
