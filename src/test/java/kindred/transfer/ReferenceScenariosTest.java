package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import kindred.Needs;
import kindred.cli.Cli;
import kindred.gdl.Game;
import kindred.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One seed of the published figures, so that none can fall unnoticed. */
class ReferenceScenariosTest {
  @Test
  void thePapersTechniquesTransferOnThePapersScenarios() {
    JsonNode results =
        Cli.run("experiment", Needs.data("transfer/scenarios.tsv"), "--preset", "paper", "--json")
            .json();
    JsonNode all = results.get("summary").get("all");
    assertEquals(38, all.get("runs").asInt());
    assertTrue(mean(all, "winsWithout") >= 75, all.toString());
    assertTrue(mean(all, "regret") >= 10, all.toString());
    for (String type : List.of("C", "A", "N", "V")) {
      JsonNode figures = results.get("summary").get("byType").get(type);
      assertTrue(
          mean(figures, "firstTrialWinsWith")
              >= Math.max(60, mean(figures, "firstTrialWinsWithout")),
          type + figures);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mm-r02-1p-hv",
        "mm-r02-1p-horiz",
        "mm-r02-1p-hunter",
        "mm-r02-1p-vert",
        "mm-r02-1p-nosouth",
        "mm-r02-1p-unreachable",
        "kitten_escapes_from_fire",
        "mummymaze1p"
      })
  void aPublicGameIsMasteredFromScratch(String name) {
    assertTrue(
        Games.session()
            .learn(Game.read(Text.read(Needs.data("gdl/games/" + name + ".kif"))))
            .isMastered());
  }

  private static double mean(JsonNode figures, String name) {
    return figures.get(name).get("mean").asDouble();
  }
}
