package kindred.go;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The turns of one game at which the expert's move is to be found. A pass is never a problem.
 *
 * @param game the game
 * @param turns which move numbers
 */
public record Problems(GameRecord game, IntPredicate turns) {
  /** Shows a visitor each problem, with the expert's move. */
  public void forEach(BiConsumer<Situation, Step.Move> visitor) {
    game.replay(
        (situation, move) -> {
          if (turns.test(situation.moves().size() + 1)) {
            visitor.accept(situation, move);
          }
        });
  }

  /**
   * Reads a table with the columns {@code file}, relative to the table, and {@code move_number}.
   */
  public static List<Problems> read(Path table, Consumer<String> warn) {
    Map<Path, GameRecord> games = new LinkedHashMap<>();
    Map<Path, Set<Integer>> turns = new HashMap<>();
    List<CSVRecord> rows = rows(table);
    int file = column(table, rows, "file");
    int move = column(table, rows, "move_number");
    for (CSVRecord row : rows.subList(1, rows.size())) {
      Position place = new Position(table.toString(), (int) row.getRecordNumber(), 0);
      if (row.size() <= Math.max(file, move) || !row.get(move).matches("0*[1-9]\\d{0,5}")) {
        throw new InputException(place, "this row needs a file and a move number from 1 up");
      }
      Path path = table.resolveSibling(row.get(file));
      GameRecord game = games.computeIfAbsent(path, p -> SgfFiles.read(List.of(p), warn).get(0));
      int turn = Integer.parseInt(row.get(move));
      if (turn > game.moves().size()) {
        throw new InputException(
            place, "%s has only %d moves".formatted(path, game.moves().size()));
      }
      turns.computeIfAbsent(path, p -> new HashSet<>()).add(turn);
    }
    return games.entrySet().stream()
        .map(
            each ->
                new Problems(
                    each.getValue(), turns.getOrDefault(each.getKey(), Set.of())::contains))
        .toList();
  }

  private static List<CSVRecord> rows(Path table) {
    CSVFormat format = CSVFormat.TDF.builder().setIgnoreEmptyLines(false).setTrim(true).get();
    try (CSVParser parser = CSVParser.parse(Text.read(table).content(), format)) {
      return parser.stream().filter(row -> !row.stream().allMatch(String::isBlank)).toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(Position.of(table), "not a table: " + e.getMessage(), e);
    }
  }

  private static int column(Path table, List<CSVRecord> rows, String name) {
    return IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
        .filter(i -> rows.get(0).get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    new Position(table.toString(), 1, 0),
                    "the heading, with tabs between its names, needs the column " + name));
  }
}
