package kindred.benchmarks;

import java.nio.file.Path;
import java.util.List;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.Repeated;
import kindred.io.Text;
import kindred.transfer.experiment.Scenario;

/**
 * How learning and transfer grow with the map, the rules, the sources, the library and the table.
 */
final class TransferScale {
  /** Rules that have no bearing on the goal: a lamp that the avatar lights by passing it. */
  private static final String LAMP =
      """
      (init (dark# 1))
      (<= passing# (destination %d %d))
      (<= (next (lit# ?n)) (true (dark# ?n)) passing#)
      (<= (next (lit# ?n)) (true (lit# ?n)))
      (<= (next (dark# ?n)) (true (dark# ?n)) (not passing#))""";

  private static final int RULES_A_LAMP = 4;
  private static final int RULES_OF_THE_GAME = 40;

  private final Bench bench;

  private TransferScale(Bench bench) {
    this.bench = bench;
  }

  static void measure(Bench bench) {
    TransferScale scale = new TransferScale(bench);
    new Growth()
        .measure("transfer: cells of the target", 90, scale::map)
        .measure("transfer: rules of source and target", RULES_OF_THE_GAME, scale::rules)
        .measure("transfer: sources", 2, scale::sources)
        .measure("transfer --library: saved games", 50, scale::library)
        .measure("experiment: scenarios", 4, scale::table);
  }

  private Launch.Result map(int cells) {
    Scenario scenario = generate("map" + cells, "rogue", "--size", (int) Math.sqrt(cells)).get(0);
    return bench.kindred("transfer", scenario.sources(), scenario.target());
  }

  private Launch.Result rules(int count) {
    String lamps =
        Repeated.lines(
            (count - RULES_OF_THE_GAME) / RULES_A_LAMP,
            i -> LAMP.formatted(1 + i % 7, 1 + i / 7 % 5).replace("#", String.valueOf(i)));
    String game = Text.read(Bench.project("kb/games/escape-source.kif")).content() + lamps;
    Path file = bench.write("rules" + count + ".kif", game);
    return bench.kindred("transfer", file, file);
  }

  private Launch.Result sources(int count) {
    List<Scenario> scenarios = generate("sources" + count, "escape", "--count", count);
    return bench.kindred(
        "transfer", scenarios.stream().map(Scenario::sources).toList(), scenarios.get(0).target());
  }

  private Launch.Result library(int count) {
    List<String> families = List.of("escape", "wargame", "rogue");
    for (int i = 0; i < families.size(); i++) {
      Path saved = bench.file(families.get(i) + ".learned");
      bench.kindred("learn", "kb/games/" + families.get(i) + "-source.kif", "--save", saved);
      for (int copy = i; copy < count; copy += families.size()) {
        bench.write("library" + count + "/" + copy + ".learned", Text.read(saved).content());
      }
    }
    return bench.kindred(
        "transfer", "--library", bench.file("library" + count), "kb/games/escape-target.kif");
  }

  private Launch.Result table(int count) {
    generate("table" + count, "escape", "--count", count);
    return bench.kindred("experiment", bench.file("table" + count + "/scenarios.tsv"));
  }

  private List<Scenario> generate(String folder, String family, String option, int value) {
    bench.kindred(
        "game",
        "generate",
        family,
        List.of("--type", "V", "--seed", TransferBenchmarks.SUITE_SEED),
        List.of(option, value, "--out", bench.file(folder)));
    return Scenario.readTable(bench.file(folder + "/scenarios.tsv"));
  }
}
