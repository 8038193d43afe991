package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import kindred.gdl.Game;
import org.junit.jupiter.api.Test;

class RepairTest {
  private static final String DOSES =
      "(<= (dose %d) (does monk (drink ?f)) (sweet ?f)) (<= (dose %d) (does monk (drink ?f)) (sour ?f))";

  @Test
  void aFlaskThatDoesNothingIsUnpairedAndTheOtherIsDrunk() {
    Run run = transfer(Set.of(Technique.values()));
    assertEquals(
        List.of("red now maps to blue, not red, which behaves otherwise in play"), run.repairs());
    assertTrue(run.trialsWith().get(0).isWin());
    assertEquals("blue", partnerOfRed(run));
  }

  @Test
  void withThePapersTechniquesTheStepIsOnlyDiscarded() {
    Run run = transfer(Technique.PAPER);
    assertEquals(List.of(), run.repairs());
    assertEquals("red", partnerOfRed(run));
    assertTrue(
        run.shortfalls().stream().anyMatch(shortfall -> shortfall.startsWith("step failed")),
        run.shortfalls().toString());
  }

  @Test
  void aStepThatTheTargetHasNoUseForIsDropped() {
    Laboratory.Session session = Games.session();
    Game uncrowned = Games.edited("rogue-source", "(true (has crown)) ", "");
    Run run = session.transfer(List.of(session.learn(Games.game("rogue-source"))), uncrowned);
    assertTrue(StrategyTree.of(run.sources().get(0).strategy()).contains("crown"));
    assertFalse(StrategyTree.of(run.with().strategy()).contains("crown"));
    assertEquals(List.of(), run.trialsWith().get(0).setbacks());
    assertTrue(run.trialsWith().get(0).isWin());
  }

  private static Run transfer(Set<Technique> techniques) {
    Laboratory.Session session =
        new Laboratory(new Setup(techniques, List.of(), List.of(), List.of())).open(Settings.of(1));
    Game swapped = Games.edited("tonic", DOSES.formatted(2, 0), DOSES.formatted(0, 2));
    return session.transfer(List.of(session.learn(Games.game("tonic"))), swapped);
  }

  private static String partnerOfRed(Run run) {
    return run.analogies().get(0).pairs().stream()
        .filter(pair -> pair.source().equals("red"))
        .findFirst()
        .orElseThrow()
        .target();
  }
}
