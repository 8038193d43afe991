package kindred.freeciv.experiment;

import static kindred.freeciv.experiment.NearTransfer.Condition.WITH;
import static kindred.freeciv.experiment.NearTransfer.Condition.WITHOUT;
import static kindred.freeciv.experiment.NearTransfer.Condition.WITHOUT_NOGOODS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import kindred.experiment.Estimate;
import kindred.freeciv.CityGame;
import kindred.freeciv.DecisionCase;
import kindred.freeciv.Freeciv;
import kindred.freeciv.PlaySettings;
import kindred.freeciv.experiment.NearTransfer.Condition;
import kindred.freeciv.experiment.NearTransfer.Run;
import kindred.report.Table;
import org.jspecify.annotations.Nullable;

/** The figures of an experiment. Each percentage is a ratio of totals over the pairs. */
public final class NearTransferResults {
  private static final int PAPER_IMPROVEMENT = 36;

  final List<Run> runs;
  final PlaySettings settings;

  NearTransferResults(List<Run> runs, PlaySettings settings) {
    this.runs = runs;
    this.settings = settings;
  }

  /** Returns how much more food the first game yields with transfer than without, in percent. */
  public Estimate improvement() {
    return percent(run -> gain(run, WITH), run -> run.firstFood(WITHOUT));
  }

  /** Returns the percentage of the gap to the ceiling that transfer closes in the first game. */
  public Estimate gapClosed() {
    return percent(run -> gain(run, WITH), run -> run.ceiling() - run.firstFood(WITHOUT));
  }

  /** Returns the points of the improvement that come from transferring failures. */
  public Estimate nogoodsAdd() {
    return percent(
        run -> gain(run, WITH) - gain(run, WITHOUT_NOGOODS), run -> run.firstFood(WITHOUT));
  }

  /** Returns the food of each game in a condition, in percent of the ceiling. */
  public List<Estimate> curve(Condition condition) {
    return IntStream.range(0, settings.games())
        .mapToObj(index -> percent(run -> run.game(condition, index).food(), Run::ceiling))
        .toList();
  }

  /** Returns where the model differed from the server. */
  public List<String> differences() {
    return runs.stream().flatMap(run -> run.differences().stream()).toList();
  }

  private static int gain(Run run, Condition condition) {
    return run.firstFood(condition) - run.firstFood(WITHOUT);
  }

  /** Estimates a ratio of totals, with the interval of its linear approximation. */
  private Estimate percent(ToIntFunction<Run> part, ToIntFunction<Run> whole) {
    double mean = runs.stream().mapToInt(whole).average().orElseThrow();
    double ratio = runs.stream().mapToInt(part).average().orElseThrow() / mean;
    return Estimate.of(
        runs.stream()
            .map(
                run ->
                    100 * (ratio + (part.applyAsInt(run) - ratio * whole.applyAsInt(run)) / mean))
            .toList());
  }

  private long starved(Condition condition) {
    return runs.stream().filter(run -> run.game(condition, 0).finalSize() == 0).count();
  }

  String heading() {
    String engine = settings.server().isPresent() ? "a real freeciv-server" : "the embedded model";
    long truncated = runs.stream().filter(run -> run.study().truncated()).count();
    return "%d pairs of cities on %s, with 95%% intervals.".formatted(runs.size(), engine)
        + (truncated == 0
            ? ""
            : "\nIn %d of them, the study of the source %s."
                .formatted(truncated, Freeciv.Study.TRUNCATED));
  }

  Table summary() {
    return new Table("first game", "percent", "paper")
        .row("more food with transfer", improvement(), PAPER_IMPROVEMENT)
        .row("of which from nogoods", nogoodsAdd(), "")
        .row("gap to the ceiling closed", gapClosed(), "");
  }

  Table curves() {
    Table table =
        new Table("% of ceiling in game", WITHOUT.label, WITHOUT_NOGOODS.label, WITH.label);
    List<List<Estimate>> all = List.of(curve(WITHOUT), curve(WITHOUT_NOGOODS), curve(WITH));
    for (int i = 0; i < settings.games(); i++) {
      table.row("" + (i + 1), all.get(0).get(i), all.get(1).get(i), all.get(2).get(i));
    }
    return table.row(
        "cities starved in game 1",
        "" + starved(WITHOUT),
        "" + starved(WITHOUT_NOGOODS),
        "" + starved(WITH));
  }

  /** Returns the figures as text. */
  public String text() {
    String agreement =
        settings.server().isPresent() && differences().isEmpty()
            ? "\nThe model agreed with the server on every turn.\n"
            : "";
    return heading() + "\n\n" + summary().text() + "\n" + curves().text() + agreement;
  }

  /** Returns a line for each decision of each pair's first games. */
  public List<String> explanations() {
    List<String> lines = new ArrayList<>();
    for (Run run : runs) {
      for (Condition condition : Condition.values()) {
        lines.add(
            "%s, after %s, %s: %d food of %d"
                .formatted(
                    run.pair().target().name(),
                    run.pair().source().name(),
                    condition.label,
                    run.firstFood(condition),
                    run.ceiling()));
        run.game(condition, 0).decisions().forEach(decision -> lines.add("  " + decision));
      }
    }
    return lines;
  }

  /** Returns the cases that were learned in the sources. */
  public List<DecisionCase> cases() {
    return runs.stream().flatMap(run -> Freeciv.cases(run.study().games()).stream()).toList();
  }

  /** Returns the figures for JSON, in which what cannot be estimated is null. */
  public Map<String, ?> document() {
    Map<String, @Nullable Object> headline = improvement().document();
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    document.put("improvement", headline.get("mean"));
    document.put("interval", headline.get("interval"));
    document.put("gapClosed", gapClosed());
    document.put("nogoodsAdd", nogoodsAdd());
    document.put("server", settings.server().isPresent());
    document.put("differences", differences());
    document.put("curves", byCondition(this::curve));
    document.put("pairs", runs.stream().map(NearTransferResults::document).toList());
    return document;
  }

  private static Map<String, Object> document(Run run) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("source", run.pair().source().name());
    fields.put("target", run.pair().target().name());
    fields.put("ceiling", run.ceiling());
    fields.put("studyTruncated", run.study().truncated());
    fields.putAll(
        byCondition(condition -> run.games(condition).stream().map(CityGame::food).toList()));
    return fields;
  }

  private static Map<String, Object> byCondition(Function<Condition, Object> value) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("without", value.apply(WITHOUT));
    fields.put("withoutNogoods", value.apply(WITHOUT_NOGOODS));
    fields.put("with", value.apply(WITH));
    return fields;
  }
}
