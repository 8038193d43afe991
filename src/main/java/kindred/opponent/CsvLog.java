package kindred.opponent;

import java.util.Set;
import java.util.regex.Pattern;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Sheet;
import kindred.io.Text;

/** Reads a log that is a table, with a row for each state. */
final class CsvLog {
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile(
          "[-+]?(\\d++|\\d{1,3}([.\\h']\\d{3})++),\\d++([eE][-+]?\\d+)?"
              + "|[-+]?[1-9]\\d{0,2}(\\.\\d{3}){2,}+");
  private static final Pattern GROUPED =
      Pattern.compile("[-+]?\\d{1,3}([,\\h']\\d{3})++(\\.\\d+)?");

  /** A number whose one mark may stand before decimals, or between thousands. */
  private static final Pattern DOUBTFUL = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

  private static final Pattern DECIMAL_POINT =
      Pattern.compile("[-+]?\\d[\\d,]*+\\.\\d+|[-+]?\\d{1,3}(,\\d{3}){2,}+");

  private final Sheet sheet;
  private final boolean hasDecimalCommas;
  private final boolean hasDecimalPoints;

  private CsvLog(Sheet sheet) {
    this.sheet = sheet;
    hasDecimalCommas = shows(DECIMAL_COMMA);
    hasDecimalPoints = shows(DECIMAL_POINT);
  }

  static Trace read(Text text) {
    LogRow.VERSION.requireComment(text);
    CsvLog log = new CsvLog(Sheet.readAny(text, Set.of("action", "actions")));
    if (log.sheet.headings().stream()
            .allMatch(name -> name.isEmpty() || !Double.isNaN(Values.number(Values.of(name))))
        && !text.content().isBlank()) {
      throw new InputException(
          Position.of(text.name()),
          "expected a row of headings, such as turn,x,action, parted by commas, semicolons or tabs");
    }
    return LogRow.trace(text.name(), log.sheet.rows().stream().map(log::row).toList());
  }

  /** Tells whether some cell is beyond doubt a number in a notation. */
  private boolean shows(Pattern notation) {
    return sheet.rows().stream()
        .flatMap(row -> row.cells().stream())
        .anyMatch(cell -> notation.matcher(cell).matches() && !DOUBTFUL.matcher(cell).matches());
  }

  private LogRow row(Sheet.Row cells) {
    LogRow row = new LogRow(cells.position());
    for (int i = 0; i < sheet.headings().size(); i++) {
      if (!sheet.headings().get(i).isEmpty()) {
        row.put(sheet.headings().get(i), plain(cells.cells().get(i), cells.position()));
      }
    }
    return row;
  }

  /** Writes a number with a decimal point and no marks between thousands. Text stays as it is. */
  private String plain(String cell, Position position) {
    if (DOUBTFUL.matcher(cell).matches()) {
      return usesCommas(cell, position)
          ? cell.replace(".", "").replace(',', '.')
          : cell.replace(",", "");
    }
    if (sheet.separator() != ',' && DECIMAL_COMMA.matcher(cell).matches()) {
      return cell.replaceAll("[.\\h']", "").replace(',', '.');
    }
    return GROUPED.matcher(cell).matches() ? cell.replaceAll("[,\\h']", "") : cell;
  }

  /** Settles a doubtful number by the others in the table, or else by the separator. */
  private boolean usesCommas(String doubtful, Position position) {
    if (sheet.separator() == ',' || hasDecimalCommas != hasDecimalPoints) {
      return sheet.separator() != ',' && hasDecimalCommas;
    }
    if (doubtful.contains(",") && sheet.separator() != ';') {
      throw new InputException(
          position,
          "the comma in %s may mark decimals or thousands; write %s or %s"
              .formatted(doubtful, doubtful.replace(',', '.'), doubtful.replace(",", "")));
    }
    return doubtful.contains(",");
  }
}
