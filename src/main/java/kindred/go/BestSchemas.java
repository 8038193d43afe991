package kindred.go;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Precedent;
import kindred.go.board.Situation;

/** The schemas that most often stood behind a right answer. */
final class BestSchemas {
  /** An answer is right if the expert's move is among so many suggestions. */
  static final int DEPTH = 10;

  private static final int MOST_GAMES = 40;
  private static final int SMALLEST_SHAPE = 3;

  /** A schema, as it first matched, with the number of problems that it helped to solve. */
  record Exhibit(Precedent schema, Situation situation, int point, int solved) {}

  private BestSchemas() {}

  /** Returns at most so many, from the first 40 games. Only shapes that hold a stone are shown. */
  static List<Exhibit> of(MoveAdvisor advisor, List<Problems> problems, int most) {
    Map<String, Exhibit> exhibits = new LinkedHashMap<>();
    for (Problems game : problems.subList(0, Math.min(MOST_GAMES, problems.size()))) {
      game.forEach(
          (situation, move) ->
              advisor.suggest(situation, DEPTH).stream()
                  .filter(suggestion -> suggestion.point() == move.point())
                  .flatMap(suggestion -> suggestion.precedents().stream())
                  .filter(schema -> isShape(schema, situation))
                  .forEach(schema -> credit(exhibits, schema, situation, move.point())));
    }
    return exhibits.values().stream()
        .sorted(Comparator.comparingInt(each -> -each.solved))
        .limit(most)
        .toList();
  }

  private static boolean isShape(Precedent schema, Situation situation) {
    return schema.points().size() >= SMALLEST_SHAPE
        && !schema.points().stream().allMatch(situation.board()::isEmpty);
  }

  private static void credit(
      Map<String, Exhibit> exhibits, Precedent schema, Situation situation, int point) {
    exhibits.compute(
        schema.name(),
        (name, known) ->
            known == null
                ? new Exhibit(
                    schema, Situation.after(situation.size(), situation.steps()), point, 1)
                : new Exhibit(known.schema, known.situation, known.point, known.solved + 1));
  }
}
