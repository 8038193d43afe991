package kindred.transfer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A row of a scenario table: the games to learn first, and the one to transfer to. */
public record Scenario(String name, String type, List<Path> sources, Path target) {
  private static final List<String> COLUMNS = List.of("scenario", "type", "sources", "target");

  /** Reads a table of tab-separated scenarios, whose files are relative to it. */
  public static List<Scenario> readTable(Path file) {
    List<String> lines = Text.readOrBundled(file).content().lines().toList();
    List<String> headings = List.of();
    List<Scenario> scenarios = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int i = 0; i < lines.size(); i++) {
      Position position = new Position(file.toString(), i + 1, 0);
      List<String> cells = lines.get(i).startsWith("#") ? List.of() : cells(lines.get(i), position);
      if (cells.stream().allMatch(String::isEmpty)) {
        continue;
      }
      if (headings.isEmpty()) {
        headings = headings(cells, position);
      } else {
        scenarios.add(row(cells, headings, file, position));
        require(
            names.add(scenarios.get(scenarios.size() - 1).name()),
            position,
            "an earlier scenario has this name");
      }
    }
    require(!scenarios.isEmpty(), Position.of(file), "the table holds no scenario");
    return scenarios;
  }

  /** Returns the sources and then the target. */
  List<Path> files() {
    return Stream.concat(sources.stream(), Stream.of(target)).toList();
  }

  private static List<String> cells(String line, Position position) {
    try (CSVParser parser = CSVParser.parse(line, CSVFormat.TDF)) {
      return parser.stream().flatMap(row -> row.stream()).map(Scenario::trim).toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(position, "a quoted cell is not closed properly", e);
    }
  }

  private static String trim(String cell) {
    return cell.replace('\u00A0', ' ').strip();
  }

  private static List<String> headings(List<String> cells, Position position) {
    List<String> headings = cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    require(
        headings.containsAll(COLUMNS),
        position,
        "expected the headings scenario, type, sources and target, separated by tabs");
    return headings;
  }

  private static Scenario row(List<String> cells, List<String> headings, Path file, Position at) {
    List<String> values = new ArrayList<>();
    for (String column : COLUMNS) {
      int index = headings.indexOf(column);
      values.add(index < cells.size() ? cells.get(index) : "");
      require(
          column.equals("type") || !values.get(values.size() - 1).isEmpty(),
          at,
          "no " + column + " given");
    }
    return new Scenario(
        values.get(0),
        values.get(1).toUpperCase(Locale.ROOT),
        Stream.of(values.get(2).split(","))
            .map(Scenario::trim)
            .filter(s -> !s.isEmpty())
            .map(s -> sibling(file, s))
            .toList(),
        sibling(file, values.get(3)));
  }

  private static Path sibling(Path table, String name) {
    return table.resolveSibling(name.replace('\\', '/'));
  }

  private static void require(boolean condition, Position position, String reason) {
    if (!condition) {
      throw new InputException(position, reason);
    }
  }
}
