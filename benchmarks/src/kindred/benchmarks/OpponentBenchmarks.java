package kindred.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.Repeated;

/** The paper's table on three games, and how learning grows with the traces. */
final class OpponentBenchmarks {
  private static final int STRATEGIES = 2;
  private static final int TRACES = 10;
  private static final int STEPS = 100;
  private static final int ROOMS = 6;
  private static final List<String> ACTIONS = List.of("wait", "fire", "heal", "flee", "scout");

  private OpponentBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("opponents/own", b -> b.kindred("opponent", "evaluate").print()),
        new Part("opponents/darmok", b -> evaluate(b, b.data("traces/battlecity")).print()),
        new Part("opponents/microrts", b -> evaluate(b, b.data("traces/microrts")).print()),
        new Part("opponents/scale", OpponentBenchmarks::scale));
  }

  private static Launch.Result evaluate(Bench bench, Path traces, Object... options) {
    return bench.kindred("opponent", "evaluate", traces, List.of(options));
  }

  private static void scale(Bench bench) {
    new Growth()
        .measure("opponent learn: traces", TRACES, n -> learn(bench, STRATEGIES, n, STEPS))
        .measure("opponent learn: steps a trace", STEPS, n -> learn(bench, STRATEGIES, TRACES, n))
        .measure("opponent learn: strategies", STRATEGIES, n -> learn(bench, n, TRACES, STEPS))
        .measure("opponent identify: steps", 10 * STEPS, n -> identify(bench, n))
        .measure(
            "opponent evaluate: steps a trace",
            STEPS,
            n -> evaluate(bench, corpus(bench, STRATEGIES, TRACES, n), "--splits", 1));
  }

  private static Launch.Result learn(Bench bench, int strategies, int traces, int steps) {
    Path corpus = corpus(bench, strategies, traces, steps);
    return bench.kindred("opponent", "learn", corpus, "--save", bench.file("last.model"));
  }

  private static Launch.Result identify(Bench bench, int steps) {
    learn(bench, STRATEGIES, TRACES, STEPS);
    Path trace = bench.write(steps + ".csv", trace(0, steps, new Random(2)));
    return bench.kindred("opponent", "identify", bench.file("last.model"), trace, "--timeline");
  }

  private static Path corpus(Bench bench, int strategies, int traces, int steps) {
    String folder = strategies + "x" + traces + "x" + steps;
    Random random = new Random(1);
    for (int strategy = 0; strategy < strategies; strategy++) {
      for (int trace = 0; trace < traces; trace++) {
        bench.write(
            folder + "/s" + strategy + "/" + trace + ".csv", trace(strategy, steps, random));
      }
    }
    return bench.file(folder);
  }

  /** Returns a log of a player who acts by room, health and company, but one time in ten. */
  private static String trace(int strategy, int steps, Random random) {
    int[] policy = new Random(strategy).ints(ROOMS + 2, 0, ACTIONS.size()).toArray();
    return "turn,hp,room,facts,action\n"
        + Repeated.lines(
            steps,
            turn -> {
              int health = 1 + random.nextInt(20);
              int room = random.nextInt(ROOMS);
              int orc = random.nextInt(ROOMS);
              int meant = policy[health < 5 ? ROOMS : room == orc ? ROOMS + 1 : room];
              int done = random.nextInt(10) == 0 ? random.nextInt(ACTIONS.size()) : meant;
              return "%d,%d,r%d,\"at(ann, r%3$d); at(orc, r%d)\",%s"
                  .formatted(turn, health, room, orc, ACTIONS.get(done));
            });
  }
}
