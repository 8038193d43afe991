package kindred.benchmarks.worlds;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import kindred.benchmarks.Bench;
import kindred.benchmarks.support.LentWorld;
import kindred.learner.Supervisor;
import kindred.learner.baseline.Baseline;
import kindred.learner.baseline.QLearning;
import kindred.report.Table;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.world.World;
import kindred.world.protocol.ProgramWorld;

/** Gymnasium's Taxi, through the protocol, beside tabular Q-learning. */
final class TaxiBenchmark {
  private static final int FRESH_EPISODES = 100;
  private static final int MOST_LOSSES = 5;
  private static final int EPISODES_BETWEEN_TESTS = 25;
  private static final int MOST_EPISODES = 20_000;
  private static final double EXPLORATION = 0.1;

  private TaxiBenchmark() {}

  /** Each fresh episode is played with only what the first ones taught. */
  static void run(Bench bench) {
    if (!bench.has("python3")
        || bench.launch("python3", "-c", "import gymnasium; print(1)").run().out().isBlank()) {
      System.out.println(Bench.SKIPPED + "Taxi: python3 has no gymnasium");
      return;
    }
    Table table =
        new Table("seed", "episodes", "moves", "fresh ones won", "Q-learning: episodes", "moves");
    TransferPipeline pipeline = new TransferPipeline(List.of());
    String command = "exec:python3 '" + Bench.project("kb/worlds/serve_gymnasium.py") + "' Taxi";
    try (World taxi = ProgramWorld.start(command)) {
      for (int seed = 1; seed <= bench.seeds(); seed++) {
        AtomicInteger moves = new AtomicInteger();
        LearnedGame learned =
            pipeline.open(TransferSettings.of(seed)).learn(List.of(lent(taxi, moves)));
        long won =
            freshSeeds(seed)
                .mapToObj(
                    fresh ->
                        new TransferSettings(fresh, 1, 1, TransferSettings.MAX_MOVES, line -> {}))
                .map(
                    settings ->
                        pipeline
                            .open(settings)
                            .apply(
                                List.of(learned), lent(taxi, new AtomicInteger()), Supervisor.NONE))
                .filter(applied -> applied.best().isWin())
                .count();
        AtomicInteger theirMoves = new AtomicInteger();
        int episodes = episodesOfQLearning(taxi, theirMoves, seed);
        table.row(
            seed,
            learned.trials().size(),
            moves.get(),
            won,
            episodes < MOST_EPISODES ? episodes : "-",
            theirMoves.get());
      }
    }
    System.out.print(table.text());
  }

  private static Problem lent(World taxi, AtomicInteger moves) {
    return new Problem.BlackBox("Taxi", () -> new LentWorld(taxi, moves));
  }

  private static LongStream freshSeeds(int seed) {
    return new Random(-seed).longs(FRESH_EPISODES);
  }

  private static int episodesOfQLearning(World taxi, AtomicInteger moves, int seed) {
    Random random = new Random(seed);
    QLearning learner = new QLearning(random, EXPLORATION);
    int episodes = 0;
    while (episodes < MOST_EPISODES && !passes(taxi, learner, seed)) {
      for (int end = episodes + EPISODES_BETWEEN_TESTS; episodes < end; episodes++) {
        Baseline.attempt(new LentWorld(taxi, moves), learner, random.nextLong());
      }
    }
    return episodes;
  }

  private static boolean passes(World taxi, QLearning learner, int seed) {
    return freshSeeds(seed)
        .filter(fresh -> !Baseline.attempt(taxi, learner.greedy(), fresh).won())
        .skip(MOST_LOSSES)
        .findFirst()
        .isEmpty();
  }
}
