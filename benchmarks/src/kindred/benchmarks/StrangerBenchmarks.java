package kindred.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.ScrambledWorld;
import kindred.io.AtomicFiles;
import kindred.learner.Supervisor;
import kindred.learner.Trial;
import kindred.learner.outline.Forms;
import kindred.learner.strategy.Strategy;
import kindred.report.Table;
import kindred.term.Term;
import kindred.transfer.Application;
import kindred.transfer.LearnedGame;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferPipeline.Session;
import kindred.transfer.TransferSettings;
import kindred.transfer.experiment.Scenario;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.library.SourceLibrary;
import kindred.transfer.mapping.Analogy;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** Transfer between worlds that others wrote, with each source and target scrambled apart. */
final class StrangerBenchmarks {
  private static final int SEEDS = 5;

  /** A target is given so many seconds of CPU time in each condition. */
  private static final int SECONDS = 20;

  private record Pair(String name, Path source, Path target) {
    /** Tells whether this has the source or the target of another. */
    boolean has(Pair other) {
      return source.equals(other.source) || target.equals(other.target);
    }

    /** A game and a domain may have one name. */
    String title() {
      return name + (source.toString().endsWith(".pddl") ? "-pddl" : "-gdl");
    }
  }

  /** A scrambled world, and what was learned of it. */
  private record Source(ScrambledWorld world, LearnedGame learned) {}

  private final TransferPipeline pipeline = new TransferPipeline(List.of());

  private final Bench bench;

  private StrangerBenchmarks(Bench bench) {
    this.bench = bench;
  }

  static List<Part> parts() {
    return List.of(
        new Part("transfer/twins", b -> new StrangerBenchmarks(b).twins()),
        new Part("transfer/larger", b -> new StrangerBenchmarks(b).compare(larger(b))),
        new Part("transfer/worlds", b -> new StrangerBenchmarks(b).compare(table(b, "worlds"))),
        new Part("transfer/domains", b -> new StrangerBenchmarks(b).compare(table(b, "pddl"))),
        new Part(
            "transfer/guises",
            b ->
                new StrangerBenchmarks(b)
                    .compare(table(Bench.project("benchmarks/guises/scenarios.tsv")))),
        new Part(
            "transfer/aside",
            b ->
                new StrangerBenchmarks(b)
                    .compare(table(Bench.project("benchmarks/guises/aside.tsv")))),
        new Part("transfer/formats", b -> new StrangerBenchmarks(b).compare(formats(b))),
        new Part("transfer/strangers", b -> new StrangerBenchmarks(b).compare(unrelated(b))),
        new Part("transfer/library", b -> new StrangerBenchmarks(b).library()));
  }

  private static List<Pair> table(Bench bench, String folder) {
    return table(bench.data(folder + "/scenarios.tsv"));
  }

  private static List<Pair> table(Path file) {
    return Scenario.readTable(file).stream()
        .map(row -> new Pair(row.name(), row.sources().get(0).path(), row.target().path()))
        .toList();
  }

  private static List<Pair> larger(Bench bench) throws IOException {
    return Bench.list(bench.data("pddl")).stream()
        .filter(Files::isDirectory)
        .map(
            folder ->
                new Pair(
                    folder.getFileName().toString(),
                    folder.resolve("small.pddl"),
                    folder.resolve("medium.pddl")))
        .toList();
  }

  private static List<Pair> formats(Bench bench) {
    return List.of(
        new Pair(
            "hanoi",
            bench.data("pddl/hanoi/small.pddl"),
            bench.data("gdl/games/hanoi_6_disks.kif")),
        new Pair(
            "n-puzzle",
            bench.data("pddl/n-puzzle/small.pddl"),
            bench.data("gdl/games/3puzzle.kif")));
  }

  /**
   * Gives each game the source of a scenario half its table away, and each problem a domain that is
   * in none.
   */
  private static List<Pair> unrelated(Bench bench) throws IOException {
    List<Pair> games = table(bench, "worlds");
    List<Pair> problems = table(bench, "pddl");
    List<Pair> others =
        larger(bench).stream()
            .filter(domain -> problems.stream().noneMatch(pair -> pair.has(domain)))
            .toList();
    return Stream.concat(
            withSources(games, games, games.size() / 2), withSources(problems, others, 0))
        .toList();
  }

  private static Stream<Pair> withSources(List<Pair> pairs, List<Pair> others, int offset) {
    return IntStream.range(0, pairs.size())
        .mapToObj(
            i ->
                new Pair(
                    pairs.get(i).name(),
                    others.get((i + offset) % others.size()).source(),
                    pairs.get(i).target()));
  }

  private Session session(long seed, int trials) {
    return pipeline.open(
        new TransferSettings(
            seed, trials, TransferSettings.TRIALS, TransferSettings.MAX_MOVES, line -> {}));
  }

  /** Scrambles a source apart from the target of the same seed, and learns it. */
  private Source source(Pair pair, long seed) {
    ScrambledWorld world =
        ScrambledWorld.of(pair.source(), -seed, bench.file(pair.title() + "-source-" + seed));
    return new Source(
        world, session(seed, TransferSettings.TRIALS).learn(List.of(world.problem())));
  }

  private ScrambledWorld target(Pair pair, long seed) {
    return ScrambledWorld.of(pair.target(), seed, bench.file(pair.name() + "-" + seed));
  }

  private void compare(List<Pair> pairs) {
    Tally all = new Tally();
    Table table =
        new Table(
            "pair",
            "runs",
            "first",
            "first +",
            "surprises",
            "surprises +",
            "by a method",
            "with steps",
            "mapped %");
    DescriptiveStatistics mapping = new DescriptiveStatistics();
    for (Pair pair : pairs) {
      Tally own = new Tally();
      for (long seed = 1; seed <= SEEDS; seed++) {
        Source source = source(pair, seed);
        List<LearnedGame> sources = List.of(source.learned());
        ScrambledWorld target = target(pair, seed);
        mapping.addValue(
            Clock.seconds(() -> session(1, 1).apply(sources, target.problem(), within(0))));
        Application without =
            session(seed, TransferSettings.TRIALS)
                .apply(List.of(), target.problem(), within(SECONDS));
        Application with =
            session(seed, TransferSettings.TRIALS)
                .apply(sources, target.problem(), within(SECONDS));
        for (Tally tally : List.of(own, all)) {
          tally.addWithout(without.target().trials());
          tally.addWith(with.target());
          tally.mark(with.analogies().get(0), source, target);
        }
      }
      own.addRow(pair.name(), table);
    }
    all.addRow("all", table);
    System.out.print(table.text());
    System.out.printf(
        "Analysis and mapping take %.2f s at the median, and at most %.2f s.%n",
        mapping.getPercentile(50), mapping.getMax());
  }

  private static Supervisor within(int seconds) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long end = threads.getCurrentThreadCpuTime() + Duration.ofSeconds(seconds).toNanos();

    return new Supervisor() {
      private int calls;
      private boolean isLate;

      @Override
      public boolean isStopped() {
        isLate |= calls++ % 64 == 0 && threads.getCurrentThreadCpuTime() >= end;
        return isLate;
      }
    };
  }

  /** Plays one trial of each mastered game's twin. */
  private void twins() throws IOException {
    Stream<Path> puzzles =
        Files.readAllLines(bench.data("gdl/puzzles.tsv")).stream()
            .skip(1)
            .map(row -> bench.data(row.split("\t", -1)[1]));
    Stream<Path> worlds =
        Bench.list(bench.data("worlds")).stream().filter(file -> file.toString().endsWith(".kif"));
    Tally all = new Tally();
    Table table = new Table("game", "runs", "first +", "surprises +", "mapped %");
    for (Path game : Stream.concat(worlds, puzzles).toList()) {
      Tally own = new Tally();
      Pair pair = new Pair(game.getFileName().toString(), game, game);
      for (long seed = 1; seed <= SEEDS; seed++) {
        Source source = source(pair, seed);
        if (source.learned().isMastered()) {
          ScrambledWorld target = target(pair, seed);
          Application applied =
              session(seed, 1).apply(List.of(source.learned()), target.problem(), within(SECONDS));
          for (Tally tally : List.of(own, all)) {
            tally.addWith(applied.target());
            tally.mark(applied.analogies().get(0), source, target);
          }
        }
      }
      table.row(game.getFileName(), own.runs, own.firstWith, own.surprisesWith, own.mapped());
    }
    System.out.print(
        table.row("all", all.runs, all.firstWith, all.surprisesWith, all.mapped()).text());
  }

  /**
   * Saves every source in one library, and asks it for each target's own, or that of its scenario.
   */
  private void library() throws IOException {
    List<Pair> pairs =
        Stream.concat(table(bench, "worlds").stream(), larger(bench).stream()).toList();
    for (Pair pair : pairs) {
      AtomicFiles.write(
          bench.file("library/" + pair.title()), LearnedGameFile.write(source(pair, 1).learned()));
    }
    SourceLibrary library = SourceLibrary.read(bench.file("library"), System.out::println);
    Table table = new Table("target", "right source first", "others");
    long total = 0;
    for (Pair pair : pairs) {
      String own = pair.title();
      List<Path> paired =
          table(bench, "pddl").stream()
              .filter(row -> row.target().equals(pair.target()))
              .map(Pair::source)
              .toList();
      List<String> right =
          pairs.stream()
              .filter(other -> other.equals(pair) || paired.contains(other.source()))
              .map(Pair::title)
              .toList();
      List<String> found =
          LongStream.rangeClosed(1, SEEDS)
              .mapToObj(
                  seed ->
                      session(seed, 1)
                          .retrieve(
                              library,
                              target(new Pair(own, pair.source(), pair.target()), seed).problem()))
              .map(
                  chosen ->
                      chosen.isEmpty()
                          ? "none"
                          : Path.of(chosen.get(0).saved().name()).getFileName().toString())
              .toList();
      long count = found.stream().filter(right::contains).count();
      total += count;
      table.row(
          own,
          count,
          found.stream()
              .filter(name -> !name.equals(own))
              .distinct()
              .collect(Collectors.joining(" ")));
    }
    System.out.print(table.row("all, of " + SEEDS * pairs.size(), total, "").text());
  }

  /** What is counted of some runs. */
  private static final class Tally {
    int runs;
    int firstWithout;
    int firstWith;
    int surprisesWithout;
    int surprisesWith;
    int byMethod;
    int bySteps;
    int forms;
    int rightlyMapped;

    void addWithout(List<Trial> trials) {
      firstWithout += trials.get(0).isWin() ? 1 : 0;
      surprisesWithout += trials.stream().mapToInt(Trial::surprises).sum();
    }

    /**
     * Counts the wins in which a carried method was followed, and those in which it had steps of
     * its own.
     */
    void addWith(LearnedGame played) {
      runs++;
      firstWith += played.trials().get(0).isWin() ? 1 : 0;
      surprisesWith += played.trials().stream().mapToInt(Trial::surprises).sum();
      List<Term> followed =
          played.learner().orElseThrow().confirmed().stream().filter(Strategy::isMethod).toList();
      byMethod += followed.isEmpty() ? 0 : 1;
      bySteps += followed.stream().anyMatch(Strategy::hasOwnSteps) ? 1 : 0;
    }

    /**
     * Counts the source's predicates and moves that the target has too, and those paired with
     * themselves.
     */
    void mark(Analogy analogy, Source from, ScrambledWorld target) {
      LearnedGame learned = from.learned();
      ScrambledWorld source = from.world();
      Set<String> names =
          learned.outline().stream()
              .filter(fact -> fact.is("declared", 1))
              .map(
                  fact -> source.original(learned.world().reveal(Forms.symbol(fact.arg(0))).name()))
              .filter(target.originals()::containsValue)
              .collect(Collectors.toSet());
      forms += names.size();
      rightlyMapped +=
          (int)
              analogy.pairs().stream()
                  .filter(
                      pair -> source.original(pair.source()).equals(target.original(pair.target())))
                  .map(pair -> source.original(pair.source()))
                  .distinct()
                  .filter(names::contains)
                  .count();
    }

    Object mapped() {
      return forms == 0 ? "-" : Math.round(100.0 * rightlyMapped / forms);
    }

    void addRow(String name, Table table) {
      table.row(
          name,
          runs,
          firstWithout,
          firstWith,
          surprisesWithout,
          surprisesWith,
          byMethod,
          bySteps,
          mapped());
    }
  }
}
