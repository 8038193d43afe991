package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Editing a strategy, applying it within a time limit, and writing a twin to apply it to. */
class StrategyCommandsTest {
  private static final String SMALL = "kb/worlds/ferry/harbour.pddl";
  private static final String LARGE = "kb/worlds/ferry/islands.pddl";

  @TempDir Path folder;

  private JsonNode applyWith(String theory, String target) throws IOException {
    Cli applied =
        Cli.run(
            "apply",
            SMALL,
            target,
            "--theory",
            Files.writeString(folder.resolve("own.pl"), theory),
            "--json");
    assertEquals(0, applied.status(), applied.err());
    return applied.json();
  }

  private String exported() throws IOException {
    assertEquals(0, Cli.run("learn", SMALL, "--strategy", folder.resolve("ferry.pl")).status());
    return Files.readString(folder.resolve("ferry.pl"));
  }

  @Test
  void anExportedStrategyPlaysAsTheLearnedOneDoes() throws IOException {
    JsonNode given = applyWith(exported(), LARGE);
    assertEquals(
        Cli.run("apply", SMALL, LARGE, "--json").json().get("trials"), given.get("trials"));
    assertEquals(0, given.get("movesBySearch").asInt());
  }

  @Test
  void whatAnEditLeavesWithNoMethodIsSearchedFor() throws IOException {
    JsonNode edited =
        applyWith(
            exported().replaceAll("(?m)^strategyMethod\\((winGame|achieve\\(true\\(moored).*", ""),
            SMALL);
    assertEquals(6, edited.get("movesByMethod").asInt());
    assertTrue(edited.get("movesBySearch").asInt() > 0);
    assertEquals(edited.get("movesBySearch"), edited.get("movesToTasks"));
  }

  @Test
  void aRuleOfOrderAloneIsAddedToTheLearnedMethods() throws IOException {
    JsonNode ordered =
        applyWith("goalOrder(true(parked(c9, _)), true(parked(_, _)), true).", LARGE);
    assertEquals(0, ordered.get("movesBySearch").asInt());
    String first =
        ordered
            .at("/trials/0/moves")
            .valueStream()
            .map(JsonNode::asText)
            .filter(move -> move.startsWith("(load"))
            .findFirst()
            .orElseThrow();
    assertTrue(first.startsWith("(load c9 "), first);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goalOrder(a, b, true).",
        "strategyMethod(park, true, []).",
        "strategyMethod(achieve(true(p)), true, sail).",
        "strategyMethod(achieve(true(p)), true, [sail])."
      })
  void aMalformedPartIsRefusedWithItsLine(String part) throws IOException {
    Cli refused =
        Cli.run(
            "apply",
            SMALL,
            LARGE,
            "--theory",
            Files.writeString(folder.resolve("own.pl"), "\n" + part));
    assertEquals(2, refused.status());
    assertTrue(refused.err().contains("own.pl:2:1: "), refused.err());
  }

  @Test
  void aRunThatMeetsItsTimeLimitSaysSoAndSparesABetterPlan() {
    Path plan = folder.resolve("islands.plan");
    assertEquals(0, Cli.run("apply", SMALL, LARGE, "--save", plan).status());
    Cli stopped = Cli.run("apply", SMALL, LARGE, "--time-limit", 0, "--save", plan, "--json");
    assertEquals("stopped", stopped.json().at("/trials/0/ending").asText());
    assertEquals(1, stopped.json().get("trials").size());
    assertTrue(Cli.run("game", "replay", LARGE, plan).out().contains("The goal holds"));
  }

  @ParameterizedTest
  @ValueSource(strings = {SMALL, "kb/games/towers.kif"})
  void aTwinHasAShortestWinOfTheSameLength(String world) {
    String twin =
        Cli.run("game", "generate", "twin", world, "--out", folder, "--json")
            .json()
            .get("twin")
            .asText();
    JsonNode solved = Cli.run("game", "solve", twin, "--json").json();
    assertEquals(100, solved.get("score").asInt());
    assertEquals(
        Cli.run("game", "solve", world, "--json").json().get("moves").size(),
        solved.get("moves").size());
  }
}
