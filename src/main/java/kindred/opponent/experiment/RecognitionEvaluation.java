package kindred.opponent.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.experiment.Runner;
import kindred.io.InputException;
import kindred.opponent.Corpus;
import kindred.opponent.Episode;
import kindred.opponent.Identification;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.RuleLearner;
import kindred.report.Page;

/** The paper's experiment, repeated over seeded splits, with the measures of its future work. */
public final class RecognitionEvaluation {
  /** The shares of a trace after which it is judged. */
  static final List<Double> SHARES = List.of(0.05, 0.1, 0.25, 0.5, 0.75, 1.0);

  /** A strategy is named promptly if that is within so many steps of where the strategies part. */
  static final int PROMPTLY = 5;

  /** A line of the paper's Table 1; the accuracies are in percent. */
  public record Row(String map, String strategy, int tested, double prediction, double rules) {}

  /** Accuracy in percent after a share of each trace, with the mean confidence. */
  public record Partial(double share, double prediction, double nearestTrace, double confidence) {}

  /** How often, in percent, the next action is foreseen by the rules and by two baselines. */
  public record NextAction(double rules, double repeatLast, double commonest) {}

  /** How often, in percent, "unknown" is said of a strategy that was left out, and of one known. */
  public record Unknown(double unseen, double known) {}

  /** All the figures, in percent, with a note of each bound that learning reached. */
  public record Summary(
      int splits,
      int training,
      List<Row> table,
      double prediction,
      double rules,
      List<Partial> partial,
      NextAction nextAction,
      Unknown unknown,
      double namedPromptly,
      List<String> notes) {}

  private record Tested(Split split, List<HeldOutResult> trials) {}

  final Corpus corpus;
  final List<HeldOutResult> trials = new ArrayList<>();

  /** The first split of each map. */
  final Map<String, Split> samples = new LinkedHashMap<>();

  private final int training;
  private final int splits;

  /** Learns from so many traces of each strategy on each map, and tests on the rest. */
  public RecognitionEvaluation(Corpus corpus, int training, int splits, long seed, Runner runner) {
    this.corpus = corpus;
    this.training = training;
    this.splits = splits;
    corpus
        .maps()
        .forEach(
            (map, strategies) ->
                strategies.forEach((name, own) -> requireEnough(map + "/" + name, own)));
    for (Tested tested : test(seed, runner)) {
      samples.putIfAbsent(tested.split.map, tested.split);
      trials.addAll(tested.trials);
    }
  }

  private List<Tested> test(long seed, Runner runner) {
    NearestTrace baseline =
        new NearestTrace(
            corpus.maps().values().stream()
                .flatMap(m -> m.values().stream())
                .flatMap(List::stream)
                .toList());
    Map<Episode, List<Predictor>> learned = new ConcurrentHashMap<>();
    Function<Episode, List<Predictor>> rules =
        episode -> learned.computeIfAbsent(episode, one -> new RuleLearner(List.of(one)).all());
    Random seeds = new Random(seed);
    List<Map.Entry<String, Long>> draws = new ArrayList<>();
    for (int i = 0; i < splits; i++) {
      corpus.maps().keySet().forEach(map -> draws.add(Map.entry(map, seeds.nextLong())));
    }
    return runner.map(
        draws,
        draw -> {
          Split split = new Split(corpus, draw.getKey(), training, new Random(draw.getValue()));
          return new Tested(split, split.test(baseline, rules));
        });
  }

  private void requireEnough(String strategy, List<Episode> episodes) {
    if (episodes.size() <= training) {
      throw new InputException(
          "%s has %d traces, which leaves none to test on after %d for training; lower --train"
              .formatted(strategy, episodes.size(), training));
    }
  }

  /** Returns the figures. */
  public Summary summary() {
    return new Summary(
        splits,
        training,
        table(),
        percent(trials, t -> t.whole().equals(t.truth())),
        percent(trials, t -> t.byRules().equals(t.truth())),
        IntStream.range(0, SHARES.size()).mapToObj(this::partial).toList(),
        new NextAction(
            guessed(HeldOutResult.Guesses::byRules),
            guessed(HeldOutResult.Guesses::byRepeating),
            guessed(HeldOutResult.Guesses::byCommonest)),
        new Unknown(
            percent(trials, HeldOutResult::unknownIfUnseen),
            percent(trials, t -> t.whole().equals(Identification.UNKNOWN))),
        percent(trials, t -> t.lag().orElse(Integer.MAX_VALUE) <= PROMPTLY),
        corpus.limitsReached(training));
  }

  private List<Row> table() {
    Map<List<String>, List<HeldOutResult>> groups =
        trials.stream()
            .collect(
                Collectors.groupingBy(
                    t -> List.of(t.map(), t.truth()), LinkedHashMap::new, Collectors.toList()));
    return groups.values().stream()
        .map(
            own ->
                new Row(
                    own.get(0).map(),
                    own.get(0).truth(),
                    own.size() / splits,
                    percent(own, t -> t.whole().equals(t.truth())),
                    percent(own, t -> t.byRules().equals(t.truth()))))
        .toList();
  }

  private Partial partial(int point) {
    return new Partial(
        100 * SHARES.get(point),
        percent(trials, t -> t.byPrediction().get(point).strategy().equals(t.truth())),
        percent(trials, t -> t.byNearest().get(point).equals(t.truth())),
        100
            * trials.stream()
                .mapToDouble(t -> t.byPrediction().get(point).confidence())
                .average()
                .orElse(0));
  }

  private double guessed(ToIntFunction<HeldOutResult.Guesses> hits) {
    return 100.0
        * trials.stream().map(HeldOutResult::guesses).mapToInt(hits).sum()
        / trials.stream().mapToInt(t -> t.guesses().steps()).sum();
  }

  private static double percent(List<HeldOutResult> trials, Predicate<HeldOutResult> counts) {
    return 100.0 * trials.stream().filter(counts).count() / trials.size();
  }

  /** Returns the figures as tables of text. */
  public String text() {
    return new EvaluationReport(this).text();
  }

  /** Returns the report. */
  public Page page() {
    return new EvaluationReport(this).page();
  }
}
