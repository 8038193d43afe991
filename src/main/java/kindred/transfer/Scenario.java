package kindred.transfer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A row of a scenario table: the games to learn first, and the one to transfer to.
 *
 * @param mapping the file of its true mapping
 * @param family the target's kind of game; without that column, the name up to its first hyphen
 * @param strategy the words for the ideas that win the target, if the table gives them
 */
public record Scenario(
    String name,
    String type,
    List<Path> sources,
    Path target,
    Optional<Path> mapping,
    String family,
    Set<String> strategy) {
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

  /** Tells whether its sources, and so its target too, have nothing to do with another's target. */
  boolean isUnrelatedTo(Scenario other) {
    boolean isKnown = !strategy.isEmpty() || !other.type.equals("D");
    return isKnown
        && !type.equals("D")
        && !(type.equals("N") && !strategy.isEmpty())
        && !family.equals(other.family)
        && Collections.disjoint(strategy, other.strategy);
  }

  /** Returns the sources, the target and the true mapping. */
  List<Path> files() {
    return Stream.of(sources.stream(), Stream.of(target), mapping.stream())
        .flatMap(paths -> paths)
        .toList();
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
    Map<String, String> values = new HashMap<>();
    IntStream.range(0, Math.min(cells.size(), headings.size()))
        .forEach(i -> values.putIfAbsent(headings.get(i), cells.get(i)));
    UnaryOperator<String> value = column -> values.getOrDefault(column, "");
    COLUMNS.forEach(
        column ->
            require(
                column.equals("type") || !value.apply(column).isEmpty(),
                at,
                "no " + column + " given"));
    String name = value.apply("scenario");
    return new Scenario(
        name,
        value.apply("type").toUpperCase(Locale.ROOT),
        parts(value.apply("sources"), ",").map(source -> sibling(file, source)).toList(),
        sibling(file, value.apply("target")),
        Optional.of(value.apply("mapping"))
            .filter(given -> !given.isEmpty())
            .map(given -> sibling(file, given)),
        value.apply("family").isEmpty() ? name.replaceFirst("-.*", "") : value.apply("family"),
        parts(value.apply("strategy"), "[+,]").collect(Collectors.toSet()));
  }

  private static Stream<String> parts(String cell, String separator) {
    return Pattern.compile(separator)
        .splitAsStream(cell)
        .map(Scenario::trim)
        .filter(part -> !part.isEmpty());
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
