package kindred.transfer;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import kindred.io.Text;
import kindred.learner.Trial;
import kindred.term.Term;
import kindred.transfer.library.LearnedGameFile;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlackBoxTest {
  private static final Problem HOUSE =
      Problem.Opener.DEFAULT.read(Text.readOrBundled(Path.of("kb/worlds/house/attic.pddl")));

  @Test
  void aPlanningProblemIsMasteredWithItsPreconditions() {
    LearnedGame learned = Games.session().learn(List.of(HOUSE));
    assertTrue(learned.isMastered());
    assertTrue(
        learned.model().stream().anyMatch(clause -> clause.arg(0).is("legal", 1)),
        learned.model().toString());
    assertEquals(List.of(), learned.findings());
  }

  @Test
  void aSecondProblemStartsFromTheModelOfTheFirst() {
    Problem ferry =
        Problem.Opener.DEFAULT.read(Text.readOrBundled(Path.of("kb/worlds/ferry/harbour.pddl")));
    Trial first = Games.session().learn(List.of(ferry)).trials().get(0);
    Trial again = Games.session().learn(List.of(ferry, ferry)).trials().get(0);

    assertTrue(first.surprises() > 0);
    assertTrue(again.isWin());
    assertEquals(0, again.surprises());
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "cellar", "ferry"})
  void aGameIsWonWithNoRuleInSight(String name) {
    assertTrue(Games.session().learn(List.of(Problem.BlackBox.of(Games.game(name)))).isMastered());
  }

  @Test
  void aSavedBlackBoxOpensWithItsModel() {
    LearnedGame learned = Games.session().learn(List.of(HOUSE));
    LearnedGame loaded = Games.session().source(new Text("saved", LearnedGameFile.write(learned)));
    assertEquals(Games.beliefs(learned).size(), Games.beliefs(loaded).size());
    assertEquals(
        learned.model().stream().map(Phrasing::of).toList(),
        loaded.model().stream().map(Phrasing::of).toList());
  }

  @Test
  void aRuleThatUsuallyHoldsIsKept() {
    LearnedGame learned =
        Games.session().learn(List.of(new Problem.BlackBox("ladder", SlipperyLadder::new)));
    assertTrue(learned.isMastered());
    assertTrue(
        learned.model().stream()
            .map(Phrasing::of)
            .anyMatch(clause -> clause.contains("rung(A))") && clause.contains("above(")),
        learned.model().toString());
  }

  /** Thirty rungs. One climb in five fails, and a rest does nothing. */
  private static final class SlipperyLadder implements World {
    private Random random = new Random(0);
    private int rung;

    private static Term rung(int number) {
      return term("r" + number);
    }

    @Override
    public Description description() {
      return new Description(
          "ladder",
          Map.of(),
          IntStream.range(0, 30).mapToObj(i -> term("above", rung(i + 1), rung(i))).toList(),
          List.of(),
          List.of(),
          100);
    }

    @Override
    public Percept reset(long seed) {
      random = new Random(seed);
      rung = 0;
      return step(term("rest"));
    }

    @Override
    public Percept step(Term move) {
      rung += move.is("climb", 0) && random.nextInt(5) > 0 ? 1 : 0;
      return new Percept(
          List.of(term("rung", rung(rung))),
          List.of(term("climb"), term("rest")),
          rung == 30 ? 100 : 0,
          rung == 30);
    }

    @Override
    public List<Term> goal() {
      return List.of(term("rung", rung(30)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void anActionIsNotLearnedOnlyFromAMoveThatRepeatsAnObject(int seed) {
    Text domain =
        new Text(
            "domain",
            """
        (define (domain post) (:predicates (here ?x) (sent ?x ?y) (done))
          (:action send :parameters (?x ?y) :precondition (and (here ?x) (here ?y)) :effect (sent ?x ?y))
          (:action close :parameters () :effect (done)))
        """);
    Problem post =
        new Problem.Opener(false, Optional.of(domain), Duration.ofSeconds(9))
            .read(
                new Text(
                    "post",
                    "(define (problem p) (:domain post) (:objects a b) (:init (here a) (here b)) (:goal (done)))"));

    Games.assertBelieves(
        Games.PIPELINE.open(TransferSettings.of(seed)).learn(List.of(post)),
        "adds(send(A, B), sent(A, B))");
  }
}
