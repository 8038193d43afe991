package kindred.go;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.io.Folders;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Sheet;
import kindred.io.Text;

/**
 * The turns of one game at which the expert's move is to be found. A pass is never a problem.
 *
 * @param game the game
 * @param turns which move numbers
 */
public record Problems(GameRecord game, IntPredicate turns) {
  private static final Pattern MOVE = Pattern.compile("\\+?0*([1-9]\\d{0,5})([.,]0{1,2})?");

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
    Sheet sheet = Sheet.read(Text.readOrBundled(table), List.of("file", "move_number"));
    if (sheet.rows().isEmpty()) {
      throw new InputException(Position.of(table), "the table holds no problem");
    }
    for (Sheet.Row row : sheet.rows()) {
      Position place = row.position();
      Matcher move = MOVE.matcher(sheet.cell(row, "move_number"));
      if (sheet.cell(row, "file").isEmpty() || !move.matches()) {
        throw new InputException(place, "this row needs a file and a move number from 1 up");
      }
      Path path = Folders.beside(table, sheet.cell(row, "file"), place);
      if (!Folders.isFile(path)) {
        throw new InputException(place, "there is no file " + path);
      }
      GameRecord game = games.computeIfAbsent(path, p -> SgfFiles.read(List.of(p), warn).get(0));
      int turn = Integer.parseInt(move.group(1));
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
}
