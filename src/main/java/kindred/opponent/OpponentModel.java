package kindred.opponent;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kindred.experiment.Runner;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.RuleComparison;
import kindred.opponent.rules.RuleLearner;
import kindred.opponent.rules.StrategyModel;
import kindred.opponent.traces.TraceKind;

/** Some strategies, with the observer through which they were learned. */
public final class OpponentModel {
  final Observer observer;
  final TraceKind domain;
  public final List<StrategyModel> strategies;

  public OpponentModel(Observer observer, TraceKind domain, List<StrategyModel> strategies) {
    this.observer = observer;
    this.domain = domain;
    this.strategies = List.copyOf(strategies);
  }

  /** Learns a strategy from each set of episodes. Those of one name on several maps are pooled. */
  public static OpponentModel learn(Corpus corpus, Runner runner) {
    return new OpponentModel(
        corpus.observer(),
        corpus.domain(),
        runner.map(
            List.copyOf(corpus.pooled().entrySet()),
            entry -> StrategyModel.learn(entry.getKey(), entry.getValue())));
  }

  /** Reads a model that was saved. */
  public static OpponentModel read(Text text) {
    return ModelFile.read(text);
  }

  /** Returns the model as JSON, for {@link #read}. */
  public String write() {
    return ModelFile.write(this);
  }

  /** Returns the observer through which traces are to be seen. */
  public Observer observer() {
    return observer;
  }

  /** Returns this model for traces in which another player is to be watched. */
  public OpponentModel watching(String player) {
    return new OpponentModel(observer.watching(player), domain, strategies);
  }

  /** Returns each strategy's rules as Prolog text, those for actions first. */
  public Map<String, List<String>> rules() {
    Map<String, List<String>> rules = new LinkedHashMap<>();
    for (StrategyModel strategy : strategies) {
      rules.put(
          strategy.name(),
          strategy.predictors().stream()
              .flatMap(p -> p.clues().stream())
              .map(
                  clue ->
                      "%s  %% right in %d of %d"
                          .formatted(clue.text(), clue.right(), clue.right() + clue.wrong()))
              .toList());
    }
    return rules;
  }

  /** Names the strategy of an episode. */
  public Identification identify(Episode episode, ScoringMethod scoring) {
    Recognition recognition = follow(episode, unused -> {});
    return scoring == ScoringMethod.PREDICTION
        ? recognition.identification()
        : compare(recognition, new RuleLearner(List.of(episode)).all());
  }

  public Identification compare(Recognition recognition, List<Predictor> rules) {
    List<Double> scores =
        strategies.stream().map(s -> RuleComparison.score(rules, s.predictors())).toList();
    return recognition.identification(scores::get);
  }

  /** Returns the actions that may follow an episode, the likeliest first. */
  public List<Forecast> predict(Episode episode) {
    return follow(episode, unused -> {}).forecast(episode.upcoming);
  }

  /** Goes through an episode, and shows a listener the evidence after each step. */
  public Recognition follow(Episode episode, Consumer<Recognition> listener) {
    requireDomain(episode.domain, episode.name());
    Recognition recognition = new Recognition(strategies);
    for (ObservedStep step : episode.steps) {
      recognition.observe(step);
      listener.accept(recognition);
    }
    return recognition;
  }

  /** Follows a JSON Lines log as it is written, and shows a listener the evidence at each step. */
  public void follow(String name, Iterator<String> lines, Consumer<Recognition> listener) {
    requireDomain(TraceKind.LOG, name);
    Recognition recognition = new Recognition(strategies);
    boolean everyState =
        strategies.stream().flatMap(s -> s.predictors().stream()).noneMatch(Predictor::isOfAction);
    new LiveLog(name, observer, everyState)
        .read(
            lines,
            step -> {
              recognition.observe(step);
              listener.accept(recognition);
            });
  }

  private void requireDomain(TraceKind other, String file) {
    if (other != domain) {
      throw new InputException(
          Position.of(file),
          "this is a %s trace, and the model is of %s traces"
              .formatted(other.label(), domain.label()));
    }
  }
}
