package kindred.benchmarks;

import java.nio.file.Path;
import java.util.List;
import kindred.experiment.Progress;
import kindred.go.memory.Apprentice;
import kindred.go.memory.GoTheory;
import kindred.go.sgf.GameRecord;
import kindred.go.sgf.SgfFiles;
import kindred.report.Table;

/** How the time to learn grows with the number of games, on one thread. */
final class Scale {
  private Scale() {}

  public static void main(String[] args) {
    List<GameRecord> games = SgfFiles.read(List.of(Path.of(args[0])), System.err::println);
    Apprentice.Settings settings = new Apprentice.Settings(new GoTheory(List.of()), 1, 1);
    Apprentice.learn(games.subList(0, 30), settings, Progress.silent());
    Table table = new Table("games", "seconds", "ms a game");
    for (int count : List.of(125, 250, 500)) {
      long started = System.nanoTime();
      Apprentice.learn(games.subList(0, count), settings, Progress.silent());
      double millis = (System.nanoTime() - started) / 1e6;
      table.row(count, millis / 1000, millis / count);
    }
    System.out.print(table.text());
  }
}
