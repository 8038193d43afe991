package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreecivCommandsTest {
  private static final String SAVE = "kb/freeciv/two-cities.sav";

  @TempDir Path folder;

  @Test
  void anExperimentOnSavedCitiesHasItsFiguresAndMaps() throws IOException {
    Path report = folder.resolve("report.html");
    JsonNode result = Cli.run("freeciv", "experiment", SAVE, "--json", "--report", report).json();
    double with = 0;
    double without = 0;
    for (JsonNode pair : result.get("pairs")) {
      with += pair.at("/with/0").asInt();
      without += pair.at("/without/0").asInt();
    }
    assertEquals(100 * (with - without) / without, result.get("improvement").asDouble(), 1e-9);
    assertTrue(result.at("/interval/0").asDouble() <= result.at("/interval/1").asDouble());
    Document page = Jsoup.parse(report.toFile());
    assertEquals(6, page.select("figure.city").size());
    assertTrue(page.text().contains("<b>\"East\"</b>") && page.text().contains("precedent: "));
  }

  @Test
  void aSavedLibraryServesAnotherGame() {
    Path library = folder.resolve("city.cases");
    assertEquals(0, Cli.run("freeciv", "play", SAVE, "--study", "--save", library).status());
    Cli cli =
        Cli.run(
            "freeciv",
            "play",
            SAVE,
            "--city",
            "västby",
            "--library",
            library,
            "--games",
            1,
            "--explain");
    assertTrue(
        cli.out().lines().toList().get(2).contains("decided analogically, precedent: "), cli.out());
  }

  @Test
  void badInputGetsOneMessage() {
    assertEquals(
        new Cli(2, "", "kindred: no saved city is named 'Vastby'; did you mean 'Västby'?\n"),
        Cli.run("freeciv", "play", SAVE, "--city", "Vastby"));
    assertEquals(
        new Cli(2, "", "kindred: pom.xml: this is not a saved game of Freeciv\n"),
        Cli.run("freeciv", "cities", "pom.xml"));
    assertTrue(Cli.run("freeciv", "play", "--ruleset", "none").err().contains("freeciv-data"));
  }

  @Test
  void citiesArePredicates() {
    String goal =
        "once(savedCity(_C, _S, G)), freeciv_tile(_C, tile(P, 'Ocean', ['Fish'], Y)), freeciv_turn(_C, _S, [P], Next)";
    assertEquals(
        "G = 'Monarchy', P = at(-1, 0), Y = yield(3, 0, 2), Next = state(2, 9)\n",
        Cli.run("query", goal, "--load", SAVE).out());
    String transfer =
        "freeciv_play(generated(7), [], game(_, _, _Cases)), freeciv_ceiling(generated(7), _Most),"
            + " freeciv_play(generated(7), _Cases, game(_Food, _Made, _)), _Food =< _Most,"
            + " memberchk(decision(_, _, _, analogically, _), _Made)";
    assertEquals("true\n", Cli.run("query", transfer).out());
  }

  @Test
  void aStudyThatStopsAtItsLimitSaysSo() throws IOException {
    Path insatiable =
        Files.writeString(folder.resolve("insatiable.pl"), "untried(Place) :- free(Place).");
    Cli play = Cli.run("freeciv", "play", "--study", "--theory", insatiable);
    assertTrue(play.out().contains("The study stopped at its limit of 10 games"), play.out());
    JsonNode pairs =
        Cli.run(
                "freeciv",
                "experiment",
                "--pairs",
                2,
                "--games",
                1,
                "--theory",
                insatiable,
                "--json")
            .json();
    assertTrue(pairs.at("/pairs/0/studyTruncated").asBoolean());
  }
}
