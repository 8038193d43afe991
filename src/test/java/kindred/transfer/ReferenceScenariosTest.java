package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kindred.Needs;
import kindred.io.Text;
import kindred.learner.Supervisor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One seed of some of the published figures, so that they cannot fall unnoticed. */
class ReferenceScenariosTest {
  @ParameterizedTest
  @ValueSource(strings = {"escape-7-1", "wargame-7-1", "mrogue-9-1"})
  void aScenarioOfThePaperIsWonInTheFirstTrialWithTransfer(String name) {
    TransferPipeline.Session session = Games.session();
    LearnedGame source = session.source(Text.read(Needs.data("transfer/" + name + "-source.kif")));
    Run run = session.transfer(List.of(source), problem("transfer/" + name + "-target.kif"));
    assertTrue(source.isMastered() && run.trialsWith().get(0).isWin());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "worlds/hanoi-target.kif",
        "worlds/taxi-source.kif",
        "worlds/crates-target.kif",
        "worlds/lever-target.kif",
        "worlds/river-target.kif",
        "gdl/games/3puzzle.kif",
        "gdl/games/hanoi7_bugfix.kif",
        "gdl/games/kitten_escapes_from_fire.kif",
        "pddl/depots/small.pddl",
        "pddl/sokoban/small.pddl"
      })
  void aPublicWorldIsMasteredFromScratch(String file) {
    assertTrue(Games.session().learn(List.of(problem(file))).isMastered());
  }

  private static Problem problem(String file) {
    return Problem.Opener.DEFAULT.read(Text.read(Needs.data(file)));
  }

  @Test
  void aPlanningProblemTeachesAGameThatAllowsNoWastedMove() {
    TransferPipeline.Session session = Games.session();
    Application applied =
        session.apply(
            List.of(session.learn(List.of(problem("pddl/hanoi/small.pddl")))),
            problem("gdl/games/hanoi_6_disks.kif"),
            Supervisor.NONE);
    assertTrue(applied.target().trials().get(0).isWin());
  }

  @Test
  void aMethodThatLosesASubtaskDoesNotRushIntoTheNext() {
    TransferPipeline.Session session = Games.session();
    Run run =
        session.transfer(
            List.of(session.learn(List.of(problem("worlds/hanoi-source.kif")))),
            problem("worlds/hanoi-target.kif"));
    assertTrue(run.trialsWith().get(0).isWin() && run.trialsWith().get(0).movesByMethod() > 0);
  }
}
