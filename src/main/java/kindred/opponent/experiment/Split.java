package kindred.opponent.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.opponent.Corpus;
import kindred.opponent.Episode;
import kindred.opponent.Identification;
import kindred.opponent.ObservedStep;
import kindred.opponent.OpponentModel;
import kindred.opponent.Recognition;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.StrategyModel;
import kindred.term.Term;

/** One seeded division of a map's traces, with the model that its training part gives. */
final class Split {
  final String map;
  final Map<String, List<Episode>> training = new LinkedHashMap<>();
  final OpponentModel model;
  private final Map<String, List<Episode>> all;
  private final Map<String, List<Episode>> testing = new LinkedHashMap<>();
  private final Map<Term, Long> frequency;

  Split(Corpus corpus, String map, int trainingTraces, Random random) {
    this.map = map;
    all = corpus.maps().getOrDefault(map, Map.of());
    all.forEach(
        (name, episodes) -> {
          List<Episode> shuffled = new ArrayList<>(episodes);
          Collections.shuffle(shuffled, random);
          training.put(name, shuffled.subList(0, trainingTraces));
          testing.put(name, shuffled.subList(trainingTraces, shuffled.size()));
        });
    model =
        new OpponentModel(
            corpus.observer(),
            corpus.domain(),
            training.entrySet().stream()
                .map(own -> StrategyModel.learn(own.getKey(), own.getValue()))
                .toList());
    frequency =
        training.values().stream()
            .flatMap(List::stream)
            .flatMap(e -> e.steps.stream())
            .flatMap(s -> s.actions().stream())
            .collect(Collectors.groupingBy(action -> action, TreeMap::new, Collectors.counting()));
  }

  List<HeldOutResult> test(NearestTrace baseline, Function<Episode, List<Predictor>> rulesOf) {
    List<HeldOutResult> trials = new ArrayList<>();
    testing.forEach(
        (truth, episodes) -> {
          OptionalInt parting = Divergence.of(truth, all);
          episodes.forEach(
              episode ->
                  trials.add(test(truth, episode, parting, baseline, rulesOf.apply(episode))));
        });
    return trials;
  }

  private HeldOutResult test(
      String truth,
      Episode episode,
      OptionalInt parting,
      NearestTrace baseline,
      List<Predictor> rules) {
    List<Identification> verdicts = new ArrayList<>();
    List<Optional<Term>> foreseen = new ArrayList<>();
    Recognition recognition = new Recognition(model.strategies);
    for (ObservedStep step : episode.steps) {
      foreseen.add(
          recognition.chances(step).entrySet().stream()
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey));
      recognition.observe(step);
      verdicts.add(recognition.identification());
    }
    List<Integer> points = RecognitionEvaluation.SHARES.stream().map(episode::stepsIn).toList();
    return new HeldOutResult(
        map,
        truth,
        points.stream().map(steps -> verdicts.get(steps - 1)).toList(),
        points.stream().map(steps -> baseline.label(episode, steps, training)).toList(),
        model.compare(recognition, rules).strategy(),
        recognition.isUnknownWithout(truth),
        parting.stream().map(step -> namedForGood(truth, verdicts) - step).findFirst(),
        guesses(episode, foreseen));
  }

  /** Returns the step from which every verdict is right; a huge one if the last is wrong. */
  private static int namedForGood(String truth, List<Identification> verdicts) {
    int step = verdicts.size();
    while (step > 0 && verdicts.get(step - 1).strategy().equals(truth)) {
      step--;
    }
    return step == verdicts.size() ? Integer.MAX_VALUE : step + 1;
  }

  /** Each way names one action, and is right if the step has it. */
  private HeldOutResult.Guesses guesses(Episode episode, List<Optional<Term>> foreseen) {
    Optional<Term> commonest = commonestOf(frequency.keySet());
    return new HeldOutResult.Guesses(
        episode.length(),
        hits(episode, foreseen::get),
        hits(episode, i -> i == 0 ? commonest : commonestOf(episode.steps.get(i - 1).actions())),
        hits(episode, i -> commonest));
  }

  private Optional<Term> commonestOf(Set<Term> actions) {
    return actions.stream()
        .max(Comparator.comparingLong(action -> frequency.getOrDefault(action, 0L)));
  }

  private static int hits(Episode episode, IntFunction<Optional<Term>> guess) {
    return (int)
        IntStream.range(0, episode.length())
            .filter(
                i -> guess.apply(i).filter(episode.steps.get(i).actions()::contains).isPresent())
            .count();
  }
}
