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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpponentCommandsTest {
  private static final String CYCLER = "kb/traces/hands/cycler/1.csv";

  @TempDir Path folder;

  private Path learn(Object traces, Object... options) {
    Path model = folder.resolve("saved.model");
    Cli run =
        Cli.run(
            Stream.concat(
                    Stream.of("opponent", "learn", traces, "--save", model), Stream.of(options))
                .toArray());
    assertEquals(0, run.status(), run.err());
    return model;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void identifyNamesEachFileWithItsScores() {
    Path model = learn("kb/traces/hands");
    JsonNode trace =
        Cli.run(
                "opponent",
                "identify",
                model,
                CYCLER,
                "--steps",
                12,
                "--timeline",
                "--explain",
                "--json")
            .json()
            .at("/traces/0");
    assertEquals(
        List.of(CYCLER, "cycler"),
        List.of(trace.get("file").asText(), trace.get("strategy").asText()));
    assertEquals(List.of(3, 12), List.of(trace.get("scores").size(), trace.get("timeline").size()));
    assertTrue(trace.at("/reasons/0").asText().startsWith("does(A, "));
    assertEquals(
        3, Cli.run("opponent", "predict", model, CYCLER, "--json").json().get("actions").size());
  }

  @Test
  void aLogOnStandardInputIsFollowedAsItGrows() {
    String line = "{\"their_last\": \"%1$s\", \"action\": \"%1$s\"}\n";
    String log =
        Stream.of("rock", "rock", "scissors", "paper", "paper")
            .map(line::formatted)
            .collect(Collectors.joining());
    List<String> verdicts =
        Cli.runWithInput(log, "opponent", "identify", learn("kb/traces/hands"), "-")
            .out()
            .lines()
            .toList();
    assertEquals(5, verdicts.size());
    assertTrue(verdicts.get(4).startsWith("copycat after 5 actions"), verdicts::toString);
  }

  @Test
  void anOptionThatNeedsTheWholeTraceIsRefusedOnStandardInput() {
    Path model = learn("kb/traces/hands");
    for (String option : List.of("--steps=2", "--share=50", "--explain", "--scoring=rules")) {
      Cli run =
          Cli.runWithInput("{\"action\": \"rock\"}\n", "opponent", "identify", model, "-", option);
      assertEquals(2, run.status(), option);
      assertTrue(run.err().contains("needs a trace in a file"), run.err());
    }
  }

  @Test
  void aUsersAttributesAreKeptInTheModel() throws IOException {
    Path theory =
        write(
            "mine.pl",
            ":- replace(attribute/1).\nattribute(faced(Hand)) :- value(their_last, Hand).\n");
    Path model = learn("kb/traces/hands", "--theory", theory);
    Files.delete(theory);
    assertTrue(
        Cli.run("opponent", "identify", model, "kb/traces/hands/copycat/1.csv", "--explain")
            .out()
            .contains("holds(A, faced("));
  }

  @Test
  void matchLogsAreTraces() throws IOException {
    Path game =
        write(
            "pick.kif",
            """
        (role you) (init (at 0)) (succ 0 1) (succ 1 2) (succ 2 3) (legal you high) (legal you low)
        (<= (next (at ?n)) (true (at ?m)) (succ ?m ?n)) (<= terminal (true (at 3))) (goal you 100)
        """);
    Path high = write("logs/high/1.txt", "; kindred match log, version 1\nhigh\nhigh\nhigh\n");
    write("logs/low/1.txt", "; kindred match log, version 1\nlow\nlow\nlow\n");
    assertTrue(
        Cli.run("opponent", "learn", folder.resolve("logs")).err().contains("add --game FILE"));
    Path model = learn(folder.resolve("logs"), "--game", game);
    assertEquals(
        "high",
        Cli.run("opponent", "identify", model, high, "--json")
            .json()
            .at("/traces/0/strategy")
            .asText());
  }

  @Test
  void recordedGamesCanBeShownButNotHeldAgainstAnotherGamesModel() {
    assertEquals(
        6,
        Cli.run("opponent", "record", folder, "--games", 1, "--json").json().get("traces").size());
    Path trace = folder.resolve("simple/Right/01.xml");
    assertTrue(Cli.run("opponent", "show", trace).out().contains("heading(up)"));
    assertEquals(
        new Cli(
            2,
            "",
            "kindred: " + trace + ": this is a battlecity trace, and the model is of log traces\n"),
        Cli.run("opponent", "identify", learn("kb/traces/hands"), trace));
  }

  @Test
  void evaluateNeedsATraceToTestOn() {
    assertTrue(Cli.run("opponent", "evaluate", "kb/traces/hands").err().contains("lower --train"));
    assertEquals(
        3,
        Cli.run("opponent", "evaluate", "kb/traces/hands", "--train", 2, "--splits", 1, "--json")
            .json()
            .get("table")
            .size());
  }

  @Test
  void theWorkbenchLearnsIdentifiesAndPredicts() {
    String goal =
        "M = '%s', T = '%s', opponent_learn('kb/traces/hands', M), opponent_identify(M, T, S, _), once(opponent_predict(M, T, _, _)), opponent_step(T, 24, _, [_])";
    assertEquals(
        "cycler",
        Cli.run("query", goal.formatted(folder.resolve("m"), CYCLER), "--json")
            .json()
            .at("/answers/0/S")
            .asText());
  }

  @Test
  void aBoundThatLearningReachesIsStatedInTheResult(@TempDir Path traces) throws IOException {
    String rows =
        IntStream.range(0, 230).mapToObj(i -> "a" + i + ",1\n").collect(Collectors.joining());
    Files.createDirectory(traces.resolve("varied"));
    Files.writeString(traces.resolve("varied/1.csv"), "action,t\n" + rows);
    assertEquals(
        "varied: only the 200 commonest of its 230 actions are modelled, and the rest count as never seen",
        Cli.run("opponent", "learn", traces, "--json").json().at("/notes/0").asText());
    Files.writeString(traces.resolve("varied/2.csv"), "action,t\n" + rows);
    Files.createDirectory(traces.resolve("dull"));
    Files.writeString(traces.resolve("dull/1.csv"), "action,t\nwait,1\n");
    Files.writeString(traces.resolve("dull/2.csv"), "action,t\nwait,1\nwait,2\n");
    Cli evaluated = Cli.run("opponent", "evaluate", traces, "--train", 1, "--splits", 1);
    assertTrue(
        evaluated.out().contains("only the 200 commonest of its 230 actions"),
        evaluated.toString());
  }
}
