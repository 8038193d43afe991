package kindred.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.experiment.Estimate;
import kindred.induction.Confusion;
import kindred.induction.Foil;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.formats.TaskFiles;
import kindred.io.AtomicFiles;
import kindred.prolog.Notation;
import kindred.report.Table;
import kindred.term.Atom;

/** FOIL's accuracy, and its speed beside Quinlan's FOIL 6.4. */
final class InductionBenchmarks {
  private static final Foil FOIL =
      new Foil(new Settings(Map.of(), 1, Runtime.getRuntime().availableProcessors(), false));
  private static final Pattern SUMMARY = Pattern.compile("Summary: (\\d+) error");
  private static final int FOLDS = 5;
  private static final List<Integer> RECURSION_SEEDS = List.of(2, 3);

  private InductionBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("induction/accuracy", InductionBenchmarks::accuracy),
        new Part("induction/validate", InductionBenchmarks::validate),
        new Part("induction/recursion", InductionBenchmarks::recursion),
        new Part("induction/speed", InductionBenchmarks::speed),
        new Part("induction/scale", InductionScale::measure));
  }

  private static void accuracy(Bench bench) throws IOException {
    tabulate(
        bench,
        "test (%)",
        folder -> {
          Optional<Path> test = Optional.of(folder.resolve("test"));
          return FOIL.learn(TaskFiles.read(folder.resolve("train.b"), List.of(), test))
              .get(0)
              .test();
        });
    Path credit = bench.data("ilp/foil/crx.d");
    Confusion ours = FOIL.learn(TaskFiles.read(credit)).get(0).test();
    Table table = new Table("crx.d", "test (%)").row("Kindred", 100 * ours.accuracy());
    bench
        .peer(Peer.FOIL6)
        .map(program -> errors(bench.launch(program).reading(credit).run()))
        .ifPresent(errors -> table.row("FOIL 6.4", 100 - 100.0 * errors / ours.total()));
    System.out.print(table.text());
  }

  /** Learns twelve recursive tasks from random examples, and has SWI-Prolog run the results. */
  private static void recursion(Bench bench) throws IOException {
    if (!bench.has("swipl")) {
      return;
    }
    Path driver = Bench.project("benchmarks/recursion/driver.pl");
    Table table = new Table("seed", "task", "right of 200", "CPU (s)", "MB");
    for (int seed : RECURSION_SEEDS) {
      Path tasks = bench.file("seed-" + seed);
      String write = "write_tasks(%s, %d)".formatted(quoted(tasks), seed);
      bench
          .launch(
              "swipl",
              "-g",
              write,
              "-t",
              "halt",
              driver,
              driver.resolveSibling("background.pl"),
              driver.resolveSibling("tasks.pl"))
          .run();
      for (Path task : Bench.list(tasks)) {
        Launch.Result learned = bench.kindred("induce", task, "--time-limit", 60, "--threads", 1);
        AtomicFiles.write(task.resolve("learned.pl"), learned.out());
        String right =
            bench
                .launch("swipl", "-g", "score(" + quoted(task) + ")", "-t", "halt", driver)
                .run()
                .lastLine();
        table.row(seed, task.getFileName(), right, learned.cpuSeconds(), learned.megabytes());
      }
    }
    System.out.print(table.text());
  }

  private static String quoted(Path path) {
    return Notation.STANDARD.print(new Atom(path.toString()));
  }

  /** Cross-validates the settings that are given, on the training parts alone. */
  private static void validate(Bench bench) throws IOException {
    if (bench.settings().isEmpty()) {
      System.out.println(Bench.SKIPPED + "it all: it is for tuning, and needs a --setting");
      return;
    }
    Settings settings = Settings.DEFAULT;
    for (String choice : bench.settings()) {
      String[] parts = choice.toUpperCase(Locale.ROOT).replace('-', '_').split("=", 2);
      settings = settings.with(Setting.valueOf(parts[0]), Double.parseDouble(parts[1]));
    }
    Foil foil = new Foil(settings);
    tabulate(
        bench,
        FOLDS + "-fold (%)",
        folder ->
            foil.crossValidate(TaskFiles.read(folder.resolve("train.b")), FOLDS).stream()
                .reduce(Confusion.NONE, Confusion::plus));
  }

  private static void tabulate(Bench bench, String heading, Function<Path, Confusion> measure)
      throws IOException {
    Table table = new Table("task", heading, "seconds");
    List<Double> accuracies = new ArrayList<>();
    for (Path folder : Bench.list(bench.data("ilp/splits"))) {
      long started = System.nanoTime();
      double accuracy = 100 * measure.apply(folder).accuracy();
      accuracies.add(accuracy);
      table.row(folder.getFileName(), accuracy, Clock.secondsSince(started));
    }
    System.out.println(table.row("mean", Estimate.of(accuracies).mean(), "").text());
  }

  /** Times are medians by the clock. Types that are marked unordered rule recursion out. */
  private static void speed(Bench bench) throws IOException {
    Path task = bench.data("ilp/foil/krk-30k.d");
    Path unordered =
        bench.write("unordered.d", Files.readString(task).replaceAll("(?m)^(\\S+: 0,)", "#$1"));
    Table table = new Table("krk-30k.d", "whole process (s)", "no recursion (s)", "test errors");
    double whole = Clock.median(5, () -> bench.kindred("induce", task).seconds());
    double warm =
        Clock.median(25, () -> Clock.seconds(() -> FOIL.learn(TaskFiles.read(unordered))));
    table.row("Kindred", whole, warm, FOIL.learn(TaskFiles.read(task)).get(0).test().errors());
    bench
        .peer(Peer.FOIL6)
        .ifPresent(
            program -> {
              Launch.Result theirs = bench.launch(program).reading(task).run();
              double plain =
                  Clock.median(5, () -> bench.launch(program).reading(unordered).run().seconds());
              table.row("FOIL 6.4", theirs.seconds(), plain, errors(theirs));
              table.row("times as fast", theirs.seconds() / whole, plain / warm, "");
            });
    System.out.print(table.text());
  }

  private static int errors(Launch.Result foil6) {
    Matcher summary = SUMMARY.matcher(foil6.out());
    if (!summary.find()) {
      throw new IllegalStateException("FOIL 6.4 printed no summary of its tests");
    }
    return Integer.parseInt(summary.group(1));
  }
}
