package kindred.transfer.experiment;

import static j2html.TagCreator.p;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.experiment.Estimate;
import kindred.io.AtomicFiles;
import kindred.report.BarChart;
import kindred.report.LineChart;
import kindred.report.Page;
import kindred.report.Table;
import kindred.transfer.Curves;
import kindred.transfer.report.RunRecord;
import kindred.world.Description;
import org.apache.commons.text.WordUtils;

/** An experiment's results for people: the paper's Figure 16 and Table 1, and the mean curves. */
public record Evaluation(Results results) {
  private static final Set<Measure> WITH_INTERVALS = Set.of(Measure.FIRST_WITH, Measure.REGRET);

  /** Returns the figures as aligned text. */
  public String text() {
    Stream<Table> tables =
        Stream.of(
                Optional.of(scenarioTable()),
                Optional.of(typeTable()),
                Optional.of(savingsTable()),
                accuracyTable(),
                baselineTable())
            .flatMap(Optional::stream);
    return tables.map(Table::text).collect(Collectors.joining("\n"))
        + "\n"
        + WordUtils.wrap(legend(), 96, "\n", false);
  }

  /** Returns the figures and charts as a page. */
  public Page report() {
    Table failed = new Table("run", "why it failed");
    results.failures().forEach(failure -> failed.row(failure.id(), failure.reason()));
    Page page =
        new Page("Transfer experiment")
            .section("Learning curves", curves().html(), new Efficiency(results).chart().html())
            .section("By transfer type", regrets().html(), p(legend()), typeTable().html())
            .section("Up to the first win", savingsTable().html());
    baselineTable().ifPresent(table -> page.section("Baselines", table.html()));
    accuracyTable().ifPresent(table -> page.section("Mapping accuracy", table.html()));
    page.section("By scenario", scenarioTable().html());
    return results.failures().isEmpty() ? page : page.section("Failed runs", failed.html());
  }

  /** Writes each chart to a folder as SVG. */
  public void saveCharts(Path folder) {
    AtomicFiles.write(folder.resolve("curves.svg"), curves().svg());
    AtomicFiles.write(folder.resolve("moves.svg"), new Efficiency(results).chart().svg());
    AtomicFiles.write(folder.resolve("regret.svg"), regrets().svg());
  }

  private String legend() {
    return "Percentages of runs whose sources were mastered, that won within "
        + results.summary().trials()
        + " trials, and that won the first trial, then the moves and surprises up to the first win;"
        + " + is with transfer. Intervals are 95%."
        + (results.runs().stream().anyMatch(RunRecord::hinted) ? " Some runs are hinted." : "");
  }

  private LineChart curves() {
    return new LineChart("Mean best score so far on the targets", "trial", "score")
        .yRange(0, Description.FULL_SCORE)
        .series("with transfer", meanCurve(RunRecord::with))
        .series("without transfer", meanCurve(RunRecord::without));
  }

  private BarChart regrets() {
    BarChart chart = new BarChart("Regret by transfer type", "transfer type", "regret");
    Results.by(results.runs(), RunRecord::type)
        .forEach(
            (type, ofType) ->
                Results.by(ofType, RunRecord::family)
                    .forEach(
                        (family, runs) -> {
                          Estimate regret = Measure.REGRET.over(runs);
                          chart.bar(type, family, regret.mean(), regret.low(), regret.high());
                        }));
    return chart;
  }

  private List<Double> meanCurve(Function<RunRecord, List<RunRecord.Play>> condition) {
    int trials = results.summary().trials();
    List<List<Integer>> curves =
        results.runs().stream()
            .map(
                run ->
                    Curves.bestSoFar(
                        condition.apply(run).stream().map(RunRecord.Play::score).toList(), trials))
            .toList();
    return IntStream.range(0, trials)
        .mapToObj(i -> curves.stream().mapToInt(curve -> curve.get(i)).average().orElse(0))
        .toList();
  }

  private Table scenarioTable() {
    return table("scenario", Results.by(results.runs(), RunRecord::scenario), Set.of());
  }

  private Table typeTable() {
    Map<String, List<RunRecord>> groups =
        new LinkedHashMap<>(Results.by(results.runs(), RunRecord::type));
    List<RunRecord> near =
        results.runs().stream().filter(run -> run.type().matches("[CANV]")).toList();
    if (!near.isEmpty() && near.size() < results.runs().size()) {
      groups.put("CANV", near);
    }
    groups.put("all", results.runs());
    return table("type", groups, WITH_INTERVALS);
  }

  private static Table table(
      String key, Map<String, List<RunRecord>> groups, Set<Measure> withIntervals) {
    Table table =
        new Table(
            Stream.concat(Stream.of(key, "runs"), Stream.of(Measure.values()).map(m -> m.heading))
                .toArray(String[]::new));
    groups.forEach(
        (name, runs) -> {
          Stream<Object> cells =
              Stream.of(Measure.values())
                  .map(
                      m ->
                          withIntervals.contains(m)
                              ? m.over(runs)
                              : (Object) Math.round(m.over(runs).mean()));
          table.row(Stream.concat(Stream.of(name, runs.size()), cells).toArray());
        });
    return table;
  }

  private Table savingsTable() {
    List<RunRecord> runs = results.runs();
    return new Table("up to the first win", "without transfer", "with transfer", "saved")
        .row(
            "moves",
            Measure.MOVES_WITHOUT.over(runs),
            Measure.MOVES_WITH.over(runs),
            Measure.MOVES_WITHOUT.less(Measure.MOVES_WITH, runs))
        .row(
            "surprises",
            Measure.SURPRISES_WITHOUT.over(runs),
            Measure.SURPRISES_WITH.over(runs),
            Measure.SURPRISES_WITHOUT.less(Measure.SURPRISES_WITH, runs));
  }

  private Optional<Table> baselineTable() {
    return results.baselines().isEmpty()
        ? Optional.empty()
        : Optional.of(new Efficiency(results).table());
  }

  private Optional<Table> accuracyTable() {
    Table table = new Table("mapping", "right", "of", "percent", "mean over runs");
    addAccuracy(table, "by minimal ascension", Accuracy::ascension);
    addAccuracy(table, "by metamapping", Accuracy::metamapping);
    addAccuracy(table, "used by the strategy", Accuracy::strategy);
    return results.summary().accuracy().equals(Accuracy.NONE)
        ? Optional.empty()
        : Optional.of(table);
  }

  private void addAccuracy(Table table, String name, Function<Accuracy, Accuracy.Count> part) {
    Accuracy.Count total = part.apply(results.summary().accuracy());
    List<Double> shares =
        results.runs().stream()
            .map(run -> part.apply(run.accuracy()))
            .filter(c -> c.of() > 0)
            .map(c -> 100.0 * c.right() / c.of())
            .toList();
    table.row(
        name,
        total.right(),
        total.of(),
        Math.round(100.0 * total.right() / Math.max(1, total.of())),
        Measure.asPercentage(Estimate.of(shares)));
  }
}
