package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchCommandsTest {
  private static final String ANIMALS = "kb/examples/animals.krf";

  @TempDir Path folder;

  @Test
  void anAnswerComesInTheNotationOfItsQuestion() {
    assertEquals(
        new Cli(0, "?x = Rex\n?x = Tom\n", ""),
        Cli.run("query", "(isa ?x Animal)", "--load", ANIMALS));
    Cli json =
        Cli.run(
            "query", "write(noise), (isa(X, 'Dog') ; X = f(\"s\"))", "--load", ANIMALS, "--json");
    assertEquals(
        "{\"answers\":[{\"X\":\"'Rex'\"},{\"X\":\"f(\\\"s\\\")\"}]}", json.json().toString());
  }

  @Test
  void theStatusTellsNoAnswerFromAnError() {
    assertEquals(new Cli(1, "false\n", ""), Cli.run("query", "1 > 2"));
    assertEquals(
        new Cli(
            2,
            "",
            "kindred: unknown predicate apend/3; did you mean append/1 or append/2 or append/3?\n"),
        Cli.run("query", "apend(_, _, _)"));
    assertEquals(
        new Cli(2, "", "kindred: none.pl: no such file\n"),
        Cli.run("query", "true", "--load", "none.pl"));
    assertEquals(
        new Cli(0, "N = 1\nN = 2\n", ""), Cli.run("query", "between(1, inf, N)", "--limit", 2));
    assertEquals(3, Cli.run("query", "catch(halt(3), _, true)").status());
  }

  @Test
  void theUseOfManyClausesIsReportedInOneShortLine() throws IOException {
    Path theory = Files.writeString(folder.resolve("t.pl"), "p(1).\n".repeat(50));
    String report = Cli.run("query", "forall(p(_), true)", "--theory", theory).err();
    assertTrue(report.endsWith(theory + ":20, and 30 more\n"), report);
  }

  @Test
  void aTheoryExtendsTheHierarchyAndItsUseIsReported() throws IOException {
    Path theory =
        Files.writeString(folder.resolve("t.pl"), "genlPreds(chases, bothers).\ngenls(a, b).\n");
    Cli cli = Cli.run("query", "bothers(X, _)", "--load", ANIMALS, "--theory", theory);
    assertEquals(new Cli(0, "X = 'Rex'\n", "Clauses used from --theory: " + theory + ":1\n"), cli);
  }

  @Test
  void pipedGoalsSpanLinesAndGoOnAfterErrors() {
    String input =
        """
        % a comment
        between(1, inf,
          N).
        ;
        X = 'a. b'. write(x).
        oops(.
        ; another comment
        (and (genls Case ?c)
             (genls ?c Individual))
        member(Y, [1, 2]).
        *
        halt.
        never.
        """;
    Cli cli = Cli.runWithInput(input, "repl");
    assertEquals(
        "N = 1 ;\nN = 2 .\nX = 'a. b'.\nx\ntrue.\n?c = Microtheory .\nY = 1 ;\nY = 2.\n",
        cli.out());
    assertEquals(1, cli.err().lines().count());
    assertEquals(0, cli.status());
  }

  @Test
  void blockCommentsBetweenPipedGoalsAreSkipped() {
    Cli cli = Cli.runWithInput("/* one\n */ /* two */ % three\nX = 1.\n/* the end */\n", "repl");
    assertEquals("X = 1.", cli.out().strip());
    assertEquals("", cli.err());
  }
}
