package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kindred.report.Browser;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransferCommandsTest {
  private static final String SOURCE = "kb/games/wargame-source.kif";
  private static final String TARGET = "kb/games/wargame-target.kif";
  private static final String SAVED = "src/test/resources/kindred/transfer/version-1.learned";

  @TempDir Path folder;

  @Test
  void theReadmesFirstCommandWinsSoonerWithTransfer() throws IOException {
    String command =
        Files.readAllLines(Path.of("README.md")).stream()
            .filter(line -> line.startsWith("./kindred "))
            .findFirst()
            .orElseThrow();
    List<String> words =
        new ArrayList<>(List.of(command.replaceFirst(" --report \\S+", "").split(" +", -1)));
    words.set(0, "--json");
    Collections.rotate(words, -1);
    JsonNode run = Cli.run(words.toArray()).json();
    assertTrue(run.get("sources").get(0).get("mastered").asBoolean());
    assertEquals(1, run.get("with").size());
    assertTrue(run.get("without").size() > 1);
    assertTrue(run.get("regret").asDouble() > 0);
  }

  @Test
  void aSavedGameTransfersAsTheGameItselfDoes() {
    Path saved = folder.resolve("source.learned");
    assertEquals(0, Cli.run("learn", SOURCE, "--save", saved).status());
    JsonNode direct = Cli.run("transfer", SOURCE, TARGET, "--json").json();
    JsonNode loaded = Cli.run("transfer", saved, TARGET, "--json").json();
    for (String field : List.of("with", "without", "mapping", "strategy", "regret")) {
      assertEquals(direct.get(field), loaded.get(field), field);
    }
  }

  @Test
  void aGameSavedInVersionOneStillOpens() {
    JsonNode run = Cli.run("transfer", SAVED, TARGET, "--json").json();
    assertTrue(run.get("mapping").toString().contains("[\"rifle\",\"harpoon\"]"));
    assertEquals(100, run.get("with").get(0).get("score").asInt());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(kindredLearnedGame 1) | (kindredLearnedGame 3) | format version 3",
        "(mastered yes) | (belief (:- (adds ?m ?f) (shell ls)) y) | not a fact that the learner could have learned",
        "(end) | | cut short",
        "(mastered yes) | (belief (preconditionForMethod (halt) x) y) | not a fact that the learner could have learned"
      })
  void aDamagedSavedGameIsRefused(String old, String replacement, String message)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("bad.learned"),
            Files.readString(Path.of(SAVED)).replace(old, replacement == null ? "" : replacement));
    assertRefused(Cli.run("transfer", file, TARGET), message);
  }

  @Test
  void aGameThatCannotBeLearnedGetsAMessage() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.kif"), "(role a)\n(init (p");
    assertRefused(Cli.run("learn", broken), "broken.kif:2");
    Path duel =
        Files.writeString(
            folder.resolve("duel.kif"),
            Files.readString(Path.of(SOURCE)) + "(role rival) (legal rival wait)");
    assertRefused(Cli.run("learn", duel), "several roles");
  }

  @Test
  void learningSaysWhatTheCheckKnows() throws IOException {
    String rules = Files.readString(Path.of("kb/games/towers.kif"));
    Path misspelt =
        Files.writeString(
            folder.resolve("slip.kif"),
            rules.replace("(<= terminal moved)", "(<= terminal mooved)"));
    assertTrue(Cli.run("learn", misspelt, "--trials", 1).err().contains("mooved"));
  }

  @Test
  void aTrialThatMeetsTheLimitOfMovesSaysSo() {
    String game = "kb/games/towers.kif";
    assertTrue(
        Cli.run("learn", game, "--max-moves", 3, "--trials", 1)
            .out()
            .contains("stopped at the limit of 3 moves"));
    JsonNode trial =
        Cli.run("learn", game, "--max-moves", 3, "--trials", 1, "--json").json().at("/trials/0");
    assertEquals("moveLimit", trial.get("ending").asText());
    assertTrue(trial.get("surprises").asInt() > 0);
  }

  @Test
  void theReportReplaysAWorldWithNoBoardAsItsChanges() {
    Path report = folder.resolve("towers.html");
    Cli.run("learn", "kb/games/towers.kif", "--report", report);
    Document page = Browser.load(report, "document.getElementById('next').click();");
    List<String> cells = page.select("#changes td").eachText();
    assertTrue(
        cells.get(0).startsWith("1. (shift gold")
            && cells.get(1).contains("(bare silver)")
            && cells.get(2).contains("(rests gold silver)"),
        cells.toString());
  }

  @Test
  void whenTransferDoesNotHelpTheStageIsNamed() {
    Cli run = Cli.run("transfer", "kb/games/jugs.kif", TARGET);
    assertTrue(
        run.out().contains("Regret 0.0") && run.out().contains("no strategy reached the target"),
        run.out());
  }

  @Test
  void aPairCanBeForcedOrForbidden() {
    JsonNode forced =
        Cli.run(
                "transfer",
                SAVED,
                TARGET,
                "--exclude",
                "rifle=harpoon",
                "--trials",
                1,
                "--without",
                "repair",
                "--json")
            .json();
    assertFalse(forced.get("mapping").toString().contains("[\"rifle\",\"harpoon\"]"));
    assertTrue(forced.get("hinted").asBoolean());
    JsonNode paired =
        Cli.run("transfer", SAVED, TARGET, "--pair", "plans=harpoon", "--trials", 1, "--json")
            .json();
    assertTrue(paired.get("mapping").toString().contains("[\"plans\",\"harpoon\"]"));
    assertRefused(
        Cli.run("transfer", SAVED, TARGET, "--pair", "rifel=harpoon"), "did you mean 'rifle'?");
  }

  @Test
  void theExportedCasesCanBeMatchedAndHoldAUsersBackground() throws IOException {
    Path theory =
        Files.writeString(
            folder.resolve("known.pl"),
            "background(pointed(rifle)).\nbackground(pointed(harpoon)).\n");
    Cli.run(
        "transfer", SOURCE, TARGET, "--trials", 1, "--export-cases", folder, "--theory", theory);
    assertTrue(Files.readString(folder.resolve("source.case")).contains("(pointed rifle)"));
    assertTrue(Files.readString(folder.resolve("target.case")).contains("(pointed harpoon)"));
    JsonNode match =
        Cli.run(
                "analogy",
                "match",
                folder.resolve("source.case"),
                folder.resolve("target.case"),
                "--json")
            .json();
    assertTrue(
        match
            .get("mappings")
            .get(0)
            .get("entities")
            .toString()
            .contains("[\"rifle\",\"harpoon\"]"));
  }

  @Test
  void aLibraryOffersTheRightSourceOrNone() throws IOException {
    Cli.run("learn", "kb/games/wargame-source.kif", "--save", folder.resolve("shoot.learned"));
    Cli.run("learn", "kb/games/escape-source.kif", "--save", folder.resolve("bridge.learned"));
    Cli.run("learn", TARGET, "--save", folder.resolve("harpoon.learned"));
    Cli found = Cli.run("transfer", "--library", folder, "kb/games/escape-target.kif");
    assertTrue(
        found.out().startsWith("Reminded of " + folder.resolve("bridge.learned")), found.out());
    assertTrue(found.out().contains(" is like "));
    Cli none = Cli.run("transfer", "--library", folder, "kb/games/jugs.kif");
    assertTrue(none.out().startsWith("No saved game is close"), none.out());
    JsonNode groups = Cli.run("strategies", folder, "--json").json().get("strategies");
    assertEquals(
        List.of(2, 1),
        List.of(groups.get(0).get("games").size(), groups.get(1).get("games").size()));
    assertTrue(
        groups.get(0).get("roles").toString().contains("[\"sentry\",\"shark\"]"),
        groups.toString());
  }

  @Test
  void aLibraryOffersTheModelOfAGameThatWasNotMastered() {
    Path saved = folder.resolve("unmastered/towers.learned");
    Cli learned = Cli.run("learn", "kb/games/towers.kif", "--trials", 1, "--save", saved);
    assertTrue(learned.out().contains("not mastered"), learned.out());

    Cli found = Cli.run("transfer", "--library", saved.getParent(), "kb/games/towers.kif");
    assertTrue(found.out().startsWith("Reminded of " + saved), found.out());
    assertTrue(found.out().contains("confirmed"), found.out());
  }

  @Test
  void theReportStepsThroughATrialAndKeepsNamesAsText() throws IOException {
    Path game =
        Files.writeString(
            folder.resolve("odd.kif"),
            Files.readString(Path.of(TARGET)).replace("harpoon", "<b>x</b>"));
    Path report = folder.resolve("report.html");
    Cli.run("transfer", SAVED, game, "--report", report);
    Document before = Browser.load(report);
    Document after = Browser.load(report, "document.getElementById('next').click();");
    assertEquals(2, before.select(".chart svg text:contains(transfer)").size());
    assertNotEquals(
        before.select(".piece.avatar").attr("data-at"),
        after.select(".piece.avatar").attr("data-at"));
    assertTrue(before.select("td code").eachText().contains("<b>x</b>"));
    assertTrue(before.select("b").isEmpty());
  }

  private static void assertRefused(Cli run, String message) {
    assertEquals(2, run.status(), run.out());
    assertTrue(run.err().contains(message), run.err());
  }
}
