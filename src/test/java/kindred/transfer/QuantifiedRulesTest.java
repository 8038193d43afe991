package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kindred.io.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Black boxes whose moves test, or change, objects that they do not name. */
class QuantifiedRulesTest {
  private static List<String> model(String domain, String problem, long seed) {
    Problem opened =
        new Problem.Opener(false, Optional.of(new Text("domain", domain)), Duration.ZERO)
            .read(new Text("problem", problem));
    return Games.PIPELINE.open(TransferSettings.of(seed)).learn(List.of(opened)).model().stream()
        .map(Phrasing::of)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aPreconditionOnAllRelatedObjectsIsLearned(long seed) {
    List<String> model =
        model(
            """
            (define (domain study) (:predicates (before ?a ?b) (passed ?a))
              (:action sit :parameters (?c)
                :precondition (and (not (passed ?c)) (forall (?b) (imply (before ?b ?c) (passed ?b))))
                :effect (passed ?c)))
            """,
            """
            (define (problem degree) (:domain study) (:objects a b c d e f)
              (:init (before a c) (before b c) (before c e) (before d e) (before e f)) (:goal (passed f)))
            """,
            seed);

    List<String> legal = model.stream().filter(clause -> clause.startsWith("legal")).toList();
    assertEquals(1, legal.size(), legal.toString());
    assertTrue(
        legal.get(0).contains("\\+ (fact(before(B, A)), \\+holds(passed(B)))"), legal.get(0));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aConditionThatTheShortestWinNeverTestsIsProbed(long seed) {
    List<String> model =
        model(
            """
            (define (domain garden) (:types bed plant)
              (:predicates (grows ?p - plant ?b - bed) (ripe ?p - plant) (picked ?p - plant))
              (:action water :parameters (?b - bed)
                :effect (forall (?p - plant) (when (and (grows ?p ?b) (not (picked ?p))) (ripe ?p))))
              (:action pick :parameters (?p - plant) :precondition (ripe ?p)
                :effect (and (picked ?p) (not (ripe ?p)))))
            """,
            """
            (define (problem harvest) (:domain garden) (:objects x y z - bed p q r - plant)
              (:init (grows p x) (grows q y) (grows r z)) (:goal (and (picked p) (picked q) (picked r))))
            """,
            seed);

    assertTrue(
        model.stream()
            .anyMatch(
                clause ->
                    clause.startsWith("adds(water(A), ripe(B))")
                        && clause.contains("\\+holds(picked(B))")),
        model.toString());
  }
}
