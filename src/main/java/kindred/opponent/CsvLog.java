package kindred.opponent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a log with a row for each state, whose fields are parted by commas, semicolons or tabs. */
final class CsvLog {
  private static final Pattern VERSION = Pattern.compile("(?m)^\"?# kindred trace, version (\\w+)");
  private static final Pattern DECLARED = Pattern.compile("sep=(.)\n");
  private static final int LINES_TO_SNIFF = 20;

  private CsvLog() {}

  static Trace read(Text text) {
    Matcher version = VERSION.matcher(text.content());
    if (version.find()) {
      LogRow.requireKnown(version.group(1), Position.of(text.name()));
    }
    char delimiter = delimiter(text.content());
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .setCommentMarker('#')
            .get();
    Map<Position, List<String>> records = new LinkedHashMap<>();
    try (CSVParser parser = CSVParser.parse(text.content(), format)) {
      for (CSVRecord record : parser) {
        if (record.stream().anyMatch(field -> !field.isBlank())) {
          records.put(
              new Position(text.name(), (int) parser.getCurrentLineNumber(), 0), record.toList());
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          Position.of(text.name()),
          "bad CSV: " + String.valueOf(e.getMessage()).replaceFirst(".*Exception: ", ""),
          e);
    }
    return LogRow.trace(text.name(), rows(records, delimiter));
  }

  private static char delimiter(String content) {
    Matcher declared = DECLARED.matcher(content);
    if (declared.lookingAt()) {
      return declared.group(1).charAt(0);
    }
    List<String> lines =
        content
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .limit(LINES_TO_SNIFF)
            .map(line -> line.replaceAll("\"[^\"]*\"", ""))
            .toList();
    return Stream.of('\t', ',', ';', '|')
        .max(
            Comparator.comparingLong(
                mark -> lines.stream().filter(line -> line.indexOf(mark) >= 0).count()))
        .orElseThrow();
  }

  /** The header is the first row that has a column of actions or, failing that, several columns. */
  private static List<LogRow> rows(Map<Position, List<String>> records, char delimiter) {
    List<String> header =
        records.values().stream()
            .limit(LINES_TO_SNIFF)
            .filter(
                fields -> fields.stream().anyMatch(field -> field.strip().matches("(?i)actions?")))
            .findFirst()
            .or(
                () ->
                    records.values().stream()
                        .filter(fields -> fields.stream().filter(f -> !f.isBlank()).count() > 1)
                        .findFirst())
            .orElse(List.of());
    return records.entrySet().stream()
        .dropWhile(record -> !record.getValue().equals(header))
        .filter(record -> !record.getValue().equals(header))
        .map(record -> row(header, record.getValue(), record.getKey(), delimiter))
        .toList();
  }

  /** Drops the marks between thousands. A comma is a decimal one unless it parts the fields. */
  private static String plain(String field, char delimiter) {
    if (delimiter != ',' && field.matches("-?(\\d+|\\d{1,3}([.\\h]\\d{3})+),\\d+")) {
      return field.replaceAll("[.\\h]", "").replace(',', '.');
    }
    return field.matches("-?\\d{1,3}([,\\h]\\d{3})+(\\.\\d+)?")
        ? field.replaceAll("[,\\h]", "")
        : field;
  }

  private static LogRow row(
      List<String> header, List<String> fields, Position position, char delimiter) {
    if (fields.stream().skip(header.size()).anyMatch(field -> !field.isBlank())) {
      throw new InputException(
          position,
          "this row has %d fields, and the header %d; quote a field that holds '%s'"
              .formatted(fields.size(), header.size(), delimiter));
    }
    LogRow row = new LogRow(position);
    for (int i = 0; i < Math.min(header.size(), fields.size()); i++) {
      String field = fields.get(i);
      if (!header.get(i).isBlank()) {
        row.put(header.get(i), plain(field, delimiter));
      }
    }
    return row;
  }
}
