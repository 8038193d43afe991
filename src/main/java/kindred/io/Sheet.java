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
 * A table as a spreadsheet saves it. Tabs, commas, semicolons or bars part its cells. Titles and
 * comments above the headings, empty rows and repeated headings are left out. So is a line that
 * opens with {@code #} and has not the shape of a row.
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

  /** A comment with an odd number of quotes, which would swallow the rows after it. */
  private static final Pattern COMMENT_WITH_OPEN_QUOTE =
      Pattern.compile("(?m)^#[# ][^\"\\n]*+\"(?:[^\"\\n]*+\"[^\"\\n]*+\")*+[^\"\\n]*+$");

  private static final Pattern WORD = Pattern.compile("#\\w+");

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

    private boolean isMarked() {
      return cells.get(0).startsWith("#");
    }

    /**
     * Tells a comment from a row, in a table whose rows have from {@code least} cells to {@code
     * most}.
     */
    private boolean isComment(int least, int most) {
      if (!isMarked()) {
        return false;
      }
      boolean isSentence = filled() == 1 && !WORD.matcher(cells.get(0)).matches();
      return isSentence
          || width() > most
          || cells.size() < (cells.get(0).startsWith("# ") ? most : least);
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

  /**
   * Returns the separators to try on the headings. A detector that knows no headings does worse:
   * univocity-parsers chose wrongly for 4 of 36 logs with titles, facts or decimal commas.
   */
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
      scan(text, separator, row -> row.isMarked() || (rows.add(row) && rows.size() < OPENING_ROWS));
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
            rows.add(row);
          }
          if (rows.size() > MOST_ROWS) {
            throw new InputException(row.position, "a table may have at most 200,000 rows");
          }
          return true;
        });
    int most = headings.size();
    int least =
        rows.stream()
            .filter(row -> !row.isMarked())
            .mapToInt(row -> Math.min(row.cells.size(), most))
            .min()
            .orElse(Math.min(2, most));
    return new Sheet(
        start.separator,
        headings,
        rows.stream()
            .filter(row -> !row.isComment(least, most))
            .map(row -> fitted(row, most, start.separator))
            .toList());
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

  /** Shows a visitor each row that is not empty, for as long as it asks. */
  private static void scan(Text text, char separator, Predicate<Row> visitor) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    String content = COMMENT_WITH_OPEN_QUOTE.matcher(text.content()).replaceAll("");
    Position position = new Position(text.name(), 0, 0);
    try (CSVParser parser = CSVParser.parse(content, format)) {
      for (CSVRecord record : parser) {
        position = new Position(text.name(), (int) parser.getCurrentLineNumber(), 0);
        Row row = new Row(position, record.stream().map(Sheet::trimmed).toList());
        if (row.width() > 0 && !visitor.test(row)) {
          return;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          new Position(text.name(), position.line() + 1, 0), "a quoted cell is never closed", e);
    }
  }

  private static String trimmed(String cell) {
    return EDGE.matcher(cell).replaceAll("");
  }
}
