package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import kindred.gdl.Game;
import kindred.generator.Twin;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.learner.Trial;
import kindred.prolog.Theory;
import kindred.transfer.library.LearnedGameFile;
import kindred.world.Scrambling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Transfer between the pairs of {@code benchmarks/guises}, each of which has one idea in two
 * guises.
 */
class GuisesTest {
  private static Run transfer(Game source, Game target) {
    return Games.session()
        .transfer(List.of(Games.session().learn(source)), new Problem.OpenGame(target));
  }

  private static Run transfer(String source, String target) {
    return transfer(Games.guise(source), Games.guise(target));
  }

  private static Game scrambled(String name, long seed) {
    return Twin.of(Games.guise(name), new Scrambling(new Random(seed)));
  }

  private static List<String> pairs(Run run) {
    return run.analogies().get(0).pairs().stream()
        .map(pair -> pair.source() + "->" + pair.partner())
        .toList();
  }

  private static List<String> carried(Run run) {
    return run.transferred().stream().map(belief -> Phrasing.of(belief.fact())).toList();
  }

  private static void assertHas(List<String> all, String... some) {
    assertTrue(all.containsAll(List.of(some)), all.toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gripper", "lift", "monkey", "sort", "farm", "pegs", "doors", "portal", "sweep", "deliver",
        "switch", "gems", "plant"
      })
  void aTargetIsWonAtOnceWithNoSurprise(String name) {
    Run run = transfer(scrambled(name + "-source", 1), scrambled(name + "-target", 2));
    assertTrue(run.without().trials().get(0).surprises() > 0);
    assertTrue(run.trialsWith().get(0).isWin());
    assertEquals(0, run.trialsWith().get(0).surprises());
    assertEquals(List.of(), run.refuted());
  }

  @Test
  void flagsBecomeTheValuesOfAVariable() {
    Run run = transfer("farm-source", "farm-target");
    assertHas(pairs(run), "sown->(stage shaped _)", "bucket->(kiln hot)", "water->fire");
    assertHas(carried(run), "adds(fire(_), kiln(cold)) :- holds(kiln(hot)).");
    assertEquals(run.trialsWith().get(0).turns().size(), run.trialsWith().get(0).movesByMethod());
  }

  @Test
  void theValuesOfAVariableBecomeFlags() {
    Run run = transfer("farm-target", "farm-source");
    assertHas(carried(run), "deletes(water(A), sown(A)).");
    assertEquals(0, run.trialsWith().get(0).surprises());
  }

  @Test
  void anObjectThatTheTargetsMoveDoesNotNameIsFoundByItsConditions() {
    assertHas(
        carried(transfer("gripper-source", "gripper-target")),
        "deletes(serve(A), balances(A, B)) :- holds(balances(A, B)).");
  }

  @Test
  void twoMovesStandForOne() {
    Run run = transfer("parcel-target", "parcel-source");
    assertHas(carried(run), "deletes(send(A, B, _), in(A, B)).", "adds(send(A, _, B), in(A, B)).");
    assertEquals(0, run.trialsWith().get(0).surprises());
  }

  @Test
  void oneMoveStandsForTwo() {
    Run run = transfer("parcel-source", "parcel-target");
    assertHas(pairs(run), "send->hoist(2,1)", "send->lower(3,1)");
    assertTrue(run.trialsWith().get(0).movesByMethod() > 0);
  }

  @Test
  void aDecoyGetsNoClause() {
    assertTrue(
        carried(transfer("switch-source", "switch-target")).stream()
            .noneMatch(each -> each.contains("rope")));
  }

  @Test
  void withoutOutlinesTwoBoardsAreMatchedByTheirAnalysisAlone() {
    TransferPipeline.Session session =
        new TransferPipeline(new Setup(Technique.PAPER, List.of(), List.of(), List.of()))
            .open(TransferSettings.of(1));
    Run run =
        session.transfer(
            List.of(session.learn(Games.guise("portal-source"))),
            new Problem.OpenGame(Games.guise("portal-target")));
    assertTrue(
        carried(run).stream().noneMatch(each -> each.contains("dive")), carried(run).toString());
  }

  @Test
  void aSavedGameKeepsWhatItsMovesFind() {
    LearnedGame saved =
        Games.session()
            .source(
                new Text(
                    "saved",
                    LearnedGameFile.write(Games.session().learn(Games.guise("sweep-source")))));
    Run run =
        Games.session().transfer(List.of(saved), new Problem.OpenGame(Games.guise("sweep-target")));
    assertEquals(carried(transfer("sweep-source", "sweep-target")), carried(run));
  }

  @Test
  void aStepIsPresumedWhereTwoPredicatesPlaceThings() {
    Trial first = Games.session().learn(Games.guise("sweep-target")).trials().get(0);
    assertTrue(
        first.turns().stream()
            .skip(2)
            .noneMatch(turn -> turn.surprise() && turn.move().is("trot", 1)));
  }

  @Test
  void aSavedOutlineThatNoLearnerCouldHaveWrittenIsRefused() {
    String saved = LearnedGameFile.write(Games.session().learn(Games.guise("farm-source")));
    String damaged =
        saved.replaceFirst("\\(fluent \\(sown anything\\) 1\\)", "(fluent (sown anything) 5)");
    assertNotEquals(saved, damaged);
    assertThrows(InputException.class, () -> Games.session().source(new Text("saved", damaged)));
  }

  private static Run transferWith(String theory, String source, String target) {
    TransferPipeline.Session session =
        new TransferPipeline(List.of(Theory.read(new Text("theory", theory))))
            .open(TransferSettings.of(1));
    return session.transfer(
        List.of(session.learn(Games.guise(source))), new Problem.OpenGame(Games.guise(target)));
  }

  @Test
  void aTheoryDecidesWhichValuesAreViews() {
    Run run = transferWith(":- replace(valueView/4).", "farm-source", "farm-target");
    assertTrue(
        pairs(run).stream().noneMatch(pair -> pair.contains("(stage")), pairs(run).toString());
  }

  @Test
  void aTheoryDecidesWhetherOneMoveStandsForTwo() {
    Run run = transferWith(":- replace(secondPairExplains/4).", "parcel-source", "parcel-target");
    assertEquals(1, pairs(run).stream().filter(pair -> pair.startsWith("send->")).count());
  }

  @Test
  void aTheoryDecidesWhatOutlinesAddToAMappingOfBoards() {
    assertTrue(
        carried(transfer("portal-source", "portal-target")).stream()
            .anyMatch(each -> each.contains("dive")));
    Run run = transferWith(":- replace(supplements/1).", "portal-source", "portal-target");
    assertTrue(
        carried(run).stream().noneMatch(each -> each.contains("dive")), carried(run).toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(less four three) (less three two) (less two one) (less one zero)",
        "(less 4 3) (less 3 2) (less 2 1) (less 1 0)"
      })
  void aCountThatRunsDownToTheWinIsNoLife(String order) {
    String rules =
        Text.read(Path.of("benchmarks/guises/gems-target.kif"))
            .content()
            .replaceFirst("\\(less four.*", order);
    rules =
        order.contains("4")
            ? rules.replace("hunger four", "hunger 4").replace("hunger zero", "hunger 0")
            : rules;
    Game bee = Game.read(new Text("bee", rules));

    assertTrue(
        Games.session().analyze(bee).stream().noneMatch(found -> found.is("vitalQuantity", 1)));
    assertEquals(0, transfer(Games.guise("gems-source"), bee).trialsWith().get(0).surprises());
  }

  @ParameterizedTest
  @ValueSource(strings = {"gems-target", "belt-target"})
  void aSecondItemAndAnUnseenCellAreTriedBeforeEveryMoveInEveryCell(String name) {
    assertTrue(
        Games.session().learn(Games.guise(name)).trials().stream().limit(2).anyMatch(Trial::isWin));
  }
}
