package kindred.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Builds rows under headings, to be written as HTML, aligned text or CSV. A cell is a number or
 * anything with a {@code toString}; the empty string is a blank. Columns of numbers align right.
 */
public final class Table {
  private final List<String> headings;
  private final List<List<Object>> rows = new ArrayList<>();

  /** Starts a table with no rows. */
  public Table(String... headings) {
    this.headings = List.of(headings);
  }

  /** Adds a row, which must have one cell for each heading. */
  public Table row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException(cells.length + " cells under the headings " + headings);
    }
    rows.add(List.of(cells));
    return this;
  }

  /** Returns the table for a page, where it scrolls sideways if it must. */
  public DomContent html() {
    boolean[] numeric = numericColumns();
    DomContent head = htmlRow(headings, numeric, text -> th(text).attr("scope", "col"));
    DomContent body = each(rows, row -> htmlRow(row, numeric, text -> td(text)));
    return div(table(thead(head), tbody(body))).withClass("scroll");
  }

  private DomContent htmlRow(
      List<?> cells, boolean[] numeric, Function<String, ContainerTag<?>> element) {
    return tr().with(
            columns()
                .mapToObj(
                    i -> element.apply(shown(cells.get(i))).withCondClass(numeric[i], "number")));
  }

  /** Returns the table as lines of aligned columns. */
  public String text() {
    List<List<String>> lines =
        all().map(row -> row.stream().map(cell -> oneLine(shown(cell))).toList()).toList();
    int[] widths =
        columns()
            .map(i -> lines.stream().mapToInt(line -> width(line.get(i))).max().orElse(0))
            .toArray();
    boolean[] numeric = numericColumns();
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      Stream<String> cells = columns().mapToObj(i -> pad(line.get(i), widths[i], numeric[i]));
      text.append(cells.collect(Collectors.joining("  ")).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /**
   * Returns the table as RFC 4180 CSV, with numbers in full and no text that reads as a formula.
   */
  public String csv() {
    return all()
        .map(row -> CSVFormat.RFC4180.format(row.stream().map(Table::csvCell).toArray()) + "\r\n")
        .collect(Collectors.joining());
  }

  private static String csvCell(Object cell) {
    if (cell instanceof Number number) {
      return Double.isNaN(number.doubleValue()) ? "" : number.toString();
    }
    String text = cell.toString();
    return text.matches("(?s)[\t\r].*|\\s*[-=+@].*") ? "'" + text : text;
  }

  private static String shown(Object cell) {
    return cell instanceof Double || cell instanceof Float
        ? Numbers.brief(((Number) cell).doubleValue())
        : cell.toString();
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  private static String pad(String text, int width, boolean right) {
    String space = " ".repeat(width - width(text));
    return right ? space + text : text + space;
  }

  private boolean[] numericColumns() {
    boolean[] numeric = new boolean[headings.size()];
    columns()
        .forEach(i -> numeric[i] = rows.stream().anyMatch(row -> row.get(i) instanceof Number));
    return numeric;
  }

  private IntStream columns() {
    return IntStream.range(0, headings.size());
  }

  private Stream<List<?>> all() {
    return Stream.concat(Stream.of(headings), rows.stream());
  }
}
