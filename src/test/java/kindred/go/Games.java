package kindred.go;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import kindred.Needs;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.board.Symmetry;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.go.sgf.SgfWriter;

/** Positions and games for tests. */
public final class Games {
  private Games() {}

  /** Reads rows of X, O and full stops into the top left of a board. */
  public static Situation diagram(int size, Colour player, String... rows) {
    Situation situation = new Situation(size);
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        int stone = "XO".indexOf(rows[y].charAt(x));
        if (stone >= 0) {
          situation.apply(
              new Step.Setup(stone == 0 ? Colour.BLACK : Colour.WHITE, Points.at(x, y)));
        }
      }
    }
    situation.giveTurn(player);
    return situation;
  }

  /** Plays random legal moves, each near the last one if it can. */
  public static GameRecord random(int size, int moves, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Situation game = new Situation(size);
    for (int i = 0; i < moves; i++) {
      int[] legal = game.legalPoints();
      int[] near = Arrays.stream(legal).filter(game::isLocal).toArray();
      int[] choice = near.length > 0 ? near : legal;
      int point = choice.length == 0 ? Points.PASS : choice[random.nextInt(choice.length)];
      game.apply(new Step.Move(game.player(), point));
    }
    return new GameRecord("random-" + seed + ".sgf", 1, size, game.steps(), Map.of());
  }

  /** Returns a game of moves alone, turned and perhaps with the colours exchanged. */
  public static GameRecord turned(GameRecord game, Symmetry symmetry, boolean exchanged) {
    List<Step> steps = new ArrayList<>();
    for (Step.Move move : game.moves()) {
      Colour player = exchanged ? move.player().opposite() : move.player();
      steps.add(new Step.Move(player, symmetry.apply(move.point(), game.size())));
    }
    return new GameRecord(game.file(), 1, game.size(), steps, Map.of());
  }

  public static String sgf(GameRecord game) {
    return SgfWriter.write(game.end(), game.information(), "", List.of());
  }

  /** Reads files under the reference data, none of which may be faulty. */
  public static List<GameRecord> shared(String path) {
    return SgfFiles.read(List.of(Needs.data("go/" + path)), org.junit.jupiter.api.Assertions::fail);
  }
}
