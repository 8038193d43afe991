package kindred.benchmarks.worlds;

import static kindred.term.Terms.term;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.analysis.world.GdlWorld;
import kindred.benchmarks.Bench;
import kindred.benchmarks.Part;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.datalog.FactIndex;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.learner.Trial;
import kindred.learner.model.Observation;
import kindred.learner.model.TransitionModel;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.report.Table;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.report.ModelProgram;
import kindred.world.Percept;
import kindred.world.World;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** The learner from scratch, on worlds that were not written for it. */
public final class LearnerBenchmarks {
  private static final int WORLD_SEEDS = 5;
  private static final int RANDOM_MOVES = 300;
  private static final int SPEED_SECONDS = 2;

  /** Every third puzzle was set aside while the learner was written. */
  private static final int SET_ASIDE = 3;

  private LearnerBenchmarks() {}

  public static List<Part> parts() {
    return List.of(
        new Part("learner/puzzles", LearnerBenchmarks::puzzles),
        new Part("learner/worlds", LearnerBenchmarks::worlds),
        new Part("learner/imagination", LearnerBenchmarks::imagination));
  }

  /** Each puzzle is learned by one command, and its exported model is then run on random moves. */
  private static void puzzles(Bench bench) throws IOException {
    List<String> rows = Files.readAllLines(bench.data("gdl/puzzles.tsv"));
    Table table =
        new Table("puzzle", "part", "first win", "mastered", "predicted %", "seconds", "MB");
    Map<String, Figures> parts = new TreeMap<>();
    for (int i = 1; i < rows.size(); i++) {
      List<String> cells = List.of(rows.get(i).split("\t", -1));
      Path game = bench.data(cells.get(1));
      Launch.Result run =
          bench.kindred("learn", game, "--json", "--export", bench.file(cells.get(0) + ".pl"));
      boolean mastered = run.json().path("mastered").asBoolean();
      double predicted = mastered ? accuracy(game, bench.file(cells.get(0) + ".pl")) : 0;
      String part = i % SET_ASIDE == 0 ? "set aside" : "tuned on";
      int win = firstWin(run.json());
      table.row(
          cells.get(0),
          part,
          win == 0 ? "-" : win,
          mastered,
          mastered ? predicted : "-",
          run.seconds(),
          run.megabytes());
      Stream.of(part, "all")
          .forEach(
              name ->
                  parts
                      .computeIfAbsent(name, unused -> new Figures())
                      .add(win, mastered, predicted, run));
    }
    Table summary =
        new Table(
            "part",
            "puzzles",
            "won",
            "mastered",
            "median first win",
            "median predicted %",
            "median s",
            "most s",
            "most MB");
    parts.forEach((name, figures) -> summary.row(figures.row(name)));
    System.out.print(table.text() + "\n" + summary.text());
  }

  /** What is counted of some puzzles. */
  private static final class Figures {
    private final DescriptiveStatistics wins = new DescriptiveStatistics();
    private final DescriptiveStatistics predictions = new DescriptiveStatistics();
    private final DescriptiveStatistics seconds = new DescriptiveStatistics();
    private long megabytes;

    void add(int win, boolean mastered, double predicted, Launch.Result run) {
      if (win > 0) {
        wins.addValue(win);
      }
      if (mastered) {
        predictions.addValue(predicted);
      }
      seconds.addValue(run.seconds());
      megabytes = Math.max(megabytes, run.megabytes());
    }

    Object[] row(String name) {
      return new Object[] {
        name,
        seconds.getN(),
        wins.getN(),
        predictions.getN(),
        wins.getPercentile(50),
        predictions.getPercentile(50),
        seconds.getPercentile(50),
        seconds.getMax(),
        megabytes
      };
    }
  }

  static int firstWin(JsonNode learned) {
    return learned.path("trials").findValuesAsText("ending").indexOf("won") + 1;
  }

  /** Returns the percentage of random moves whose next state an exported model predicts exactly. */
  private static double accuracy(Path game, Path model) {
    Prolog prolog =
        Rulebase.of(List.of(), List.of(Theory.read(Text.read(model))), List.of()).open();
    World world = GdlWorld.blackBox(Game.read(Text.read(game)));
    Random random = new Random(1);
    Percept now = world.reset(1);
    int right = 0;
    for (int i = 0; i < RANDOM_MOVES; i++) {
      now = now.terminal() || now.legal().isEmpty() ? world.reset(1) : now;
      Term move = now.legal().get(random.nextInt(now.legal().size()));
      Term goal = term("next_state", Terms.list(now.facts()), move, new Var("Next"));
      now = world.step(move);
      Set<Term> predicted =
          Set.copyOf(
              prolog.first(goal).flatMap(answer -> Terms.items(answer.arg(2))).orElse(List.of()));
      right += predicted.equals(Set.copyOf(now.facts())) ? 1 : 0;
    }
    return 100.0 * right / RANDOM_MOVES;
  }

  private static void worlds(Bench bench) throws IOException {
    TransferPipeline pipeline = new TransferPipeline(List.of());
    Table table = new Table("game", "first win on each seed", "mastered");
    for (Path file : Bench.list(bench.data("worlds"))) {
      if (file.toString().endsWith(".kif")) {
        List<LearnedGame> runs =
            IntStream.rangeClosed(1, WORLD_SEEDS)
                .mapToObj(seed -> pipeline.open(TransferSettings.of(seed)).source(Text.read(file)))
                .toList();
        String wins =
            runs.stream()
                .map(run -> run.trials().stream().map(Trial::isWin).toList().indexOf(true))
                .map(place -> place < 0 ? "-" : String.valueOf(place + 1))
                .collect(Collectors.joining(" "));
        table.row(file.getFileName(), wins, runs.stream().filter(LearnedGame::isMastered).count());
      }
    }
    System.out.print(table.text());
  }

  /**
   * Moves a second in a learned model: compiled, as the planner has it, and as its exported
   * program.
   */
  private static void imagination(Bench bench) {
    Table table = new Table("game", "compiled", "in Prolog");
    for (String name : List.of("towers", "jugs", "wargame-source", "escape-source")) {
      LearnedGame learned =
          new TransferPipeline(List.of())
              .open(TransferSettings.of(1))
              .source(Text.bundled("kb/games/" + name + ".kif"));
      TransitionModel model = learned.learner().orElseThrow().imagination().model();
      Prolog prolog =
          Rulebase.of(
                  List.of(),
                  List.of(Theory.read(new Text(name, ModelProgram.of(learned)))),
                  List.of())
              .open();
      List<Observation> moves = model.experience().observations();
      Function<Observation, Term> goal =
          seen ->
              learned
                  .world()
                  .reveal(
                      term(
                          "next_state",
                          Terms.list(model.table().terms(seen.before().facts())),
                          model.table().term(seen.move()),
                          new Var("Next")));
      table.row(
          name,
          rate(
              moves,
              seen -> model.predict(new FactIndex(model.table(), seen.before()), seen.move())),
          rate(moves.stream().map(goal).toList(), prolog::first));
    }
    System.out.print(table.text());
  }

  /** Returns how many inputs a second some work takes, in the second of two spells. */
  private static <T> long rate(List<T> inputs, Consumer<T> work) {
    long count = 0;
    for (int spell = 0; spell < 2; spell++) {
      count = 0;
      for (long started = System.nanoTime();
          Clock.secondsSince(started) < SPEED_SECONDS;
          count += inputs.size()) {
        inputs.forEach(work);
      }
    }
    return count / SPEED_SECONDS;
  }
}
