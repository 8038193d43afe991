package kindred.benchmarks.worlds;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kindred.benchmarks.Bench;
import kindred.benchmarks.Part;
import kindred.benchmarks.Peer;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.LentWorld;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.pddl.ActionLiterals;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlState;
import kindred.pddl.PddlWorld;
import kindred.pddl.PlanFile;
import kindred.pddl.PlanningTask;
import kindred.pddl.Simulator;
import kindred.report.Table;
import kindred.term.Sentence;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.report.ModelDomain;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The learner in worlds of which it sees no rule. */
public final class BlackBoxBenchmarks {
  private static final double ACCURATE = 95;

  private BlackBoxBenchmarks() {}

  public static List<Part> parts() {
    return List.of(
        new Part("blackbox/scratch", BlackBoxBenchmarks::scratch),
        new Part("blackbox/protocol", BlackBoxBenchmarks::protocol),
        new Part("blackbox/export", BlackBoxBenchmarks::export),
        new Part("blackbox/taxi", TaxiBenchmark::run));
  }

  /** Each problem is scrambled, and learned by one command, which must end within the limits. */
  private static void scratch(Bench bench) throws IOException {
    for (int seed = 1; seed <= bench.seeds(); seed++) {
      for (String size : List.of("small", "medium", "large")) {
        Table table = new Table(size + ", seed " + seed, "won in trial", "CPU s", "MB");
        List<Integer> wins = new ArrayList<>();
        for (Path folder : domainsWith(bench, size)) {
          Path twin = Planning.scrambled(bench, folder.resolve(size + ".pddl"), seed);
          Launch.Result run =
              bench.kindredWithin(bench.seconds(), "learn", twin, "--seed", seed, "--json");
          int win = run.isFinished() ? LearnerBenchmarks.firstWin(run.json()) : 0;
          wins.add(win);
          table.row(folder.getFileName(), win == 0 ? "-" : win, run.cpuSeconds(), run.megabytes());
        }
        System.out.printf(
            "%s%d of %d are won, %d in the first trial%n%n",
            table.text(),
            wins.stream().filter(win -> win > 0).count(),
            wins.size(),
            wins.stream().filter(win -> win == 1).count());
      }
    }
  }

  /** Each small problem is learned from its file, and from {@code game serve}. */
  private static void protocol(Bench bench) throws IOException {
    for (int seed = 1; seed <= bench.seeds(); seed++) {
      Map<String, List<Path>> outcomes = new TreeMap<>();
      for (Path folder : domainsWith(bench, "small")) {
        outcomes
            .computeIfAbsent(
                compared(bench, folder.resolve("small.pddl"), seed), unused -> new ArrayList<>())
            .add(folder.getFileName());
      }
      System.out.println("seed " + seed);
      outcomes.forEach(
          (outcome, domains) ->
              System.out.printf("  %s: %d %s%n", outcome, domains.size(), domains));
    }
  }

  private static String compared(Bench bench, Path problem, int seed) {
    Path twin = Planning.scrambled(bench, problem, seed);
    Set<JsonNode> trials = new HashSet<>();
    for (Object world :
        List.of(twin, "exec:'%s' game serve '%s'".formatted(Bench.project("kindred"), twin))) {
      Launch.Result run =
          bench.kindredWithin(bench.seconds(), "learn", world, "--seed", seed, "--json");
      if (!run.isFinished()) {
        return "not finished";
      }
      trials.add(run.json().path("trials"));
    }
    return trials.size() == 1 ? "the same trials" : "other trials";
  }

  /**
   * Learns each small and medium problem in turn, and tries the exported domain on the large one.
   */
  private static void export(Bench bench) throws IOException {
    Optional<String> downward = bench.peer(Peer.DOWNWARD);
    TransferPipeline pipeline = new TransferPipeline(List.of());
    for (int seed = 1; seed <= bench.seeds(); seed++) {
      List<String> figures =
          List.of("moves", "preconditions: precision", "recall", "effects: precision", "recall");
      Table table =
          new Table(
              Stream.of(List.of("seed " + seed, "predicted %", "LAMA's plan"), figures)
                  .flatMap(List::stream)
                  .toArray(String[]::new));
      List<DescriptiveStatistics> columns =
          figures.stream().map(any -> new DescriptiveStatistics()).toList();
      int accurate = 0;
      int solved = 0;
      for (Path folder : domainsWith(bench, "large")) {
        AtomicInteger moves = new AtomicInteger();
        LearnedGame learned =
            pipeline
                .open(TransferSettings.of(seed))
                .learn(List.of(counted(folder, "small", moves), counted(folder, "medium", moves)));
        Path large = folder.resolve("large.pddl");
        PlanningTask real = Planning.task(large);
        try {
          Path domain =
              bench.write(
                  "learned.pddl", ModelDomain.of(learned, Optional.of(real.declarations())));
          PlanningTask model = PddlFiles.read(Text.read(large), Optional.of(Text.read(domain)));
          double predicted =
              accuracy(real, model, PlanFile.read(Text.read(folder.resolve("large.plan"))));
          Optional<Planning.Attempt> lama =
              downward.isEmpty()
                  ? Optional.empty()
                  : Optional.of(Planning.lama(bench, downward.get(), domain, large));
          accurate += predicted >= ACCURATE ? 1 : 0;
          solved += lama.filter(Planning.Attempt::isWon).isPresent() ? 1 : 0;
          List<Object> row =
              new ArrayList<>(
                  List.of(
                      folder.getFileName(),
                      predicted,
                      lama.map(Planning.Attempt::moves).orElse("")));
          List<Double> values =
              likeness(moves.get(), ActionLiterals.of(real), ActionLiterals.of(model));
          for (int i = 0; i < values.size(); i++) {
            columns.get(i).addValue(values.get(i));
          }
          row.addAll(values);
          table.row(row.toArray());
        } catch (InputException refused) {
          System.out.println(folder.getFileName() + " has no domain: " + refused.getMessage());
        }
      }
      table.row(
          Stream.concat(
                  Stream.of("mean", "", ""), columns.stream().map(DescriptiveStatistics::getMean))
              .toArray());
      System.out.printf(
          "%sOf %d domains, %d predict %.0f%% of the steps, and LAMA's plan is valid in %s. The median is %.0f moves.%n%n",
          table.text(),
          domainsWith(bench, "large").size(),
          accurate,
          ACCURATE,
          downward.isEmpty() ? "-" : solved,
          columns.get(0).getPercentile(50));
    }
  }

  private static List<Double> likeness(double moves, ActionLiterals real, ActionLiterals model) {
    return List.of(
        moves,
        share(model.preconditions(), real.preconditions()),
        share(real.preconditions(), model.preconditions()),
        share(model.effects(), real.effects()),
        share(real.effects(), model.effects()));
  }

  /** Returns the share of some literals that are among others. */
  private static double share(Set<String> some, Set<String> others) {
    return some.stream().mapToInt(literal -> others.contains(literal) ? 1 : 0).average().orElse(1);
  }

  private static List<Path> domainsWith(Bench bench, String size) throws IOException {
    return Bench.list(bench.data("pddl")).stream()
        .filter(folder -> Files.exists(folder.resolve(size + ".pddl")))
        .toList();
  }

  private static Problem counted(Path folder, String size, AtomicInteger moves) {
    PlanningTask task = Planning.task(folder.resolve(size + ".pddl"));
    return new Problem.BlackBox(size, () -> new LentWorld(new PddlWorld(task), moves));
  }

  /**
   * Returns the percentage of a plan's steps whose legal moves and next state are right. After a
   * wrong state, none is.
   */
  private static double accuracy(PlanningTask task, PlanningTask learned, List<Sentence> plan) {
    Simulator real = new Simulator(task);
    Simulator model = new Simulator(learned);
    PddlState state = real.initialState();
    PddlState predicted = model.initialState();
    int right = 0;
    for (Sentence step : plan) {
      Set<?> legal = Set.copyOf(model.legalMoves(predicted));
      if (!legal.contains(step.term())) {
        break;
      }
      boolean isLegalRight = legal.equals(Set.copyOf(real.legalMoves(state)));
      state = real.next(state, step.term());
      predicted = model.next(predicted, step.term());
      if (!Set.copyOf(real.facts(state)).equals(Set.copyOf(model.facts(predicted)))) {
        break;
      }
      right += isLegalRight ? 1 : 0;
    }
    return 100.0 * right / plan.size();
  }
}
