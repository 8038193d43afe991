package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.analogy.Match;
import kindred.report.Browser;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalogyCommandsTest {
  private static final String WATER = "kb/cases/water-flow.case";
  private static final String HEAT = "kb/cases/heat-flow.case";

  @TempDir Path folder;

  private static Cli analogy(Object... args) {
    return Cli.run(Stream.concat(Stream.of("analogy"), Stream.of(args)).toArray());
  }

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  @Test
  void waterExplainsHeat() {
    Cli run = analogy("match", WATER, HEAT, "--json");
    JsonNode best = run.json().at("/mappings/0");
    assertEquals(
        "[[\"bucket\",\"hand\"],[\"hose\",\"spoon\"],[\"tank\",\"soup\"],[\"water\",\"heat\"]]",
        best.get("entities").toString());
    assertTrue(
        best.get("inferences")
            .findValuesAsText("form")
            .contains(
                "(causes (exceeds (temperature soup) (temperature hand)) (flows heat soup hand spoon))"));
    assertEquals("", run.err());
  }

  @Test
  void explainSaysWhyEachPairMatched() {
    String out =
        analogy("match", "kb/cases/solar-system.case", "kb/cases/atom.case", "--explain").out();
    assertTrue(out.contains("sun matches nucleus because"), out);
    assertTrue(out.contains("(orbits earth sun) matches (orbits electron nucleus)"), out);
  }

  @Test
  void optionsReachTheMatcher() {
    JsonNode required = analogy("match", WATER, HEAT, "--pair", "water=soup", "--json").json();
    assertTrue(required.at("/mappings/0/entities").toString().contains("[\"water\",\"soup\"]"));
    JsonNode flat =
        analogy(
                "match",
                WATER,
                HEAT,
                "--trickle-down",
                0,
                "--same-functor",
                1,
                "--identical-functions",
                "--search",
                60,
                "--json")
            .json();
    assertEquals(2, flat.at("/mappings/0/score").asDouble());
    assertTrue(flat.get("optimal").asBoolean());
  }

  @Test
  void dialectsMixAndAssumptionsAreSaidOnce() throws IOException {
    Path base =
        file(
            "base.dgr",
            "(defdescription b (greaterThan (sizeFn |Sun|) (sizeFn earth)) (hot core))");
    Path target = file("target.pl", "greaterThan(massFn(nucleus), massFn(electron)).");
    Cli run = analogy("match", base, target, "--json");
    assertEquals("[\"|Sun|\",\"nucleus\"]", run.json().at("/mappings/0/entities/0").toString());
    assertEquals(1, run.err().lines().count());
    assertTrue(run.err().startsWith("warning: no declaration for greaterthan, hot"), run.err());
  }

  @Test
  void nothingInCommonIsANegativeAnswer() {
    Cli run = analogy("match", WATER, "kb/cases/arches.cases#tower", "--json");
    assertEquals(1, run.status());
    assertEquals(0, run.json().get("mappings").size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          kb/cases/arches.cases                          ~ holds 4 cases (doorway, dolmen, tower, porch)
          kb/cases/arches.cases#towr                     ~ did you mean 'tower'?
          kb/cases/absent.case                           ~ no such file
          kb/cases/atom.case --pair watr=nucleus         ~ --pair: watr is not in water-flow
          kb/cases/atom.case --cutoff 0,5                ~ --cutoff takes a number such as 0.5
          kb/cases/atom.case --cutoff 2                  ~ the cut-off must be from 0 to 1
          """)
  void badInputGetsOneMessage(String arguments, String message) {
    Cli run = analogy((Object[]) ("match " + WATER + " " + arguments).split(" "));
    assertEquals(2, run.status());
    assertEquals(1, run.err().lines().count());
    assertTrue(run.err().contains(message), run.err());
  }

  @Test
  void theTumourBringsTheFortressToMindFromAFolderOrASavedLibrary() {
    Path saved = folder.resolve("library.cases");
    JsonNode first =
        analogy(
                "retrieve",
                "kb/cases/tumour.case",
                "kb/cases",
                "--others",
                "--save",
                saved,
                "--json")
            .json();
    assertEquals("fortress", first.at("/remindings/0/name").asText());
    assertTrue(
        first
            .findValuesAsText("form")
            .contains("(prevents (splits doctor rays) (harms rays tissue))"));
    assertEquals(first, analogy("retrieve", "kb/cases/tumour.case", saved, "--json").json());
  }

  @Test
  void aSavedPoolGrowsAndClassifies() {
    String arches = "kb/cases/arches.cases";
    Path pool = folder.resolve("arches.pool");
    analogy(
        "generalize", arches + "#doorway", arches + "#dolmen", arches + "#tower", "--save", pool);
    JsonNode grown = analogy("generalize", arches + "#porch", "--pool", pool, "--json").json();
    assertEquals(analogy("generalize", arches, "--json").json(), grown);
    assertEquals(
        "[\"doorway\",\"dolmen\",\"porch\"]", grown.at("/generalizations/0/members").toString());
    assertEquals("[\"tower\"]", grown.get("outliers").toString());
    JsonNode found = analogy("retrieve", arches + "#porch", pool, "--json").json();
    assertEquals("generalisation-1", found.at("/remindings/0/name").asText());
  }

  @Test
  void theReportDrawsBothCasesAndLightsUpPartners() throws IOException {
    Path base = file("base.case", "(r |<b>a</b>| b) (cause (r |<b>a</b>| b) (p c))");
    Path report = folder.resolve("report.html");
    analogy("match", base, file("target.case", "(r x y)"), "--report", report);
    Document page =
        Browser.load(
            report,
            "document.querySelector('.base .node.mapped rect').dispatchEvent(new Event('pointerover', {bubbles: true}))");
    assertEquals(List.of("<b>a</b>", "x"), page.select(".node.lit text").eachText());
    assertEquals(2, page.select(".link").size());
    assertEquals(List.of("like c", "p", "cause"), page.select(".node.inferred text").eachText());
    assertTrue(page.select("b").isEmpty());
  }

  @Test
  void aMatchThatMeetsABoundOnItsWorkSaysSo() throws IOException {
    String links =
        IntStream.range(0, 300)
            .mapToObj(i -> "(link n%d n%d)".formatted(i, i * i % 97 + 300))
            .collect(Collectors.joining(" "));
    Path base = file("base.case", "(story " + links + ")");
    Path target = file("target.case", links);
    assertTrue(analogy("match", base, target, "--json").json().get("truncated").asBoolean());
    assertTrue(analogy("retrieve", target, base).out().contains(Match.TRUNCATED));
    assertEquals("false", analogy("match", WATER, HEAT, "--json").json().get("truncated").asText());
  }
}
