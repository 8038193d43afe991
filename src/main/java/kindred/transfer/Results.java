package kindred.transfer;

import static j2html.TagCreator.p;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.experiment.Estimate;
import kindred.experiment.Outcome;
import kindred.io.AtomicFiles;
import kindred.io.Json;
import kindred.learner.Trial;
import kindred.report.LineChart;
import kindred.report.Page;
import kindred.report.Table;
import kindred.transfer.RunRecord.Play;

/**
 * The runs of an experiment, the runs that failed, and the figures over them.
 *
 * @param version the version of this layout, when it is stored as JSON
 */
public record Results(
    int version, List<RunRecord> runs, List<Outcome.Failed<RunRecord>> failures, Summary summary) {

  /** The figures over all runs, by transfer type, and by scenario. */
  public record Summary(
      int trials, Figures all, Map<String, Figures> byType, Map<String, Figures> byScenario) {}

  /** The mean regret of some runs, and the percentages of them that were mastered or won. */
  public record Figures(
      int runs,
      double sourcesMastered,
      double winsWithout,
      double winsWith,
      double firstTrialWinsWithout,
      double firstTrialWinsWith,
      Estimate regret) {

    static Figures of(List<RunRecord> runs) {
      return new Figures(
          runs.size(),
          percent(runs, run -> run.sources().stream().allMatch(RunRecord.Source::mastered)),
          percent(runs, run -> RunRecord.firstWin(run.without()) > 0),
          percent(runs, run -> RunRecord.firstWin(run.with()) > 0),
          percent(runs, run -> RunRecord.firstWin(run.without()) == 1),
          percent(runs, run -> RunRecord.firstWin(run.with()) == 1),
          Estimate.of(runs.stream().map(RunRecord::regret).toList()));
    }

    private static double percent(List<RunRecord> runs, Predicate<RunRecord> test) {
      return 100.0 * runs.stream().filter(test).count() / Math.max(1, runs.size());
    }
  }

  static Results of(List<Outcome<RunRecord>> outcomes, int trials) {
    List<RunRecord> runs = Outcome.results(outcomes);
    Summary summary =
        new Summary(
            trials, Figures.of(runs), by(runs, RunRecord::type), by(runs, RunRecord::scenario));
    return new Results(1, runs, Outcome.failures(outcomes), summary);
  }

  private static Map<String, Figures> by(List<RunRecord> runs, Function<RunRecord, String> key) {
    Map<String, Figures> figures = new TreeMap<>();
    runs.stream()
        .collect(groupingBy(key, toList()))
        .forEach((k, v) -> figures.put(k, Figures.of(v)));
    return figures;
  }

  /** Returns the figures as aligned text. */
  public String text() {
    return scenarioTable().text() + "\n" + typeTable().text() + "\n" + legend();
  }

  /** Returns the figures and the mean learning curves as a page. */
  public Page report() {
    LineChart curves =
        new LineChart("Mean best score so far on the targets", "trial", "score")
            .yRange(0, Trial.WIN)
            .series("with transfer", meanCurve(RunRecord::with))
            .series("without transfer", meanCurve(RunRecord::without));
    Table failed = new Table("run", "why it failed");
    failures.forEach(failure -> failed.row(failure.id(), failure.reason()));
    Page page =
        new Page("Transfer experiment")
            .section("Learning curves", curves.html())
            .section("By transfer type", p(legend()), typeTable().html())
            .section("By scenario", scenarioTable().html());
    return failures.isEmpty() ? page : page.section("Failed runs", failed.html());
  }

  void writeTo(Path folder) {
    AtomicFiles.write(folder.resolve("runs.csv"), runTable().csv());
    AtomicFiles.write(folder.resolve("runs.json"), Json.write(this) + "\n");
  }

  private String legend() {
    return "Percentages of runs whose sources were mastered, that won within "
        + summary.trials()
        + " trials, and that won the\nfirst trial; + is with transfer. Regret has its 95% interval."
        + (runs.stream().anyMatch(RunRecord::hinted) ? " Some runs are hinted." : "");
  }

  private List<Double> meanCurve(Function<RunRecord, List<Play>> condition) {
    List<List<Integer>> curves =
        runs.stream()
            .map(run -> condition.apply(run).stream().map(Play::score).toList())
            .map(scores -> Curves.bestSoFar(scores, summary.trials()))
            .toList();
    return IntStream.range(0, summary.trials())
        .mapToObj(i -> curves.stream().mapToInt(curve -> curve.get(i)).average().orElse(0))
        .toList();
  }

  private Table scenarioTable() {
    return table("scenario", summary.byScenario());
  }

  private Table typeTable() {
    return row(table("type", summary.byType()), "all", summary.all());
  }

  private static Table table(String key, Map<String, Figures> groups) {
    Table table = new Table(key, "runs", "mastered", "won", "won +", "first", "first +", "regret");
    groups.forEach((name, figures) -> row(table, name, figures));
    return table;
  }

  private static Table row(Table table, String name, Figures figures) {
    return table.row(
        name,
        figures.runs(),
        Math.round(figures.sourcesMastered()),
        Math.round(figures.winsWithout()),
        Math.round(figures.winsWith()),
        Math.round(figures.firstTrialWinsWithout()),
        Math.round(figures.firstTrialWinsWith()),
        figures.regret());
  }

  private Table runTable() {
    Table table =
        new Table(
            "scenario",
            "type",
            "seed",
            "sources_mastered",
            "first_win_without",
            "first_win_with",
            "regret",
            "hinted",
            "shortfalls");
    for (RunRecord run : runs) {
      table.row(
          run.scenario(),
          run.type(),
          run.seed(),
          run.sources().stream().allMatch(RunRecord.Source::mastered),
          trialOrBlank(run.without()),
          trialOrBlank(run.with()),
          run.regret(),
          run.hinted(),
          String.join("; ", run.shortfalls()));
    }
    return table;
  }

  private static Object trialOrBlank(List<Play> trials) {
    return RunRecord.firstWin(trials) == 0 ? "" : RunRecord.firstWin(trials);
  }
}
