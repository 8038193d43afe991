package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.Needs;
import kindred.analogy.Match;
import kindred.go.Games;
import kindred.go.memory.Trainer;
import kindred.go.paper.PaperLibrary;
import kindred.go.sgf.GameRecord;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each cap, budget and sample is stated in the result that it touched, and in no other. */
class BoundsTest {
  private static final String WATER = "kb/cases/water-flow.case";
  private static final String HEAT = "kb/cases/heat-flow.case";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static void assertContains(String expected, String text) {
    assertTrue(text.contains(expected), text);
  }

  /** Writes two cases with more ways to merge than the matcher may try. */
  private List<Path> tangledCases() throws IOException {
    String links = lines(300, i -> "(link n%d n%d)".formatted(i, i * i % 97 + 300));
    return List.of(write("base.case", "(story " + links + ")"), write("target.case", links));
  }

  @Test
  void aTruncatedMatchSaysSoInItsTextAndItsPage() throws IOException {
    List<Path> cases = tangledCases();
    Path page = folder.resolve("match.html");
    Cli match = Cli.run("analogy", "match", cases.get(0), cases.get(1), "--report", page);
    assertContains(Match.TRUNCATED, match.out());
    assertContains(Match.TRUNCATED, Jsoup.parse(page).text());
    Cli retrieval = Cli.run("analogy", "retrieve", cases.get(1), cases.get(0), "--json");
    assertTrue(retrieval.json().at("/remindings/0/truncated").asBoolean());
    assertFalse(Cli.run("analogy", "match", WATER, HEAT).out().contains(Match.TRUNCATED));
  }

  @Test
  void aPoolSaysThatOneOfItsMatchesWasTruncated() throws IOException {
    List<Path> cases = tangledCases();
    Path page = folder.resolve("pool.html");
    Cli pool = Cli.run("analogy", "generalize", cases.get(0), cases.get(1), "--report", page);
    assertContains(Match.TRUNCATED, pool.out());
    assertContains(Match.TRUNCATED, Jsoup.parse(page).text());
    Cli json = Cli.run("analogy", "generalize", cases.get(0), cases.get(1), "--json");
    assertTrue(json.json().get("truncated").asBoolean());
    assertFalse(
        Cli.run("analogy", "generalize", WATER, HEAT, "--json")
            .json()
            .get("truncated")
            .asBoolean());
  }

  @Test
  void theWorkbenchWarnsOfATruncatedMatch() throws IOException {
    String links =
        IntStream.range(0, 300)
            .mapToObj(i -> "link(n%d, n%d)".formatted(i, i * i % 97 + 300))
            .collect(Collectors.joining(", "));
    Path cases = write("cases.pl", "cases([story(%s)], [%1$s]).".formatted(links));
    for (String goal :
        List.of("match(B, T, _)", "retrieve(T, [B], _, _)", "generalize([B, T], _)")) {
      Cli tangled = Cli.run("query", "\\+ \\+ (cases(B, T), " + goal + ")", "--load", cases);
      assertContains(Match.TRUNCATED, tangled.err());
      assertEquals("", Cli.run("query", "B = [p(a)], T = [p(b)], " + goal).err());
    }
  }

  @Test
  void aQuerySaysThatItStoppedAtAMillionAnswers() {
    Cli endless = Cli.run("query", "repeat", "--json");
    assertContains("stopped after 1000000 answers; --limit allows more", endless.err());
    assertEquals(1_000_000, endless.json().get("answers").size());
    assertTrue(endless.json().get("truncated").asBoolean());
    assertFalse(Cli.run("query", "repeat", "--limit", 2, "--json").json().has("truncated"));
  }

  @Test
  void anExperimentCountsTheStudiesThatStoppedAtTheirLimit() throws IOException {
    Path insatiable = write("insatiable.pl", "untried(Place) :- free(Place).");
    Path page = folder.resolve("pairs.html");
    Cli run =
        Cli.run(
            "freeciv",
            "experiment",
            "--pairs",
            2,
            "--games",
            1,
            "--theory",
            insatiable,
            "--report",
            page);
    String note = "In 2 of them, the study of the source stopped at its limit of 10 games";
    assertContains(note, run.out());
    assertContains(note, Jsoup.parse(page).text());
  }

  @Test
  void aCheckCountsTheCitiesThatItLeftOut() {
    Needs.program("freeciv-server");
    Cli run = Cli.run("freeciv", "check", "kb/freeciv/two-cities.sav", "--cities", 1);
    assertContains("Only the first 1 of 2 cities were checked", run.out());
  }

  @Test
  void aGoLibraryNamesEachSampleOfItsMoves() {
    GameRecord game = Games.random(19, 100, 1);
    String precedents = "Its precedents for analogy are a sample of 100,000 moves.";
    String trees = "Its decision trees learned from only 400,000 moves.";
    assertEquals(List.of(), Trainer.samples(Collections.nCopies(2000, game), true));
    assertEquals(List.of(precedents), Trainer.samples(Collections.nCopies(3000, game), true));
    assertEquals(
        List.of(precedents, trees), Trainer.samples(Collections.nCopies(6000, game), true));
    assertEquals(List.of(trees), Trainer.samples(Collections.nCopies(6000, game), false));
    assertEquals(List.of(), PaperLibrary.samples(List.of(game)));
    assertContains("drawn at random", PaperLibrary.samples(Collections.nCopies(100, game)).get(0));
  }

  private JsonNode opponentNotes(String log) throws IOException {
    write("traces/one/1.csv", log);
    return Cli.run("opponent", "learn", folder.resolve("traces"), "--json").json().get("notes");
  }

  @Test
  void anOpponentModelNamesEachBoundThatItsTracesReach() throws IOException {
    assertEquals(0, opponentNotes("action,room\n" + lines(5000, i -> "wait,hall")).size());
    assertEquals(
        "[\"one: rules are grown on a sample of 5,000 of its 5,001 steps\"]",
        opponentNotes("action,room\n" + lines(5001, i -> "wait,hall")).toString());
    assertEquals(
        "[\"one: rules for attributes are grown on a sample of 400 of its 401 steps\"]",
        opponentNotes("action,hp\n" + lines(401, i -> "wait,7")).toString());
    assertContains(
        "attributes are modelled, and the rest count as never seen",
        opponentNotes("action,room\n" + lines(230, i -> "wait,room" + i)).toString());
    assertEquals(
        "[\"one: rules use wide/7 only whole, with no variable in it\"]",
        opponentNotes("action,facts\n" + lines(3, i -> "wait,\"wide(a, b, c, d, e, f, g)\""))
            .toString());
  }

  /** Returns the notes on a task in Aleph's format that no clause fits. */
  private String notesOnAleph(String background, String positives, String negatives)
      throws IOException {
    write("task.f", positives);
    write("task.n", negatives);
    Cli run = Cli.run("induce", write("task.b", background), "--effort", 1, "--json");
    return run.json().get("notes").toString();
  }

  @Test
  void inductionNamesAModeWithTooManyWaysToBeFilled() throws IOException {
    String modes =
        ":- modeh(1, f(+n, +n, +n, +n, +n, +n)). :- modeb(1, g(+n, +n, +n, +n, +n, +n)).";
    assertContains(
        "g/6 was left out where its inputs could be filled in more than 20,000 ways",
        notesOnAleph(
            modes + " g(1, 1, 1, 1, 1, 1).",
            lines(60, i -> "f(%d, 2, 3, 4, 5, 6).".formatted(2 * i)),
            lines(60, i -> "f(%d, 2, 3, 4, 5, 6).".formatted(2 * i + 1))));
  }

  @Test
  void inductionNamesAModeWithTooManyConstants() throws IOException {
    assertContains(
        "only the commonest 50,000 constants of tag/2 were tried",
        notesOnAleph(
            ":- modeh(1, f(+n)). :- modeb(*, tag(+n, #t)).\n"
                + lines(50_001, i -> "tag(-1, %d).".formatted(i)),
            lines(60, i -> "f(%d).".formatted(2 * i)),
            lines(60, i -> "f(%d).".formatted(2 * i + 1))));
  }

  @Test
  void inductionSaysThatComputedConstantsCameFromASample() throws IOException {
    assertContains(
        "constants that rules compute were drawn from 3,000 bindings",
        notesOnAleph(
            ":- modeh(1, f(+n)). :- modeb(1, sign(+n, #s)). sign(N, S) :- S is sign(N).",
            lines(3001, i -> "f(%d).".formatted(2 * i + 2)),
            lines(3001, i -> "f(%d).".formatted(2 * i + 1))));
  }

  @Test
  void inductionSaysThatAClauseHadTooManyVariablesInView() throws IOException {
    String attributes =
        lines(60, a -> ":- modeb(1, a%d(+n, -t%1$d)).".formatted(a))
            + lines(60, a -> lines(120, i -> "a%d(%d, v%1$d_%d).".formatted(a, i, i / 2)));
    assertContains(
        "no more than 52 variables were in view at once",
        notesOnAleph(
            ":- modeh(1, f(+n)).\n" + attributes,
            lines(60, i -> "f(%d).".formatted(2 * i)),
            lines(60, i -> "f(%d).".formatted(2 * i + 1))));
  }

  @Test
  void inductionSaysThatAWidePredicateWasNotProbed() throws IOException {
    write("exs.pl", "pos(f(1)). neg(f(2)).");
    write("bk.pl", "wide(A, B, C, D, E, F, G, H, I) :- [A, B, C, D, E, F, G, H] = I, fail.");
    write("bias.pl", "head_pred(f, 1). body_pred(wide, 9).");
    assertContains(
        "the directions of wide/9 were not inferred",
        Cli.run("induce", folder, "--effort", 1).out());
  }

  @Test
  void inductionSaysThatItsBackgroundUsedUpTheEffort() throws IOException {
    write("exs.pl", lines(150, i -> "%s(f(%d)).".formatted(i * i % 7 < 2 ? "pos" : "neg", i)));
    write(
        "bk.pl",
        lines(
            60,
            i -> "jump%d(N, M) :- between(1, 9, K), M is N * 1000 + K * %d.".formatted(i, i + 1)));
    write(
        "bias.pl",
        "head_pred(f, 1). direction(f, (in,)). enable_pi.\n"
            + lines(60, "body_pred(jump%1$d, 2). direction(jump%1$d, (in, out))."::formatted));
    assertContains(
        "the calls of the background used up the --effort",
        Cli.run("induce", folder, "--effort", 1).out());
  }

  @Test
  void aRecursionWithNoBaseCaseIsNoResult() throws IOException {
    write(
        "exs.pl",
        lines(
            12,
            i -> "%s(f(%s)).".formatted(i % 3 == 1 ? "pos" : "neg", Collections.nCopies(i, "a"))));
    write("bk.pl", "rest([_|T], T).");
    write("bias.pl", "head_pred(f, 1). body_pred(rest, 2). enable_recursion.");
    String result = Cli.run("induce", folder, "--effort", 1).out();
    assertContains("nothing was learned", result);
    assertFalse(result.contains(":-"), result);
  }

  @Test
  void inductionSaysThatSomeTypesWereNotTried() throws IOException {
    write("exs.pl", "pos(f(1, a, [1], g(1))). neg(f(2, b, [2], g(2))).");
    write("bk.pl", "four(A, B, C, D) :- A == B, B == C, C == D, fail.");
    write("bias.pl", "head_pred(f, 4). body_pred(four, 4).");
    assertContains(
        "four/4 was tried on only 200 combinations of types",
        Cli.run("induce", folder, "--effort", 1).out());
  }
}
