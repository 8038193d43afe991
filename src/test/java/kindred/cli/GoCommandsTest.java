package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kindred.go.Games;
import kindred.go.board.Symmetry;
import kindred.report.Browser;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoCommandsTest {
  private static final String EXAMPLE = "kb/go/example.sgf";

  @TempDir Path folder;

  private Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private Path learn(Object... options) throws IOException {
    Path library = folder.resolve("mine.golib");
    Path games =
        write("games.sgf", Games.sgf(Games.random(9, 40, 1)) + Games.sgf(Games.random(9, 40, 2)));
    Cli learned =
        Cli.run(
            Stream.concat(
                    Stream.of("go", "learn", games, "--save", library, "--json"),
                    Stream.of(options))
                .toArray());
    assertEquals(2, learned.json().get("games").asInt());
    return library;
  }

  private static void assertRefused(String cause, Object... args) {
    Cli refused = Cli.run(args);
    assertEquals(2, refused.status());
    assertEquals(1, refused.err().lines().count(), refused.err());
    assertTrue(refused.err().contains(cause), refused.err());
  }

  @Test
  void infoCountsStonesAndWarnsOfABadGame() throws IOException {
    Cli info =
        Cli.run("go", "info", write("a.sgf", "(;B[zz])\n(;SZ[9];B[ba];W[aa];B[ab];W[])"), "--json");
    JsonNode game = info.json().get("games").get(0);
    assertEquals(
        List.of(9, 4, 2, 0),
        Stream.of("size", "moves", "black", "white").map(f -> game.get(f).asInt()).toList());
    assertTrue(info.err().contains("a.sgf:1:3: game 1: B[zz]"), info.err());
  }

  @Test
  void suggestDrawsTheBoardAndWritesSgf() throws IOException {
    Path annotated = folder.resolve("out.sgf");
    Cli text = Cli.run("go", "suggest", EXAMPLE, "--move", 30, "--top", 3, "--save", annotated);
    assertTrue(
        text.out().contains("Move 30, white to play") && text.out().contains("(X)"), text.out());
    JsonNode best = Cli.run("go", "suggest", annotated, "--json").json();
    assertEquals(31, best.get("moveNumber").asInt()); // Its main line goes on with the best move.
    assertEquals(
        3, Pattern.compile("\\(;W").matcher(Files.readString(annotated)).results().count());
    assertTrue(best.at("/suggestions/0/move").asText().matches("[A-T]\\d+"));
    assertTrue(
        best.at("/suggestions/0/score").asDouble() >= best.at("/suggestions/1/score").asDouble());
    assertTrue(best.at("/suggestions/0/precedents/0/game").asText().contains(" v "));
  }

  @Test
  void theExampleTheoryNamesItsFeatures() throws IOException {
    Path game = write("a.sgf", "(;AB[dd][de]AW[ed][ee]PL[B])");
    Cli run = Cli.run("go", "suggest", game, "--top", 361, "--theory", "kb/go/proverbs.pl");
    assertTrue(Pattern.compile("E14, score .*head_of_two").matcher(run.out()).find(), run.err());
    assertEquals("", run.err());
  }

  @Test
  void evaluateWarnsOfGamesThatTheLibraryHasSeen() throws IOException {
    Path library = learn();
    Path turned =
        write(
            "turned.sgf", Games.sgf(Games.turned(Games.random(9, 40, 2), new Symmetry(3), false)));
    Cli seen = Cli.run("go", "evaluate", turned, "--library", library, "--json");
    assertEquals(31, seen.json().get("problems").asInt());
    assertTrue(seen.json().at("/top/10").asDouble() > 50, seen.out());
    assertTrue(seen.err().contains("has seen 1 of these 1 games"), seen.err());
    assertFalse(
        Cli.run("go", "evaluate", EXAMPLE, "--library", library, "--turns", "5-9")
            .err()
            .contains("seen"));
  }

  @Test
  void thePaperPresetComparesItsVariantsOnATableOfProblems() throws IOException {
    Path library = learn("--preset", "paper");
    Path table =
        write("problems.tsv", "\uFEFFmove_number\tfile\r\n12\tgames.sgf\r\n\r\n20\tgames.sgf\r\n");
    JsonNode result =
        Cli.run("go", "evaluate", table, "--library", library, "--preset", "paper", "--json")
            .json();
    assertEquals(2, result.get("problems").asInt());
    assertEquals("exemplars", result.at("/methods/1/method").asText());
    assertEquals(100, result.at("/methods/1/top/1").asDouble());
    assertRefused(
        "bad.tsv:2: this row", "go", "evaluate", write("bad.tsv", "file\tmove_number\na\tx"));
  }

  @Test
  void refusesBadInputWithOneMessage() throws IOException {
    byte[] library = Files.readAllBytes(learn());
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(library, library.length - 9));
    assertRefused("damaged", "go", "gtp", "--library", cut);
    assertRefused(
        "version 3", "go", "gtp", "--library", write("new", "Kindred Go library, version 3\n"));
    assertRefused("not a Go library", "go", "gtp", "--library", EXAMPLE);
    assertRefused("--preset paper needs", "go", "suggest", EXAMPLE, "--preset", "paper");
    assertRefused("there is no move 999", "go", "suggest", EXAMPLE, "--move", 999);
    assertRefused(
        "would replace a file",
        "go",
        "suggest",
        write("a.sgf", "(;)"),
        "--save",
        folder.resolve("a.sgf"));
    assertRefused("--save FILE", "go", "learn", EXAMPLE);
    assertRefused("no such file", "go", "info", folder.resolve("none.sgf"));
  }

  @ParameterizedTest
  @CsvSource({"full, D2", "paper, J8"})
  void librariesOfVersion1AdviseAsWhenTheyWereSaved(String model, String move) {
    Path library = Path.of("src/test/resources/kindred/go/" + model + "-1.golib");
    JsonNode best =
        Cli.run(
                "go",
                "suggest",
                "src/test/resources/kindred/go/short.sgf",
                "--move",
                12,
                "--library",
                library,
                "--json")
            .json();
    assertEquals("short.sgf", best.at("/suggestions/0/precedents/0/game").asText());
    assertEquals(move, best.at("/suggestions/0/move").asText());
  }

  @Test
  void theWorkbenchHasThePredicates() {
    String goal =
        "go_info('%1$s', game(Size, _, _, _, _)), once(go_suggest('%1$s', 30, suggestion(Move, _, [_|_]))), go_case('%1$s', 3, [_|_]), go_feature(line, _)";
    JsonNode answer = Cli.run("query", goal.formatted(EXAMPLE), "--json").json().at("/answers/0");
    assertEquals("19", answer.get("Size").asText());
    String best =
        Cli.run("go", "suggest", EXAMPLE, "--move", 30, "--json")
            .json()
            .at("/suggestions/0/move")
            .asText();
    assertEquals("'" + best + "'", answer.get("Move").asText());
  }

  @Test
  void theReportShowsTheBoardTheCurvesAndTheGallery() throws IOException {
    Path game =
        write("a.sgf", Files.readString(Path.of(EXAMPLE)).replaceFirst("PB\\[", "PB[<script>"));
    Path report = folder.resolve("go.html");
    assertEquals(
        0, Cli.run("go", "evaluate", game, "--turns", "10-60", "--report", report).status());
    Document page = Browser.load(report);
    assertEquals(3, page.select(".chart").size());
    assertEquals(10, page.select("details").size());
    assertEquals(12, page.select(".gallery .goban").size());
    assertTrue(page.text().contains("<script>"));
  }

  @Test
  void learningSaysWhichMovesItLeftOut() throws IOException {
    Path game = write("long.sgf", Games.sgf(Games.random(19, 200, 1)));
    Cli full = Cli.run("go", "learn", game, "--save", folder.resolve("full.golib"), "--json");
    assertEquals(
        "[\"After move 170 of a game, only a third of the moves were studied.\"]",
        full.json().get("notes").toString());
    Cli paper =
        Cli.run("go", "learn", game, "--preset", "paper", "--save", folder.resolve("paper.golib"));
    assertTrue(paper.out().contains("it keeps moves 3 to 152 of each game"), paper.out());
  }
}
