package kindred.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.generator.Family;
import kindred.generator.Generator;
import kindred.generator.Order;
import kindred.io.AtomicFiles;
import kindred.io.Output;
import kindred.io.Text;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.experiment.Scenario;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.library.SourceLibrary;

/**
 * Saves 50 generated games as a library, and counts the targets of other scenarios for which the
 * sources retrieved teach just the ideas that win them.
 */
final class SourceRetrieval {
  private static final int LIBRARY_SIZE = 50;

  private final TransferPipeline pipeline = new TransferPipeline(List.of());
  private final Map<String, Set<String>> ideasTaught = new HashMap<>();

  private SourceRetrieval() {}

  static void measure(Bench bench) {
    long seed = TransferBenchmarks.SUITE_SEED;
    SourceRetrieval retrieval = new SourceRetrieval();
    SourceLibrary sources =
        retrieval.stock(
            generate("V", false, 17, seed, bench.file("sources")), bench.file("library"));
    retrieval.score(
        "standard", sources, generate(Order.TYPES, false, 2, seed + 1, bench.file("standard")));
    retrieval.score("hard", sources, generate(Order.TYPES, true, 2, seed + 1, bench.file("hard")));
  }

  private static List<Scenario> generate(
      String types, boolean isHard, int copies, long seed, Path folder) {
    List<Order> orders = new ArrayList<>();
    for (Family family : Family.values()) {
      types
          .chars()
          .forEach(
              type -> orders.add(new Order(family, (char) type, 0, 0, isHard, Optional.empty())));
    }
    Generator.write(orders, copies, seed, folder, Output.ofSession());
    return Scenario.readTable(folder.resolve(Generator.TABLE));
  }

  private SourceLibrary stock(List<Scenario> scenarios, Path library) {
    for (Scenario scenario : scenarios.subList(0, LIBRARY_SIZE)) {
      Path saved = library.resolve(scenario.name() + ".learned");
      AtomicFiles.write(
          saved,
          LearnedGameFile.write(
              pipeline
                  .open(TransferSettings.of(1))
                  .source(Text.read(scenario.sources().get(0).path()))));
      ideasTaught.put(saved.toString(), scenario.strategy());
    }
    return SourceLibrary.read(library, System.out::println);
  }

  private void score(String suite, SourceLibrary sources, List<Scenario> scenarios) {
    int right = 0;
    for (Scenario scenario : scenarios) {
      List<String> ideas =
          pipeline
              .open(TransferSettings.of(1))
              .retrieve(sources, Problem.Opener.DEFAULT.read(Text.read(scenario.target().path())))
              .stream()
              .flatMap(choice -> ideasTaught.getOrDefault(choice.saved().name(), Set.of()).stream())
              .toList();
      if (Set.copyOf(ideas).equals(scenario.strategy())) {
        right++;
      } else {
        System.out.println(
            "  " + scenario.name() + " needs " + scenario.strategy() + ", got " + ideas);
      }
    }
    System.out.println(suite + ": " + right + " of " + scenarios.size() + " targets");
  }
}
