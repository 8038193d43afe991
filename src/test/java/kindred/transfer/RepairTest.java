package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import kindred.gdl.Game;
import org.junit.jupiter.api.Test;

class RepairTest {
  private static final String DOSES =
      "(<= (dose %d) (does monk (drink ?f)) (sweet ?f)) (<= (dose %d) (does monk (drink ?f)) (sour ?f))";

  @Test
  void aFlaskThatDoesNothingIsUnpairedAndTheOtherIsDrunk() {
    Run run = transfer(EnumSet.complementOf(EnumSet.of(Technique.PRECEDENT)));
    assertEquals(List.of("red is like blue, since red behaved otherwise"), run.repairs());
    assertTrue(run.trialsWith().get(0).isWin());
    assertEquals("blue", partnerOfRed(run));
  }

  @Test
  void aPrecedentThatTurnsOutWrongDoesNotCostTheWin() {
    assertTrue(transfer(Set.of(Technique.values())).trialsWith().get(0).isWin());
  }

  @Test
  void withThePapersTechniquesTheClauseIsOnlyDiscarded() {
    Run run = transfer(Technique.PAPER);
    assertEquals(List.of(), run.repairs());
    assertEquals("red", partnerOfRed(run));
    assertTrue(
        run.refuted().stream().anyMatch(belief -> Phrasing.of(belief.fact()).contains("drink")),
        run.refuted().toString());
  }

  @Test
  void aStepThatTheTargetHasNoUseForIsDropped() {
    TransferPipeline.Session session = Games.session();
    Game uncrowned = Games.edited("rogue-source", "(true (has crown)) ", "");
    Run run =
        session.transfer(
            List.of(session.learn(Games.game("rogue-source"))), new Problem.OpenGame(uncrowned));
    assertTrue(run.sources().get(0).strategy().methods().toString().contains("crown"));
    assertFalse(run.transferredStrategy().methods().toString().contains("crown"));
    assertTrue(run.trialsWith().get(0).isWin());
  }

  private static Run transfer(Set<Technique> techniques) {
    TransferPipeline.Session session =
        new TransferPipeline(new Setup(techniques, List.of(), List.of(), List.of()))
            .open(TransferSettings.of(1));
    Game swapped = Games.edited("tonic", DOSES.formatted(2, 0), DOSES.formatted(0, 2));
    return session.transfer(
        List.of(session.learn(Games.game("tonic"))), new Problem.OpenGame(swapped));
  }

  private static String partnerOfRed(Run run) {
    return run.analogies().get(0).pairs().stream()
        .filter(pair -> pair.source().equals("red"))
        .findFirst()
        .orElseThrow()
        .target();
  }
}
