package kindred.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.opponent.rules.PredictionRule;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.StrategyModel;
import kindred.prolog.Notation;
import kindred.term.Term;

/** The evidence for each strategy in the steps that have been seen so far. */
public final class Recognition {
  /** What a state's attributes count for beside the actions, which they largely repeat. */
  private static final double STATE_WEIGHT = 0.25;

  /** Scores are divided by this to give chances, since the events are far from independent. */
  private static final double TEMPERATURE = 4;

  private static final int MOST_REASONS = 5;

  private final List<StrategyModel> strategies;
  private final double[] strangeness;
  private final double[] scores;
  private final List<ObservedStep> seen = new ArrayList<>();

  public Recognition(List<StrategyModel> strategies) {
    this.strategies = strategies;
    strangeness = new double[strategies.size()];
    // A trace that is met at an arbitrary moment is more likely to be young if its kind is short.
    scores = strategies.stream().mapToDouble(s -> -Math.log(s.usualLength())).toArray();
  }

  public void observe(ObservedStep step) {
    for (int i = 0; i < scores.length; i++) {
      StrategyModel strategy = strategies.get(i);
      double atActions = strategy.surpriseAtActions(step);
      double atState =
          seen.isEmpty() ? 0 : strategy.surpriseAtState(seen.get(seen.size() - 1), step);
      scores[i] -= atActions + STATE_WEIGHT * atState;
      strangeness[i] += atActions + (seen.isEmpty() ? 0 : strategy.novelty(step));
    }
    seen.add(step);
  }

  private double score(int strategy) {
    return scores[strategy];
  }

  private List<Integer> ranking(IntFunction<Double> score) {
    return IntStream.range(0, strategies.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -score.apply(i)))
        .toList();
  }

  private double chance(int strategy) {
    return 1
        / IntStream.range(0, strategies.size())
            .mapToDouble(i -> Math.exp((score(i) - score(strategy)) / TEMPERATURE))
            .sum();
  }

  /** Returns the verdict so far, by how well each strategy's rules have predicted the steps. */
  public Identification identification() {
    return identification(this::score);
  }

  /** Returns the verdict by some score. Confidence and strangeness still go by prediction. */
  Identification identification(IntFunction<Double> score) {
    List<Integer> ranking = ranking(score);
    Map<String, Double> named = new LinkedHashMap<>();
    ranking.forEach(i -> named.put(strategies.get(i).name(), score.apply(i)));
    int best = ranking.get(0);
    String nearest = strategies.get(best).name();
    boolean strange = seen.isEmpty() || isStrange(best);
    return new Identification(
        strange ? Identification.UNKNOWN : nearest, nearest, chance(best), seen.size(), named);
  }

  private boolean isStrange(int strategy) {
    return strategies.get(strategy).findsStrange(strangeness[strategy], seen.size());
  }

  /** Tells whether the steps would be called unknown if one strategy had never been learned. */
  public boolean isUnknownWithout(String name) {
    return ranking(this::score).stream()
        .filter(i -> !strategies.get(i).name().equals(name))
        .limit(1)
        .allMatch(this::isStrange);
  }

  /** Returns the actions that may be taken in a state, the likeliest first. */
  List<Forecast> forecast(ObservedStep state) {
    Map<Term, String> reasons = new HashMap<>();
    List<Integer> ranking = ranking(this::score);

    for (Predictor predictor : strategies.get(ranking.get(0)).predictors()) {
      predictor
          .firing(state)
          .filter(clue -> predictor.isOfAction())
          .ifPresent(clue -> reasons.put(predictor.event().arg(0), clue.text()));
    }
    return chances(state).entrySet().stream()
        .map(
            e ->
                new Forecast(
                    Notation.STANDARD.print(e.getKey()),
                    e.getValue(),
                    reasons.getOrDefault(e.getKey(), "")))
        .sorted(Comparator.comparingDouble(forecast -> -forecast.probability()))
        .toList();
  }

  /** Returns each action's chance in a state, averaged over the strategies by their own chances. */
  public Map<Term, Double> chances(ObservedStep state) {
    Map<Term, Double> chances = new TreeMap<>();
    for (int i = 0; i < strategies.size(); i++) {
      double weight = chance(i);
      for (Predictor predictor : strategies.get(i).predictors()) {
        if (predictor.isOfAction()) {
          chances.merge(predictor.event().arg(0), weight * predictor.chance(state), Double::sum);
        }
      }
    }
    return chances;
  }

  /** Returns the rules that have done most to put the best strategy ahead of the next. */
  public List<String> reasons() {
    List<Integer> ranking = ranking(this::score);
    if (ranking.size() < 2) {
      return List.of();
    }
    StrategyModel rival = strategies.get(ranking.get(1));
    Map<Term, Predictor> rivals =
        rival.predictors().stream().collect(Collectors.toMap(Predictor::event, p -> p));
    Map<PredictionRule, Double> evidence = new LinkedHashMap<>();
    for (Predictor predictor : strategies.get(ranking.get(0)).predictors()) {
      Optional<Predictor> other = Optional.ofNullable(rivals.get(predictor.event()));
      for (ObservedStep step : seen) {
        if (predictor.isOfAction() && step.actions().contains(predictor.event().arg(0))) {
          double odds =
              predictor.chance(step) / other.map(p -> p.chance(step)).orElse(Predictor.UNSEEN);
          predictor
              .firing(step)
              .ifPresent(clue -> evidence.merge(clue, Math.log(odds), Double::sum));
        }
      }
    }
    return evidence.entrySet().stream()
        .filter(entry -> entry.getValue() > 0)
        .sorted(Map.Entry.<PredictionRule, Double>comparingByValue().reversed())
        .limit(MOST_REASONS)
        .map(
            entry ->
                "%s  %% %.1f nats against %s"
                    .formatted(entry.getKey().text(), entry.getValue(), rival.name()))
        .toList();
  }
}
