package kindred.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as a spreadsheet saves it. Tabs, commas, semicolons or bars part its cells. Titles above
 * the headings, empty rows, repeated headings and rows that open with {@code #} are left out.
 *
 * @param separator what parts the cells
 * @param headings the names of the columns
 * @param rows the rows under them, each with a cell for each heading
 */
public record Sheet(char separator, List<String> headings, List<Sheet.Row> rows) {
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"#\\n])\"?[\\h,;]*\\n");

  /** The last of the opening comments, where NumPy and others put the headings. */
  private static final Pattern LAST_COMMENT = Pattern.compile("\\A((?:#[^\\n]*+\\n(?=#))*+)#");

  private static final Pattern EDGE =
      Pattern.compile("^[\\h\\s\\uFEFF]++|(?<![\\h\\s])[\\h\\s]++$");

  private static final int MOST_ROWS = 200_000;

  /** How many rows are searched for the headings. */
  private static final int OPENING_ROWS = 100;

  /** Some cells, without the space around them. */
  public record Row(Position position, List<String> cells) {
    private int width() {
      int width = cells.size();
      while (width > 0 && cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }

    private long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /** A row that may be the headings, if a separator is the right one. */
  private record Start(Text text, char separator, Row row) {}

  /** Reads a table that must have some columns, whose names are given in lower case. */
  public static Sheet read(Text text, List<String> columns) {
    Start start =
        start(text, keys -> keys.containsAll(columns))
            .orElseThrow(
                () ->
                    new InputException(
                        Position.of(text.name()),
                        "expected the headings %s in one row, parted by tabs, commas or semicolons"
                            .formatted(String.join(", ", columns))));
    for (String column : columns) {
      if (Collections.frequency(keys(start.row.cells), column) > 1) {
        throw new InputException(start.row.position, "two columns are named " + column);
      }
    }
    return read(start);
  }

  /**
   * Reads a table whose headings are the row that has one of some names or, failing that, the first
   * row that is as wide as most.
   */
  public static Sheet readAny(Text text, Set<String> usual) {
    return start(text, keys -> keys.stream().anyMatch(usual::contains))
        .or(() -> widestStart(text))
        .map(Sheet::read)
        .orElse(new Sheet(',', List.of(), List.of()));
  }

  /** Returns a row's cell in a column; it is empty if there is no such column. */
  public String cell(Row row, String column) {
    int index = keys(headings).indexOf(column);
    return index < 0 ? "" : row.cells.get(index);
  }

  /** A heading's letter case does not count, and a space or hyphen in it is an underscore. */
  private static List<String> keys(List<String> headings) {
    return headings.stream()
        .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[\\h\\s-]+", "_"))
        .toList();
  }

  private static Optional<Start> start(Text text, Predicate<List<String>> areHeadings) {
    return fullest(text, areHeadings)
        .or(
            () ->
                fullest(
                    new Text(text.name(), LAST_COMMENT.matcher(text.content()).replaceFirst("$1")),
                    areHeadings));
  }

  /** Finds the fullest of the opening rows that can be the headings, and the first of equals. */
  private static Optional<Start> fullest(Text text, Predicate<List<String>> areHeadings) {
    return separators(text)
        .flatMap(mark -> opening(text, mark).stream().map(row -> new Start(text, mark, row)))
        .filter(start -> areHeadings.test(keys(start.row.cells)))
        .max(Comparator.comparingLong(start -> start.row.filled()));
  }

  private static Optional<Start> widestStart(Text text) {
    char separator =
        separators(text)
            .max(
                Comparator.comparingLong(
                    mark -> opening(text, mark).stream().filter(row -> row.width() > 1).count()))
            .orElseThrow();
    List<Row> rows = opening(text, separator).stream().filter(row -> row.filled() > 1).toList();
    int usual =
        rows.stream().mapToInt(Row::width).sorted().skip(rows.size() / 2).findFirst().orElse(0);
    return rows.stream()
        .filter(row -> row.width() >= usual)
        .findFirst()
        .map(row -> new Start(text, separator, row));
  }

  private static Stream<Character> separators(Text text) {
    Matcher declared = DECLARED.matcher(text.content());
    return declared.lookingAt()
        ? Stream.of(declared.group(1).charAt(0))
        : Stream.of('\t', ',', ';', '|');
  }

  /** Returns the first rows. A fault only ends them, since the separator may be the wrong one. */
  private static List<Row> opening(Text text, char separator) {
    List<Row> rows = new ArrayList<>();
    try {
      scan(text, separator, row -> rows.add(row) && rows.size() < OPENING_ROWS);
      return rows;
    } catch (InputException unclosedQuote) {
      return rows;
    }
  }

  private static Sheet read(Start start) {
    List<String> headings = start.row.cells;
    List<Row> rows = new ArrayList<>();
    scan(
        start.text,
        start.separator,
        row -> {
          if (row.position.line() > start.row.position.line() && !row.cells.equals(headings)) {
            rows.add(fitted(row, headings.size(), start.separator));
          }
          if (rows.size() > MOST_ROWS) {
            throw new InputException(row.position, "a table may have at most 200,000 rows");
          }
          return true;
        });
    return new Sheet(start.separator, headings, rows);
  }

  private static Row fitted(Row row, int width, char separator) {
    if (row.width() > width) {
      throw new InputException(
          row.position,
          "this row has %d cells, and the headings %d; quote a cell that holds %s"
              .formatted(row.width(), width, separator == '\t' ? "a tab" : "'" + separator + "'"));
    }
    return new Row(
        row.position,
        IntStream.range(0, width)
            .mapToObj(i -> i < row.cells.size() ? row.cells.get(i) : "")
            .toList());
  }

  /** Shows a visitor each row that is neither empty nor a comment, for as long as it asks. */
  private static void scan(Text text, char separator, Predicate<Row> visitor) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .setCommentMarker('#')
            .get();
    Position position = new Position(text.name(), 0, 0);
    try (CSVParser parser = CSVParser.parse(text.content(), format)) {
      for (CSVRecord record : parser) {
        position = new Position(text.name(), (int) parser.getCurrentLineNumber(), 0);
        Row row = new Row(position, record.stream().map(Sheet::trimmed).toList());
        if (row.width() > 0 && !isQuotedComment(row) && !visitor.test(row)) {
          return;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          new Position(text.name(), position.line() + 1, 0), "a quoted cell is never closed", e);
    }
  }

  /** A spreadsheet puts quotes around a comment that holds the separator. */
  private static boolean isQuotedComment(Row row) {
    return row.cells.get(0).startsWith("#") && row.width() == 1;
  }

  private static String trimmed(String cell) {
    return EDGE.matcher(cell).replaceAll("");
  }
}
