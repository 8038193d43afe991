package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kindred.analysis.AnonymousGame;
import kindred.gdl.Game;
import kindred.generator.Convention;
import kindred.generator.Family;
import kindred.generator.Generator;
import kindred.generator.Order;
import kindred.io.Output;
import kindred.io.Text;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.transfer.experiment.Control;
import kindred.world.Anonymiser;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "escape-source, (avatar ranger); (heading (walk north) 0 -1); (portable planks); (fixture river1); (clockPred clock); (aidedBy build (has mallet)); (placeConjunct won gate)",
    "wargame-source, (agent sentry); (enabledBy fire rifle); (affects fire sentry); (vitalQuantity (QuantityFn health)); (directionOfInfluence health NegativeChange)",
    "rogue-source, (equipment (has mail)); (guardsAgainst (has sword) wolf); (parameterPredicate strength); (genlPreds at ggpLocationPredicate)",
    "vault, (avatar robot); (heading up 0 1); (peril fallen becomesTrue); (touchedBy key standing); (acquirable key haskey); (fixture cell-6-1)",
    "coins, (avatar pac); (blankToken b); (token coin); (symbolsAsNumbers file a e); (heading (go e) 1 0)",
    "patrol, (cellConstructor xy); (agent guard); (takingAction grab); (direction west -1 0)",
    "meadow, (coordinateFluents x y); (avatar bee); (acquirable rose (visited rose))",
    "ghost, (agent ghost); (peril alive becomesFalse); (affects ring ghost); (blinkingPred beat)"
  })
  void findsWhatTheRulesSay(String game, String expected) {
    List<String> found = findings(Games.game(game));
    for (String finding : expected.split("; ", -1)) {
      assertTrue(
          found.contains(finding) || found.contains(finding.replace(" x y)", " y x)")),
          finding + " in " + found);
    }
  }

  @Test
  void aRuleForStepsOfAnyLengthGivesDirections() {
    String rules =
        """
        (role p) (init (at p 1 1)) (init (at box 2 2)) (line 1) (line 2) (line 3)
        (sum 1 1 2) (sum 2 1 3) (sum 1 2 3)
        (legal p (go right)) (legal p (go up))
        (<= (steps ?n right ?x ?y ?to ?y) (line ?y) (sum ?x ?n ?to))
        (<= (steps ?n up ?x ?y ?x ?to) (line ?x) (sum ?y ?n ?to))
        (<= (next (at p ?u ?v)) (true (at p ?x ?y)) (does p (go ?way)) (steps 1 ?way ?x ?y ?u ?v))
        (<= (next (at box ?x ?y)) (true (at box ?x ?y)))
        (<= terminal (true (at p 3 ?y))) (goal p 100)
        """;
    List<String> found = findings(Game.read(new Text("steps", rules)));
    assertTrue(
        found.containsAll(List.of("(direction right 1 0)", "(direction up 0 1)")),
        found.toString());
  }

  @Test
  void anActionThatLeavesTheAvatarInPlaceIsNoMovement() {
    assertEquals(
        List.of("(movementAction go)"),
        findings(Games.game("ghost")).stream()
            .filter(f -> f.startsWith("(movementAction"))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "last,symbols,edges,atoms",
        "middle,fluent-cells,coordinates,down",
        "nested,symbols,fluent-edges,action",
        "own,coordinates,action",
        "contents,symbols,atoms"
      })
  void everyConventionShowsTheSameWorld(String convention) {
    Order order =
        new Order(
            Family.WARGAME,
            'A',
            7,
            6,
            false,
            Optional.of(Convention.of(List.of(convention.split(",", -1)))));
    Generator.write(List.of(order), 1, 3, folder, Output.ofSession());
    PreparedWorld subject =
        Games.prepared(Game.read(Text.read(folder.resolve("wargame-a-1-target.kif"))));
    List<String> found = subject.analysis().findings().stream().map(subject::show).toList();
    for (String finding :
        List.of(
            "(avatar hero)",
            "(concerns won flag)",
            "(acquirable flag (has flag))",
            "(clockPred clock)")) {
      assertTrue(found.contains(finding), finding + " in " + found);
    }
    assertEquals(4, found.stream().filter(f -> f.startsWith("(direction ")).count());
  }

  @Property(tries = 10, seed = "3", shrinking = ShrinkingMode.OFF)
  void renamingAndShufflingLeaveTheAnonymousGameAsItWas(@ForAll long seed) {
    Game game = Games.game("wargame-source");
    Game renamed = Control.RENAMED.presented(game, new Random(seed));
    assertNotEquals(game.roles(), renamed.roles());
    assertEquals(anonymous(game), anonymous(renamed));
  }

  private static List<Term> anonymous(Game game) {
    return AnonymousGame.of(game, new Anonymiser("s_"), 1).game().sentences().stream()
        .map(Sentence::term)
        .toList();
  }

  private static List<String> findings(Game game) {
    return Games.session().analyze(game).stream().map(Phrasing::of).toList();
  }

  @Test
  void lifeStaysVitalWhereOneRuleTellsWhoIsDeadAndTheGoalWantsAnEnemyDead() {
    Game duel =
        Game.read(
            new Text(
                "duel",
                """
        (role hero) (init (life hero 2)) (init (life ogre 2)) (less 1 0) (less 2 1)
        (<= (legal hero (strike ?who)) (true (life ?who ?n)))
        (<= (next (life ?who ?m)) (does hero (strike ?who)) (true (life ?who ?n)) (less ?n ?m))
        (<= (next (life ?who ?n)) (true (life ?who ?n)) (not (does hero (strike ?who))))
        (<= (dead ?who) (true (life ?who 0)))
        (<= terminal (dead ?who))
        (<= (goal hero 100) (dead ogre) (not (dead hero)))
        (<= (goal hero 0) (dead hero))
        """));

    assertTrue(
        Games.session().analyze(duel).stream()
            .map(Phrasing::of)
            .toList()
            .contains("(vitalQuantity (QuantityFn life hero))"));
  }
}
