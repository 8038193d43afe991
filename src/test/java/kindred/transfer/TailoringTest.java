package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import kindred.Needs;
import kindred.cli.Cli;
import kindred.generator.Generator;
import kindred.io.Text;
import kindred.learner.Supervisor;
import kindred.learner.Trial;
import kindred.transfer.experiment.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Generated targets in which a carried strategy or clause, taken as it is, would lose the first
 * trial.
 */
class TailoringTest {
  @ParameterizedTest(name = "{2}")
  @CsvSource({
    "1, escape-v-1, the avatar takes the place of an item",
    "1, wargame-c-1, no pursuit explains a deletion",
    "1, rogue-d-1, the strategy does nothing about a guard",
    "2, rogue-a-1, a mine does more harm than in the source"
  })
  void theFirstTrialIsWon(int seed, String name, String trap, @TempDir Path folder) {
    assertTrue(trials("standard", seed, name, folder).get(0).isWin(), trap);
  }

  @Test
  void noExperimentWalksIntoADangerThatTheSourceHasShown(@TempDir Path folder) {
    assertTrue(trials("hard", 3, "rogue-v-1", folder).get(0).isWin());
  }

  @Test
  void aCureThatWasFirstTakenUnderAttackIsTriedAgainInPeace(@TempDir Path folder) {
    assertTrue(trials("standard", 3, "wargame-c-1", folder).stream().anyMatch(Trial::isWin));
  }

  /** Returns the trials of a generated target, with transfer. */
  private static List<Trial> trials(String suite, int seed, String name, Path folder) {
    Needs.time();
    Cli.run("game", "generate", suite, "--seed", seed, "--out", folder);
    Scenario scenario =
        Scenario.readTable(folder.resolve(Generator.TABLE)).stream()
            .filter(row -> row.name().equals(name))
            .findFirst()
            .orElseThrow();
    TransferPipeline.Session session = Games.session();
    List<LearnedGame> sources =
        scenario.sources().stream()
            .map(source -> session.source(Text.read(source.path())))
            .toList();
    return session
        .apply(
            sources,
            Problem.Opener.DEFAULT.read(Text.read(scenario.target().path())),
            Supervisor.NONE)
        .target()
        .trials();
  }
}
