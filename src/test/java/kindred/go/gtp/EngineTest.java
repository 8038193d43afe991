package kindred.go.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.Needs;
import kindred.go.GoLibrary;
import kindred.go.board.Points;
import kindred.go.memory.GoTheory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
  private static final GoTheory THEORY = new GoTheory(List.of());
  private static final GoLibrary LIBRARY = GoLibrary.shipped();

  /** Black has the left, White the right and a dead stone on the left; nothing is in dispute. */
  private static final String FINISHED =
      "boardsize 7\nkomi 0.5\ngogui-setup w A4"
          + IntStream.rangeClosed(1, 7)
              .mapToObj(row -> " b C%d b D%d w E%d".formatted(row, row, row))
              .collect(Collectors.joining())
          + " b B2 b B4 b B6 b A2 b A6 w F2 w F4 w F6 w G2 w G4 w G6\n";

  private static GtpEngine engine() {
    return new GtpEngine(new MoveChooser(LIBRARY.advisor(THEORY), THEORY, 1));
  }

  private static List<String> ask(GtpEngine engine, String commands) {
    StringWriter out = new StringWriter();
    engine.serve(new ByteArrayInputStream(commands.getBytes(UTF_8)), new PrintWriter(out));
    assertTrue(out.toString().endsWith("\n\n"));
    return Pattern.compile("\n\n").splitAsStream(out.toString()).map(String::strip).toList();
  }

  private static String last(String commands) {
    List<String> replies = ask(engine(), commands);
    return replies.get(replies.size() - 1);
  }

  @ParameterizedTest
  @CsvSource({"9, 4, H5, W+9.5", "19, 9, Q10, W+19.5", "19, 9, C3, W+19.5"})
  void aLoneStoneInTheOtherSidesTerritoryIsDead(int size, int wall, String lone, String score) {
    String walls =
        IntStream.rangeClosed(1, size)
            .mapToObj(
                row ->
                    " b %s%d w %s%d"
                        .formatted(Points.column(wall - 1), row, Points.column(wall), row))
            .collect(Collectors.joining());
    String invader = (lone.startsWith("C") ? " w " : " b ") + lone;
    String game = "boardsize %d\nkomi 5e-1\ngogui-setup%s%s\n".formatted(size, walls, invader);
    assertEquals("= " + score, last(game + "final_score"));
    assertEquals("= " + lone, last(game + "final_status_list dead"));
  }

  @Test
  void analysisIsInLeelaZerosFormatAndEndsAtTheNextCommand() {
    List<String> replies =
        ask(
            engine(),
            "play b Q16\n5 lz-analyze w 50\nname\nlz-analyze allow w A1,B1 1\n\nlz-genmove_analyze w 10\n");
    String info =
        "info move [A-T]\\d+ visits \\d+ winrate 5000 prior \\d+ lcb 5000 order \\d pv [A-T]\\d+";
    assertTrue(replies.get(1).matches("=5(\n%s( %s){9})+".formatted(info, info)), replies.get(1));
    assertEquals("= Kindred", replies.get(2));
    assertTrue(replies.get(3).matches("=\ninfo move [AB]1 .* order 1 pv [AB]1"), replies.get(3));
    assertTrue(replies.get(4).matches("= ?\ninfo move (\\w+) .*\nplay \\1"), replies.get(4));
  }

  @Test
  void framesRepliesAsTheProtocolSays() {
    assertEquals(
        List.of("=7 2", "= Kindred", "?8 unknown command", "= true", "= false", "="),
        ask(
            engine(),
            "7 protocol_version # why\r\n\n# no\n\tname\n8 fly\nknown_command undo\nknown_command x\nquit\nname\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boardsize 25                                        | ? unacceptable size
          boardsize 13 9                                      | ? unacceptable size
          lz-analyze b soon                                   | ? syntax error
          boardsize x                                         | ? syntax error
          komi                                                | ? syntax error
          play purple A1                                      | ? syntax error
          boardsize 9;play b T19                              | ? illegal move
          play B d4;play WHITE D4                             | ? illegal move
          play b A2;play b B1;play w A1                       | ? illegal move
          play b A2;play b B1;play w B2;play w C1;play w A1;play b B1 | ? illegal move
          play b A1;undo;play w A1                            | =
          fixed_handicap 2;undo                               | ? cannot undo
          fixed_handicap 5                                    | = D4 Q16 D16 Q4 K10
          boardsize 9;fixed_handicap 2                        | = C3 G7
          fixed_handicap 10                                   | ? invalid number of stones
          play b A1;place_free_handicap 2                     | ? board not empty
          set_free_handicap A1 A1                             | ? bad vertex list
          set_free_handicap A1 B2;play w B2                   | ? illegal move
          loadsgf kb/go/example.sgf 2                         | = white
          """)
  void answers(String commands, String reply) {
    assertEquals(reply, last(commands.replace(';', '\n')));
  }

  @Test
  void placesAnyFreeHandicap() {
    String[] words = last("boardsize 9\nplace_free_handicap 20").split(" ", -1);
    assertEquals(21, Set.of(words).size());
  }

  @Test
  void aRegressionMoveChangesNothingAndUndoRestoresTheHistory() {
    List<String> replies =
        ask(engine(), "play b Q16\nplay w R14\nreg_genmove b\ngenmove b\nundo\nreg_genmove b");
    assertEquals(replies.get(2), replies.get(3));
    assertEquals(replies.get(2), replies.get(5));
  }

  @Test
  void passesAndScoresWhenNothingIsInDispute() {
    List<String> replies =
        ask(
            engine(),
            FINISHED + "reg_genmove b\nreg_genmove w\nfinal_score\nfinal_status_list dead");
    assertEquals(List.of("= pass", "= pass", "= B+6.5", "= A4"), replies.subList(3, 7));
  }

  @Test
  void playsOnIfTheOpponentPassesTooSoon() {
    assertNotEquals("= pass", last("play b Q16\nplay w pass\ngenmove b"));
  }

  @Test
  void everyAnalysisCommandIsKnownAndRanksTheMoves() {
    for (String line : last("gogui-analyze_commands").substring(2).lines().toList()) {
      assertTrue(last("play b Q16\n" + line.replaceFirst(".*/", "")).startsWith("="), line);
    }
    assertTrue(
        last("kindred-suggestions").matches("(?s)= LABEL [A-T]\\d+ 1 .* 10\nTEXT .*played.*"));
  }

  @Test
  @Timeout(300)
  void playsAWholeGameAgainstGnuGo() throws IOException {
    Needs.time();
    String program = Needs.program("gnugo").toString();
    Process gnugo =
        new ProcessBuilder(
                program, "--mode", "gtp", "--level", "0", "--seed", "1", "--never-resign")
            .start();
    try (PrintWriter to = new PrintWriter(gnugo.outputWriter(UTF_8), true);
        BufferedReader from = gnugo.inputReader(UTF_8)) {
      GtpEngine engine = engine();
      UnaryOperator<String> theirs =
          command -> {
            to.println(command);
            return from.lines()
                .takeWhile(line -> !line.isEmpty())
                .collect(Collectors.joining())
                .strip();
          };
      int moves = playOut(List.of(command -> ask(engine, command).get(0), theirs));
      assertTrue(moves > 100 && moves < 600, moves + " moves");
    } finally {
      gnugo.destroy();
    }
  }

  /** Plays until both pass, with each engine checking the other's moves. */
  private static int playOut(List<UnaryOperator<String>> engines) {
    engines.forEach(engine -> assertEquals("=", engine.apply("boardsize 19")));
    int moves = 0;
    for (int passes = 0; passes < 2 && moves < 600; moves++) {
      String colour = moves % 2 == 0 ? "b " : "w ";
      String move = engines.get(moves % 2).apply("genmove " + colour).substring(2);
      assertEquals("=", engines.get(1 - moves % 2).apply("play " + colour + move), move);
      passes = move.equalsIgnoreCase("pass") ? passes + 1 : 0;
    }
    return moves;
  }
}
