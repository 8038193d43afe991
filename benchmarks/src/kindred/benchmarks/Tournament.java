package kindred.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import kindred.benchmarks.support.GtpProgram;
import kindred.report.Table;

/** Whole games against GNU Go at level 0. Each program checks the other's moves. */
final class Tournament {
  private static final int GAMES = 10;
  private static final int MOST_MOVES = 1000;

  private Tournament() {}

  static void play(Bench bench) throws IOException {
    if (!bench.has("gnugo")) {
      return;
    }
    Table table =
        new Table("game", "Kindred", "moves", "its passes", "GNU Go's score", "its score");
    try (GtpProgram ours = new GtpProgram(Bench.project("kindred").toString(), "go", "gtp")) {
      for (int game = 1; game <= GAMES; game++) {
        try (GtpProgram theirs =
            new GtpProgram(
                "gnugo",
                "--mode",
                "gtp",
                "--level",
                "0",
                "--chinese-rules",
                "--never-resign",
                "--seed",
                "" + game)) {
          int side = (game - 1) % 2;
          List<String> moves = play(side == 0 ? List.of(ours, theirs) : List.of(theirs, ours));
          long passes =
              IntStream.range(0, moves.size())
                  .filter(i -> i % 2 == side && moves.get(i).equals("pass"))
                  .count();
          table.row(
              game,
              side == 0 ? "black" : "white",
              moves.size(),
              passes,
              theirs.ask("final_score"),
              ours.ask("final_score"));
        }
      }
    }
    System.out.println(table.text() + "No illegal move and no protocol error.");
  }

  private static List<String> play(List<GtpProgram> players) {
    for (GtpProgram player : players) {
      List.of("boardsize 19", "clear_board", "komi 7.5").forEach(player::ask);
    }
    List<String> moves = new ArrayList<>();
    for (int passes = 0; passes < 2; ) {
      if (moves.size() == MOST_MOVES) {
        throw new IllegalStateException("the game did not end");
      }
      int turn = moves.size() % 2;
      String colour = turn == 0 ? "b " : "w ";
      String move = players.get(turn).ask("genmove " + colour).toLowerCase(Locale.ROOT);
      players.get(1 - turn).ask("play " + colour + move);
      moves.add(move);
      passes = move.equals("pass") ? passes + 1 : 0;
    }
    return moves;
  }
}
