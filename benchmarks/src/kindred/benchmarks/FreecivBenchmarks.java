package kindred.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kindred.benchmarks.support.Launch;

/** Near transfer between cities, the model against the server, and how both commands grow. */
final class FreecivBenchmarks {
  private FreecivBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("freeciv/experiment", b -> experiment(b).print()),
        new Part("freeciv/many", b -> experiment(b, "--pairs", 10_000, "--games", 1).print()),
        new Part("freeciv/paper", b -> experiment(b, "--preset", "paper", "--games", 1).print()),
        new Part("freeciv/fixed", b -> experiment(b, "--review", 0, "--games", 1).print()),
        new Part("freeciv/server", FreecivBenchmarks::server),
        new Part("freeciv/scale", FreecivBenchmarks::scale));
  }

  private static Launch.Result experiment(Bench bench, Object... options) {
    return bench.kindred("freeciv", "experiment", List.of(options));
  }

  private static void server(Bench bench) {
    if (bench.has("freeciv-server")) {
      bench.kindred("freeciv", "check", "--cities", 30).print();
      experiment(bench, "--server").print();
    }
  }

  private static void scale(Bench bench) {
    new Growth()
        .measure("freeciv experiment: pairs", 20, pairs -> experiment(bench, "--pairs", pairs))
        .measure("freeciv play: cities in the library", 2, cities -> play(bench, cities));
  }

  private static Launch.Result play(Bench bench, int cities) {
    List<Object> libraries = new ArrayList<>();
    for (int seed = 1; seed <= cities; seed++) {
      Path saved = bench.file(seed + ".cases");
      bench.kindred("freeciv", "play", "--seed", seed, "--study", "--save", saved);
      libraries.addAll(List.of("--library", saved));
    }
    return bench.kindred("freeciv", "play", "--seed", 0, libraries);
  }
}
