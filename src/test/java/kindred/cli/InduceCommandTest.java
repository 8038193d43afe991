package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kindred.io.Text;
import kindred.prolog.Theory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InduceCommandTest {
  @TempDir Path folder;

  @Test
  void jsonHasTheClausesAndTheirScores() {
    JsonNode json =
        Cli.run(
                "induce",
                "kb/tasks/harbour.b",
                "--test",
                "kb/tasks/harbour",
                "--folds",
                2,
                "--json")
            .json();
    assertEquals(2, json.get("clauses").size());
    assertTrue(json.get("clauses").get(0).asText().matches("held\\(A\\) :- .*\\."));
    assertEquals(json.get("train"), json.get("test"));
    assertEquals(20, json.at("/train/tp").asInt() + json.at("/train/tn").asInt());
    assertEquals(2, json.get("folds").size());
  }

  @Test
  void theTextIsPrologEvenWithItsExplanation() {
    Cli run = Cli.run("induce", "kb/tasks/ancestor", "--explain");
    assertTrue(run.out().contains("taken"), run.out());
    assertEquals(2, Theory.read(new Text("out", run.out())).sentences().size());
  }

  @Test
  void aStandaloneProgramCanBeQueried() {
    Path program = folder.resolve("add.pl");
    assertEquals(
        0, Cli.run("induce", "kb/tasks/plus.d", "--save", program, "--standalone").status());
    assertEquals(
        "5",
        Cli.run("query", "add(1, 4, X)", "--load", program, "--json")
            .json()
            .at("/answers/0/X")
            .asText());
  }

  @Test
  void findingNothingIsANegativeAnswerAndABadSettingIsBadUsage() {
    Cli nothing = Cli.run("induce", "kb/tasks/harbour.b", "--min-positives", 20, "--no-negation");
    assertEquals(1, nothing.status());
    assertTrue(nothing.out().contains("nothing was learned"));
    assertEquals(
        new Cli(2, "", "kindred: beam takes a whole number from 1 to 1000\n"),
        Cli.run("induce", "kb/tasks/plus.d", "--beam", "wide"));
  }

  @Test
  void theWorkbenchLearnsFromFilesAndFromItsOwnKnowledge() throws IOException {
    assertEquals(
        "2",
        Cli.run("query", "induce('kb/tasks/ancestor', [beam(2)], Cs), length(Cs, N)", "--json")
            .json()
            .at("/answers/0/N")
            .asText());
    Path task =
        Files.writeString(
            folder.resolve("task.pl"),
            "modeh(1, has_next(+n)). modeb(1, next(+n, -n)). pos(has_next(X)) :- between(0, 4, X). neg(has_next(6)). neg(has_next(7)). neg(has_next(8)). neg(has_next(9)).");
    Cli run =
        Cli.run(
            "query",
            "induce([C]), assertz(C), has_next(5)",
            "--load",
            "kb/tasks/plus.d",
            "--load",
            task);
    assertEquals(0, run.status(), run.err());
  }

  @Test
  void aLimitOnTheBiasIsNamedBesideTheResult() throws IOException {
    Files.writeString(folder.resolve("exs.pl"), "pos(f(1)). neg(f(2)).");
    Files.writeString(folder.resolve("bk.pl"), "wide(A, A, A, A, A, A, A) :- A > 5.");
    String bias = "head_pred(f, 1). body_pred(wide, 7).";
    Files.writeString(folder.resolve("bias.pl"), bias);
    String undirected = Cli.run("induce", folder, "--effort", 1).out();
    assertTrue(undirected.contains("the directions of wide/7 were not inferred"), undirected);
    Files.writeString(folder.resolve("bias.pl"), bias + " magic_value_all.");
    String magic =
        Cli.run("induce", folder, "--effort", 1, "--json").json().get("notes").toString();
    assertTrue(magic.contains("magic values in more than 6 places of wide"), magic);
  }
}
