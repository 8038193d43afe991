package kindred.opponent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.opponent.rules.PredictionRule;
import kindred.opponent.rules.Predictor;
import kindred.opponent.rules.RuleComparison;
import kindred.opponent.rules.RuleLearner;
import kindred.opponent.rules.StrategyModel;
import kindred.prolog.Notation;
import kindred.term.Atom;
import kindred.term.Term;
import org.junit.jupiter.api.Test;

class ModelTest {
  private static final Runner RUNNER = new Runner(1, Progress.silent());
  private static final Observer OBSERVER = Observers.standard();
  private static final OpponentModel HANDS =
      OpponentModel.learn(Corpus.read(Path.of("kb/traces/hands"), OBSERVER, RUNNER), RUNNER);

  private static Episode log(String text) {
    return OBSERVER.observe(new Text("t", text));
  }

  private static Episode cycling(int turns) {
    List<String> hands = List.of("rock", "paper", "scissors");
    Random random = new Random(1);
    return log(
        "their_last,action\n"
            + IntStream.range(0, turns)
                .mapToObj(turn -> hands.get(random.nextInt(3)) + "," + hands.get(turn % 3) + "\n")
                .collect(Collectors.joining()));
  }

  @Test
  void bothScoresNameAStrategy() {
    for (ScoringMethod scoring : ScoringMethod.values()) {
      assertEquals("cycler", HANDS.identify(cycling(18), scoring).strategy());
    }
  }

  @Test
  void confidenceGrowsWithTheTrace() {
    List<Double> confidences = new ArrayList<>();
    HANDS.follow(
        cycling(18), recognition -> confidences.add(recognition.identification().confidence()));
    assertTrue(confidences.get(0) < 0.7 && confidences.get(17) > 0.99, confidences::toString);
  }

  private static List<Identification> followed(OpponentModel model, String log) {
    List<Identification> verdicts = new ArrayList<>();
    model.follow("in", log.lines().iterator(), evidence -> verdicts.add(evidence.identification()));
    return verdicts;
  }

  @Test
  void aGrowingLogGetsTheVerdictOfItsFile() {
    String log =
        """
        {"map": "hall"}
        {"player": "Al", "action": "rock"}
        {"player": "bo", "action": "paper"}
        {"player": "al", "action": "paper"}
        {"player": "Bo", "action": "paper"}
        """;
    for (OpponentModel model : List.of(HANDS, HANDS.watching("BO"))) {
      Episode whole = model.observer().observe(new Text("t", log));
      assertEquals(model.identify(whole, ScoringMethod.PREDICTION), followed(model, log).get(1));
    }
    assertEquals(
        "in: the watched player does nothing here; see --player",
        assertThrows(InputException.class, () -> followed(HANDS.watching("cy"), log)).getMessage());
  }

  @Test
  void aGrowingLogWithoutActionsIsFollowedStateByState() {
    String log = "{\"room\": \"hall\"}\n{\"room\": \"cave\"}\n";
    OpponentModel model =
        OpponentModel.learn(
            new Corpus(OBSERVER, Map.of("m", Map.of("s", List.of(log(log))))), RUNNER);
    assertEquals(List.of(1, 2), followed(model, log).stream().map(Identification::steps).toList());
  }

  @Test
  void theNextActionComesWithItsRule() {
    Forecast next = HANDS.predict(cycling(10)).get(0);
    assertEquals("paper", next.action());
    assertEquals("does(A, paper) :- holds(A, did(rock)).", next.reason());
  }

  @Test
  void aStrategyNeverSeenIsUnknown() {
    assertEquals(
        Identification.UNKNOWN,
        HANDS
            .identify(
                log("their_last,action\n" + "rock,lizard\n".repeat(12)), ScoringMethod.PREDICTION)
            .strategy());
  }

  @Test
  void aSavedModelGivesTheSameScores() {
    OpponentModel read = OpponentModel.read(new Text("m", HANDS.write()));
    assertEquals(
        HANDS.identify(cycling(9), ScoringMethod.PREDICTION),
        read.identify(cycling(9), ScoringMethod.PREDICTION));
  }

  @Test
  void theFirstVersionOfTheFormatIsReadAndALaterOneRefused() {
    Text saved = Text.bundled("kindred/opponent/version-1.model");
    assertEquals(
        "cycler",
        OpponentModel.read(saved).identify(cycling(12), ScoringMethod.PREDICTION).strategy());
    Text later = new Text("m", saved.content().replace("\"version\" : 1", "\"version\" : 2"));
    assertEquals(
        "m: this opponent model has format version 2, and this Kindred reads version 1; a later Kindred wrote it",
        assertThrows(InputException.class, () -> OpponentModel.read(later)).getMessage());
  }

  @Test
  void relationalFactsGiveRulesWithVariablesAndNumbersGiveThresholds() {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("hp,facts,action\n");
    for (int i = 0; i < 150; i++) {
      int hero = random.nextInt(40);
      boolean met = random.nextBoolean();
      int hp = random.nextInt(100);
      text.append(
          "%d,\"at(hero, r%d); at(orc, r%d)\",%s\n"
              .formatted(
                  hp, hero, met ? hero : hero + 1, met ? "fight" : hp < 35 ? "rest" : "walk"));
    }
    StrategyModel strategy =
        new StrategyModel("s", new RuleLearner(List.of(log(text.toString()))).outline(), 1, 0);
    Map<Term, Double> together =
        new Recognition(List.of(strategy))
            .chances(log("hp,facts,action\n80,\"at(hero, cave); at(orc, cave)\",x").steps().get(0));
    Map<Term, Double> weak =
        new Recognition(List.of(strategy))
            .chances(
                log("hp,facts,action\n12.5,\"at(hero, cave); at(orc, pit)\",x").steps().get(0));
    assertTrue(
        together.get(new Atom("fight")) > 0.9 && together.get(new Atom("walk")) < 0.1,
        together::toString);
    assertTrue(
        weak.get(new Atom("rest")) > 0.9 && weak.get(new Atom("fight")) < 0.1, weak::toString);
  }

  @Test
  void ruleComparisonFollowsItsFormula() {
    Function<String, List<Predictor>> rules =
        body ->
            List.of(
                new Predictor(
                    Notation.STANDARD.parse("does(go)"),
                    List.of(
                        new PredictionRule(
                            Notation.STANDARD.parse("does(A, go) :- " + body), 3, 1)),
                    0,
                    0));
    assertEquals(
        1, RuleComparison.score(rules.apply("holds(A, a)"), rules.apply("holds(A, a)")), 1e-9);
    assertEquals(
        0.5,
        RuleComparison.score(
            rules.apply("holds(A, a), holds(A, b)"), rules.apply("holds(A, a), holds(A, c)")),
        1e-9);
    assertEquals(0, RuleComparison.score(rules.apply("holds(A, a)"), List.of()));
  }
}
