package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kindred.Needs;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.go.Games;
import kindred.go.GoLibrary;
import kindred.go.advice.MoveAdvisor;
import kindred.go.memory.GoTheory;
import kindred.go.review.Review;
import kindred.go.review.ReviewSgf;
import kindred.go.sgf.GameSource;
import kindred.go.sgf.Node;
import kindred.go.sgf.SgfFiles;
import kindred.io.Folders;
import kindred.report.Browser;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoReviewTest {
  /** Move 5, on the corner, is one that no professional plays. */
  private static final String GAME =
      "(;GM[1]AP[Editor:2]PB[</script><b>]XX[mine\\:1]C[a [b] c]"
          + ";B[pd];W[dp];B[pq]C[kept];W[dd](;B[aa]TR[aa];W[];B[fq])(;B[qk]C[my line]))";

  @TempDir Path folder;

  private static List<GameSource> read(Path file) {
    return SgfFiles.sources(List.of(file), org.junit.jupiter.api.Assertions::fail);
  }

  private Path game() throws IOException {
    return Files.writeString(folder.resolve("game.sgf"), "Sent by mail\n" + GAME + "(;B[cc])");
  }

  @Test
  void everyMoveIsRankedAsSuggestRanksIt() throws IOException {
    JsonNode review = Cli.run("go", "review", game(), "--json").json();
    assertEquals(7, review.get("moves").size());
    assertEquals(5, review.at("/departures/0").asInt());
    assertTrue(review.at("/moves/5/rank").isNull());
    JsonNode all = Cli.run("go", "suggest", game(), "--move", 5, "--top", 361, "--json").json();
    int rank = review.at("/moves/4/rank").asInt();
    assertEquals("A19", all.get("suggestions").get(rank - 1).get("move").asText());
    assertEquals(all.at("/suggestions/0"), review.at("/moves/4/suggestions/0"));
  }

  @Test
  void threadsChangeNothing() throws IOException {
    Path game = Files.writeString(folder.resolve("long.sgf"), Games.sgf(Games.random(13, 80, 1)));
    assertEquals(
        Cli.run("go", "review", game, "--json", "--threads", 1).out(),
        Cli.run("go", "review", game, "--json", "--threads", 2).out());
  }

  @Test
  void theSavedFileKeepsAllThatItHadAndGnuGoLoadsIt() throws Exception {
    Path saved = folder.resolve("saved.sgf");
    for (int again = 0; again < 2; again++) {
      assertEquals("", Cli.run("go", "review", game(), "--save", saved).err());
    }
    String text = Files.readString(saved);
    for (String kept :
        List.of(
            "Sent by mail",
            "AP[Editor:2]",
            "XX[mine\\:1]",
            "C[a [b\\] c\n",
            "C[kept\n",
            "(;B[qk]C[my line]",
            "(;B[cc])")) {
      assertTrue(text.contains(kept), kept);
    }
    assertEquals(read(game()).get(0).game().steps(), read(saved).get(0).game().steps());
    Node departure = read(saved).get(0).tree().mainLine().get(5);
    assertEquals(List.of("aa"), departure.values("TR"));
    assertEquals(3, departure.values("LB").size());
    Path commands =
        Files.writeString(folder.resolve("gtp"), "loadsgf saved.sgf\nlist_stones black\n");
    Process gnugo =
        new ProcessBuilder(Needs.program("gnugo").toString(), "--mode", "gtp")
            .directory(folder.toFile())
            .redirectInput(commands.toFile())
            .start();
    assertEquals(
        List.of("= white", "= A19 Q16 F3 Q3"),
        gnugo.inputReader().lines().filter(line -> !line.isEmpty()).toList());
  }

  @Test
  void thePageStepsByKeyboardAndDrawsEachPrecedent() throws IOException {
    Path page = folder.resolve("review.html");
    Cli.run("go", "review", game(), "--report", page);
    Document shown =
        Browser.load(
            page,
            "for (const key of ['End', 'ArrowLeft', 'p', 'ArrowLeft', 'ArrowRight'])"
                + " document.dispatchEvent(new KeyboardEvent('keydown', {key}));");
    assertTrue(shown.select("#verdict").text().startsWith("Move 5, black: A19 is suggestion"));
    assertEquals(3, shown.select("#board .black").size());
    assertEquals(6, shown.select(".card .pair svg").size());
    assertTrue(shown.select(".card p").text().matches(".*like move \\d+ of .* v .*\\d{4}.*"));
    assertTrue(shown.text().contains("not who is winning"));
    assertTrue(shown.select("h1").text().contains("</script><b>"));
  }

  @Test
  void aLibrarySaysSoWhenAskedAboutAnotherSizeOfBoard() throws IOException {
    Path small = Files.writeString(folder.resolve("small.sgf"), "(;SZ[9];B[ee])");
    String warning = "learned on 19 lines, and this board has 9";
    assertTrue(Cli.run("go", "review", small).err().contains(warning));
    String said = Cli.runWithInput("boardsize 9\ngenmove b\ngenmove w\n", "go", "gtp").err();
    assertTrue(said.contains(warning) && said.lines().count() == 1, said);
  }

  /** A small library keeps this quick. */
  @Test
  void everyWildFileIsReviewedAndSavedWithItsMovesAndProperties() throws IOException {
    MoveAdvisor advisor =
        GoLibrary.read(Path.of("src/test/resources/kindred/go/full-2.golib"))
            .advisor(new GoTheory(List.of()));
    for (Path file : Folders.files(Needs.data("go/wild"))) {
      if (file.toString().endsWith(".sgf")) {
        GameSource before = read(file).get(0);
        String text =
            ReviewSgf.write(
                Review.of(before.game(), () -> advisor, 1, new Runner(1, Progress.silent())),
                before);
        GameSource after = read(Files.writeString(folder.resolve("saved.sgf"), text)).get(0);
        assertEquals(before.game().moves(), after.game().moves(), file.toString());
        assertEquals(
            before.game().end().board().fingerprint(), after.game().end().board().fingerprint());
        assertEquals(before.game().information(), after.game().information());
        assertEquals(
            before.game().moves().size(), text.split("Kindred: ", -1).length - 1, file.toString());
      }
    }
  }
}
