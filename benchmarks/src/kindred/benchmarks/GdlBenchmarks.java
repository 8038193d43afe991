package kindred.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.play.Playouts;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.report.Table;
import org.apache.commons.math3.stat.StatUtils;

/** Random playouts beside ggp-base's prover and Sancho, and the time that a game takes to start. */
final class GdlBenchmarks {
  private static final String ROW = "%-22s %-7s %15s %9s %14s%n";
  private static final int SECONDS = 2;
  private static final int SLOWEST_SHOWN = 5;
  private static final List<String> GAMES =
      List.of(
          "gdl/games/ticTacToe",
          "gdl/games/connectFour",
          "gdl/games/breakthrough",
          "gdl/games/checkers",
          "gdl/games/eightPuzzle",
          "transfer/escape-6-1-target");

  private record Speed(long states, long readyMillis, long fullSpeedMillis) {}

  private record Rival(String name, Function<Path, Speed> measure) {}

  private record Start(Path game, double millis, boolean circuit) {}

  private GdlBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("gdl/speed", GdlBenchmarks::speed),
        new Part("gdl/start", GdlBenchmarks::start),
        new Part("gdl/scale", GdlScale::measure));
  }

  /** Each row is from a new JVM, and is printed at once, since all of them take minutes. */
  private static void speed(Bench bench) {
    List<Path> games = GAMES.stream().map(name -> bench.data(name + ".kif")).toList();
    List<Rival> rivals = new ArrayList<>(List.of(engine(bench, "fast"), engine(bench, "rules")));
    bench.peer(Peer.PROVER).ifPresent(path -> rivals.add(peer(bench, "Prover", path)));
    bench.peer(Peer.SANCHO).ifPresent(path -> rivals.add(peer(bench, "Sancho", path)));
    System.out.printf(ROW, "game", "engine", "states a second", "ready ms", "full speed ms");
    double[][] rates = new double[rivals.size()][games.size()];
    for (int game = 0; game < games.size(); game++) {
      for (int rival = 0; rival < rivals.size(); rival++) {
        Speed speed = rivals.get(rival).measure().apply(games.get(game));
        rates[rival][game] = (double) speed.states();
        System.out.printf(
            ROW,
            games.get(game).getFileName(),
            rivals.get(rival).name(),
            speed.states(),
            speed.readyMillis(),
            speed.fullSpeedMillis());
      }
    }
    for (int rival = 0; rival < rivals.size(); rival++) {
      String name = rivals.get(rival).name();
      long mean = Math.round(StatUtils.geometricMean(rates[rival]));
      System.out.printf(ROW, "geometric mean", name, mean, "", "");
    }
  }

  private static Rival engine(Bench bench, String name) {
    return new Rival(
        name,
        game -> {
          JsonNode result =
              bench
                  .kindred("game", "bench", game, "--engine", name, "--seconds", SECONDS, "--json")
                  .json();
          long ready = result.path("readyMillis").asLong();
          return new Speed(
              result.path("statesPerSecond").asLong(),
              ready,
              result.path("circuitMillis").asLong(ready));
        });
  }

  private static Rival peer(Bench bench, String name, String classPath) {
    Path driver = Bench.project("benchmarks/peers/" + name + ".java");
    return new Rival(
        name,
        game -> {
          Launch java = bench.launch(Bench.java(List.of(classPath)), driver, game, SECONDS);
          String[] figures = java.run().lastLine().split(" ", 2);
          long ready = Long.parseLong(figures[1]);
          return new Speed(Long.parseLong(figures[0]), ready, ready);
        });
  }

  /** Brings every game to full speed, in one JVM. */
  private static void start(Bench bench) throws IOException {
    List<Start> starts = new ArrayList<>();
    for (String folder : List.of("gdl/games", "transfer")) {
      Bench.list(bench.data(folder)).stream()
          .filter(file -> file.toString().endsWith(".kif"))
          .flatMap(GdlBenchmarks::start)
          .forEach(starts::add);
    }
    starts.sort(Comparator.comparingDouble(Start::millis).reversed());
    System.out.printf(
        "%d games, %d on a circuit%n",
        starts.size(), starts.stream().filter(Start::circuit).count());
    Table table = new Table("game", "CPU ms");
    starts.stream().limit(SLOWEST_SHOWN).forEach(s -> table.row(s.game.getFileName(), s.millis));
    System.out.print(table.row("median", starts.get(starts.size() / 2).millis).text());
  }

  private static Stream<Start> start(Path file) {
    try {
      List<Playouts> ready = new ArrayList<>();
      double millis =
          Clock.cpuMillis(
              () -> ready.add(Playouts.of(Game.read(Text.read(file)), Engine.FAST).atFullSpeed()));
      return Stream.of(new Start(file, millis, ready.get(0).width() > 1));
    } catch (InputException invalid) {
      System.out.println("refused " + invalid.getMessage());
      return Stream.empty();
    }
  }
}
