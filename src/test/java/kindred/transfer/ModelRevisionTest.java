package kindred.transfer;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.Text;
import kindred.learner.Learner;
import kindred.learner.Trial;
import org.junit.jupiter.api.Test;

/** The clauses that some chosen moves teach. */
class ModelRevisionTest {
  private static final String POST =
      """
      (define (domain post)
        (:predicates (in ?p ?v) (out ?p) (van ?v) (cart ?v) (warm ?v))
        (:action empty-van :parameters (?p ?v) :precondition (and (van ?v) (in ?p ?v)) :effect (and (not (in ?p ?v)) (out ?p)))
        (:action empty-cart :parameters (?p ?v) :precondition (and (cart ?v) (in ?p ?v)) :effect (and (not (in ?p ?v)) (out ?p))))
      """;

  private static List<String> model(LearnedGame learned) {
    return learned.model().stream().map(Phrasing::of).toList();
  }

  @Test
  void aBlackBoxGetsOneClauseForEachActionThatNamesWhatItChanges() {
    Text problem =
        new Text(
            "p",
            "(define (problem p) (:domain post) (:objects a b v c) (:init (van v) (cart c) (in a v) (in b c)) (:goal (and (out a) (out b))))");
    List<String> model =
        model(
            Games.session()
                .learn(
                    List.of(
                        new Problem.Opener(false, Optional.of(new Text("d", POST)), Duration.ZERO)
                            .read(problem))));

    assertEquals(
        Set.of("deletes('empty-van'(A, B), in(A, B)).", "deletes('empty-cart'(A, B), in(A, B))."),
        model.stream().filter(clause -> clause.startsWith("deletes")).collect(Collectors.toSet()));
  }

  @Test
  void aNegatedPairOfConditionsMayReadTheMovesArgument() {
    PreparedWorld trays = Games.prepared(Games.game("trays"));
    Learner learner =
        Games.learner(trays, trays.instances().get(), trays.theories().learning().open());
    for (String order :
        List.of(
            "front back front back",
            "back back front front",
            "back front front back",
            "front front back back")) {
      learner.replay(
          Stream.of(order.split(" ", -1))
              .map(tray -> trays.names().conceal(term("serve", term(tray))))
              .toList());
    }
    List<String> deletions =
        model(LearnedGame.of(trays, learner, false)).stream()
            .filter(clause -> clause.startsWith("deletes"))
            .toList();

    assertEquals(1, deletions.size(), deletions.toString());
    assertTrue(
        deletions
            .get(0)
            .matches(
                "deletes\\(serve\\(A\\), bears\\(A, B\\)\\) :- .*\\\\\\+ \\(.*bears\\(A, C\\).*"),
        deletions.toString());
  }

  @Test
  void aDeadEndInOneTrialDoesNotMakeTheNextLookHopeless() {
    Text domain =
        new Text(
            "d",
            """
        (define (domain vase)
          (:predicates (whole) (dusty) (polished) (shown))
          (:action polish :precondition (and (whole) (dusty)) :effect (and (polished) (not (dusty))))
          (:action show :precondition (and (whole) (polished)) :effect (shown))
          (:action drop :precondition (whole) :effect (not (whole)))
          (:action sigh :precondition (and) :effect (and)))
        """);
    Text problem =
        new Text(
            "p",
            "(define (problem p) (:domain vase) (:init (whole) (dusty)) (:goal (and (whole) (shown))))");
    for (long seed = 1; seed <= 4; seed++) {
      LearnedGame learned =
          Games.PIPELINE
              .open(TransferSettings.of(seed))
              .learn(
                  List.of(
                      new Problem.Opener(false, Optional.of(domain), Duration.ZERO).read(problem)));

      assertTrue(learned.trials().stream().limit(3).anyMatch(Trial::isWin), "seed " + seed);
    }
  }
}
