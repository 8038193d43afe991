package kindred.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.GtpProgram;
import kindred.go.GoLibrary;
import kindred.go.Problems;
import kindred.go.advice.MoveAdvisor;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.memory.GoTheory;
import kindred.report.Table;

/** The warm time of a position with the shipped library, beside GNU Go at its default level. */
final class GoSpeed {
  private static final int WARM_UPS = 4;
  private static final int PEER_STRIDE = 50;

  private record Problem(Situation situation, int expertMove) {}

  private GoSpeed() {}

  static void measure(Bench bench) throws IOException {
    List<Problem> problems = new ArrayList<>();
    for (Problems game : Problems.read(bench.data("go/problems.tsv"), System.err::println)) {
      game.forEach(
          (s, move) ->
              problems.add(new Problem(Situation.after(s.size(), s.steps()), move.point())));
    }
    MoveAdvisor advisor = GoLibrary.shipped().advisor(new GoTheory(List.of()));
    ToIntFunction<Situation> ranking = situation -> advisor.rank(situation)[0];
    ToIntFunction<Situation> explaining =
        situation -> advisor.suggest(situation, 10).get(0).point();
    for (int i = 0; i < WARM_UPS; i++) {
      problems.stream().map(Problem::situation).mapToInt(explaining).forEach(point -> {});
    }
    Table table = new Table("method", "problems", "top 1", "CPU ms");
    measure("ranking every move", ranking, Clock::cpuMillis, problems, table);
    measure("ten moves, with precedents", explaining, Clock::cpuMillis, problems, table);
    List<Problem> few =
        IntStream.range(0, problems.size())
            .filter(i -> i % PEER_STRIDE == 0)
            .mapToObj(problems::get)
            .toList();
    if (bench.has("gnugo")) {
      try (GtpProgram gnugo = new GtpProgram("gnugo", "--mode", "gtp", "--never-resign")) {
        measure(
            "GNU Go",
            situation -> choice(gnugo, situation),
            work -> cpuMillis(gnugo, work),
            few,
            table);
        measure("ranking every move", ranking, Clock::cpuMillis, few, table);
      }
    }
    System.out.print(table.text());
  }

  private static void measure(
      String name,
      ToIntFunction<Situation> method,
      ToDoubleFunction<Runnable> timer,
      List<Problem> problems,
      Table table) {
    List<Problem> solved = new ArrayList<>();
    double millis =
        timer.applyAsDouble(
            () ->
                problems.stream()
                    .filter(p -> method.applyAsInt(p.situation) == p.expertMove)
                    .forEach(solved::add));
    table.row(
        name, problems.size(), 100.0 * solved.size() / problems.size(), millis / problems.size());
  }

  private static double cpuMillis(GtpProgram engine, Runnable work) {
    double before = Double.parseDouble(engine.ask("cputime"));
    work.run();
    return 1000 * (Double.parseDouble(engine.ask("cputime")) - before);
  }

  private static int choice(GtpProgram engine, Situation situation) {
    engine.ask("boardsize " + situation.size());
    engine.ask("clear_board");
    situation
        .moves()
        .forEach(m -> engine.ask("play " + m.player().word() + " " + situation.vertex(m.point())));
    return Points.parse(engine.ask("reg_genmove " + situation.player().word()), situation.size())
        .orElseThrow();
  }
}
