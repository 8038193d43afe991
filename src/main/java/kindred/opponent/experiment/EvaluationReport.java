package kindred.opponent.experiment;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.Text;
import kindred.opponent.Identification;
import kindred.opponent.ObservedStep;
import kindred.opponent.experiment.RecognitionEvaluation.Partial;
import kindred.opponent.experiment.RecognitionEvaluation.Summary;
import kindred.opponent.rules.PredictionRule;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.StrategyModel;
import kindred.report.LineChart;
import kindred.report.Numbers;
import kindred.report.Page;
import kindred.report.Table;
import kindred.term.Term;

/** Sets an evaluation out as text, and as a page. */
final class EvaluationReport {
  private static final int RULES_SHOWN = 3;

  private final RecognitionEvaluation evaluation;
  private final Summary summary;

  EvaluationReport(RecognitionEvaluation evaluation) {
    this.evaluation = evaluation;
    summary = evaluation.summary();
  }

  String text() {
    return String.join("\n", design() + "\n", table().text(), partial().text(), others().text());
  }

  Page page() {
    return new Page("Recognising an opponent's strategy")
        .style(Text.bundled("kindred/opponent/routes.css"))
        .add(p(design()))
        .section("Whole traces", table().html())
        .section(
            "Confusion",
            p("Rows are the true strategies, and columns the answers by prediction, over all splits.")
                .withClass("muted"),
            each(evaluation.samples.keySet(), map -> div(h3(map), confusion(map).html())))
        .section("Part of a trace", chart(), partial().html())
        .section("Next action, and strategies never seen", others().html())
        .section(
            "Routes",
            byMap(
                map ->
                    new Routes(map, evaluation.corpus.maps().getOrDefault(map, Map.of())).html()))
        .section(
            "Rules that tell the strategies apart",
            p("The rules for actions that gain most from knowing the strategy, in the training traces of the first split.")
                .withClass("muted"),
            each(evaluation.samples.values(), split -> div(h3(split.map), telling(split).html())));
  }

  private DomContent byMap(Function<String, DomContent> content) {
    return div(each(evaluation.samples.keySet(), map -> div(h3(map), content.apply(map))))
        .withClass("columns");
  }

  private String design() {
    return "Learning from %s of each strategy on each map and testing on the rest; the mean of %s."
            .formatted(
                Numbers.counted(summary.training(), "trace"),
                Numbers.counted(summary.splits(), "split"))
        + summary.notes().stream().map(note -> "\nNote: " + note).collect(Collectors.joining());
  }

  private static double tenths(double percent) {
    return Math.round(10 * percent) / 10.0;
  }

  private Table table() {
    Table table =
        new Table(
            "Map",
            "Strategy exhibited",
            "Tested",
            "Right by prediction (%)",
            "Right by rule comparison (%)");
    summary
        .table()
        .forEach(
            row ->
                table.row(
                    row.map(),
                    row.strategy(),
                    row.tested(),
                    tenths(row.prediction()),
                    tenths(row.rules())));
    return table.row(
        "All",
        "",
        summary.table().stream().mapToInt(RecognitionEvaluation.Row::tested).sum(),
        tenths(summary.prediction()),
        tenths(summary.rules()));
  }

  private Table partial() {
    Table table = new Table("Trace seen (%)", "Right (%)", "Nearest trace (%)", "Confidence (%)");
    summary
        .partial()
        .forEach(
            row ->
                table.row(
                    row.share(),
                    tenths(row.prediction()),
                    tenths(row.nearestTrace()),
                    tenths(row.confidence())));
    return table;
  }

  private Table others() {
    return new Table("Measure", "%")
        .row("Next action foreseen by the rules", tenths(summary.nextAction().rules()))
        .row(
            "Next action foreseen by repeating the last", tenths(summary.nextAction().repeatLast()))
        .row("Next action foreseen by the commonest", tenths(summary.nextAction().commonest()))
        .row("A strategy that was left out is called unknown", tenths(summary.unknown().unseen()))
        .row("A known strategy is called unknown", tenths(summary.unknown().known()))
        .row(
            "Named within %d actions of where the strategies part"
                .formatted(RecognitionEvaluation.PROMPTLY),
            tenths(summary.namedPromptly()));
  }

  private DomContent chart() {
    List<Double> shares = summary.partial().stream().map(Partial::share).toList();
    return new LineChart(
            "Accuracy against the share of the trace seen", "Trace seen (%)", "Right (%)")
        .yRange(0, 100)
        .series("Rules", shares, summary.partial().stream().map(Partial::prediction).toList())
        .series(
            "Nearest trace", shares, summary.partial().stream().map(Partial::nearestTrace).toList())
        .html();
  }

  private Table confusion(String map) {
    List<String> names = List.copyOf(evaluation.corpus.maps().getOrDefault(map, Map.of()).keySet());
    List<String> answers =
        Stream.concat(names.stream(), Stream.of(Identification.UNKNOWN)).toList();
    Table table = new Table(Stream.concat(Stream.of(""), answers.stream()).toArray(String[]::new));
    for (String truth : names) {
      List<String> given =
          evaluation.trials.stream()
              .filter(t -> t.map().equals(map) && t.truth().equals(truth))
              .map(HeldOutResult::whole)
              .toList();
      table.row(
          Stream.concat(
                  Stream.of(truth),
                  answers.stream().map(answer -> Collections.frequency(given, answer)))
              .toArray());
    }
    return table;
  }

  /** A rule, with how it does where it fires in the traces of the other strategies. */
  private record Contrast(PredictionRule clue, int rightElsewhere, int firedElsewhere) {
    double worth() {
      return clue.right() * Math.log(clue.accuracy() * (firedElsewhere + 2) / (rightElsewhere + 1));
    }
  }

  private static Table telling(Split split) {
    Table table = new Table("Strategy", "Rule", "Right here", "Right in the others");
    for (StrategyModel strategy : split.model.strategies) {
      List<ObservedStep> others =
          split.training.entrySet().stream()
              .filter(e -> !e.getKey().equals(strategy.name()))
              .flatMap(e -> e.getValue().stream())
              .flatMap(episode -> episode.steps.stream())
              .toList();
      strategy.predictors().stream()
          .filter(Predictor::isOfAction)
          .flatMap(
              predictor ->
                  predictor.clues().stream()
                      .map(clue -> contrast(clue, predictor.event().arg(0), others)))
          .sorted(Comparator.comparingDouble(contrast -> -contrast.worth()))
          .limit(RULES_SHOWN)
          .forEach(
              c ->
                  table.row(
                      strategy.name(),
                      c.clue.text(),
                      c.clue.right() + " of " + (c.clue.right() + c.clue.wrong()),
                      c.firedElsewhere == 0
                          ? "never fires"
                          : c.rightElsewhere + " of " + c.firedElsewhere));
    }
    return table;
  }

  private static Contrast contrast(PredictionRule clue, Term action, List<ObservedStep> steps) {
    List<ObservedStep> fired = steps.stream().filter(clue::fires).toList();
    return new Contrast(
        clue,
        (int) fired.stream().filter(step -> step.actions().contains(action)).count(),
        fired.size());
  }
}
