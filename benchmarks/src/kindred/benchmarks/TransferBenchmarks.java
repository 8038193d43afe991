package kindred.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import kindred.benchmarks.support.Launch;
import kindred.report.Table;
import kindred.transfer.experiment.Scenario;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Transfer on the paper's scenarios and on generated ones, each with its controls. */
final class TransferBenchmarks {
  /** The learner was tuned on the suites of seeds 1 to 3. */
  static final int SUITE_SEED = 2027;

  private static final int SEEDS = 5;
  private static final int SEARCH_BUDGET = 100_000;

  private TransferBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("transfer/full", b -> experiment(b, papers(b))),
        new Part("transfer/renamed", b -> experiment(b, papers(b), "--control", "renamed")),
        new Part("transfer/paper", b -> experiment(b, papers(b), "--preset", "paper")),
        new Part(
            "transfer/paper-unrelated",
            b -> experiment(b, papers(b), "--preset", "paper", "--control", "unrelated")),
        new Part("transfer/standard", b -> experiment(b, suite(b, "standard"))),
        new Part("transfer/hard", b -> experiment(b, suite(b, "hard"))),
        new Part(
            "transfer/hard-unrelated",
            b -> experiment(b, suite(b, "hard"), "--control", "unrelated")),
        new Part("transfer/search", TransferBenchmarks::search),
        new Part("transfer/retrieval", SourceRetrieval::measure),
        new Part("transfer/speed", TransferBenchmarks::speed),
        new Part("transfer/scale", TransferScale::measure));
  }

  private static Path papers(Bench bench) {
    return bench.data("transfer/scenarios.tsv");
  }

  private static Path suite(Bench bench, String name) {
    bench.kindred("game", "generate", name, "--seed", SUITE_SEED, "--out", bench.file("games"));
    return bench.file("games/scenarios.tsv");
  }

  private static void experiment(Bench bench, Path table, String... options) {
    bench
        .kindred(
            "experiment", table, "--seeds", SEEDS, "--out", bench.file("runs"), List.of(options))
        .print();
  }

  /** How many states search needs for the hard targets, with the rules in hand. */
  private static void search(Bench bench) {
    Table table = new Table("target", "score", "states");
    for (Scenario scenario : Scenario.readTable(suite(bench, "hard"))) {
      JsonNode found =
          bench
              .kindred("game", "solve", scenario.target(), "--budget", SEARCH_BUDGET, "--json")
              .json();
      table.row(scenario.name(), found.path("score").asInt(), found.path("states").asInt());
    }
    System.out.print(table.text());
  }

  /** The time of one whole {@code transfer} command, on each of the paper's scenarios. */
  private static void speed(Bench bench) {
    Table table = new Table("scenario", "seconds", "CPU seconds");
    DescriptiveStatistics clock = new DescriptiveStatistics();
    DescriptiveStatistics cpu = new DescriptiveStatistics();
    for (Scenario scenario : Scenario.readTable(papers(bench))) {
      Launch.Result run = bench.kindred("transfer", scenario.sources(), scenario.target());
      table.row(scenario.name(), run.seconds(), run.cpuSeconds());
      clock.addValue(run.seconds());
      cpu.addValue(run.cpuSeconds());
    }
    table.row("least", clock.getMin(), cpu.getMin());
    table.row("median", clock.getPercentile(50), cpu.getPercentile(50));
    System.out.print(table.row("most", clock.getMax(), cpu.getMax()).text());
  }
}
