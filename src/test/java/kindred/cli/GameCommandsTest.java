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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameCommandsTest {
  private static final String JUGS = "kb/games/jugs.kif";

  /** Two players take 1 or 2 of 10 stones, and the last to take wins: leave a multiple of 3. */
  private static final String STONES =
      """
      (role first) (role second) (other first second) (other second first) (take 1) (take 2)
      (init (stones 10)) (init (turn first))
      (<= (legal ?r (take ?n)) (true (turn ?r)) (take ?n) (true (stones ?s)) (>= ?s ?n))
      (<= (legal ?r wait) (true (turn ?o)) (other ?o ?r))
      (<= (next (stones ?t)) (does ?r (take ?n)) (true (stones ?s)) (- ?s ?n ?t) (>= ?t 0))
      (<= (next (turn ?o)) (true (turn ?r)) (other ?r ?o))
      (<= terminal (true (stones 0)))
      (<= (goal ?r 0) (true (turn ?r)))
      (<= (goal ?r 100) (true (turn ?o)) (other ?o ?r))
      """;

  @TempDir Path folder;

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static void assertContains(String expected, String text) {
    assertTrue(text.contains(expected), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fast", "rules", "prolog"})
  void aSavedSolutionReplaysToItsScore(String engine) {
    Path log = folder.resolve("moves.txt");
    assertEquals(0, Cli.run("game", "solve", JUGS, "--save", log).status());
    JsonNode states =
        Cli.run("game", "replay", JUGS, log, "--json", "--engine", engine).json().get("states");
    assertEquals(7, states.size());
    assertEquals(
        """
        {"facts":["(clock 0)","(contains big 0)","(contains small 0)"],\
        "legal":[["(fill big)","(fill small)"]],"terminal":false,"goals":[0]}\
        """,
        states.get(0).toString());
    assertTrue(states.get(6).get("terminal").asBoolean());
    assertEquals("[100]", states.get(6).get("goals").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          (take 3) wait # moves:1:1: (take 3) is not legal for first; the nearest legal move is (take 1)
          (take 1) # moves:1:1: expected one move for each role (first second), found 1
          ; kindred match log, version 9 # moves: this match log has format version 9
          (take 1 wait # moves:1:1: this '(' is never closed
          """)
  void aBadMoveGetsItsPlaceAndCause(String moves, String message) throws IOException {
    Cli replay = Cli.run("game", "replay", file("game", STONES), file("moves", moves));
    assertEquals(2, replay.status());
    assertContains(message, replay.err());
  }

  @Test
  void aMoveAfterTheEndIsRefused() throws IOException {
    Path moves = file("moves", "(fill big)\r\n; a comment\r\n\r\n(EMPTY big)\r\n".repeat(6));
    assertContains("moves:21:1: the game is over", Cli.run("game", "replay", JUGS, moves).err());
  }

  @Test
  void solvingSaysWhenItsBudgetRanOut() {
    Cli solve = Cli.run("game", "solve", JUGS, "--budget", 5, "--json");
    assertEquals(1, solve.status());
    assertTrue(solve.json().get("score").isNull());
    assertEquals("false", solve.json().get("optimal").toString());
  }

  @Test
  void solvingNeedsASingleRole() throws IOException {
    Cli solve = Cli.run("game", "solve", file("game", STONES));
    assertEquals(2, solve.status());
    assertContains("only a game with one role", solve.err());
  }

  @Test
  void checkingAnswersByItsExitStatus() throws IOException {
    assertEquals(new Cli(0, "0 errors, 0 warnings\n", ""), Cli.run("game", "check", JUGS));
    Cli check = Cli.run("game", "check", file("game", STONES + "(init ?x)"), "--json");
    assertEquals(1, check.status());
    assertEquals(10, check.json().get("errors").get(0).get("line").asInt());
  }

  @ParameterizedTest
  @ValueSource(strings = {"fast", "rules"})
  void uctPunishesAMistakeAndTheLogReplays(String engine) throws IOException {
    Path game = file("game", STONES);
    Path log = folder.resolve("log");
    String input = "nonsense\nTake 2\n" + "1\n".repeat(9);
    Cli play = Cli.runWithInput(input, "game", "play", game, "--save", log, "--engine", engine);
    assertContains("Type a legal move such as", play.out());
    assertContains("Move 2: first wait, second (take 2)", play.out());
    assertContains("Scores: first 0, second 100", play.out());
    assertContains("second scores: 100", Cli.run("game", "replay", game, log).out());
  }

  @Test
  void theSameSeedPlaysTheSameMatch() throws IOException {
    Object[] watch = {"game", "play", file("game", STONES), "--watch", "--against", "random"};
    assertContains("Game over", Cli.run(watch).out());
    assertEquals(Cli.run(watch), Cli.run(watch));
  }

  @Test
  void playDrawsTheBoardAndStopsAtTheEndOfTheInput() {
    Cli play = Cli.runWithInput("(walk north)\n", "game", "play", "kb/games/wargame-source.kif");
    assertEquals(0, play.status());
    assertContains("4 . # # . # . scout", play.out().replaceAll(" +", " "));
    assertContains("Stopped after 0 moves.", play.out());
  }

  @Test
  void benchReportsARateAndAStartUpTime() {
    JsonNode bench =
        Cli.run("game", "bench", "kb/games/rogue-source.kif", "--seconds", 1, "--json").json();
    assertTrue(bench.get("statesPerSecond").asLong() > 0);
    assertTrue(bench.get("readyMillis").isIntegralNumber());
    assertEquals(64, bench.get("lanes").asInt());
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertContains("fast, rules, prolog", Cli.run("game", "solve", JUGS, "--engine", "x").err());
    assertContains("takes one of cook", Cli.run("game", "play", JUGS, "--as", "x").err());
  }
}
