package kindred.gdl;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.Needs;
import kindred.gdl.circuit.CircuitBuilder;
import kindred.io.Text;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Term;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays the matches that ggp-base's prover recorded for the public and the transfer games. */
class ReferenceTracesTest {
  /** Enough to check the circuits of most games, and quick to run out on the others. */
  private static final int CIRCUIT_BUDGET = 150_000;

  private static final ObjectMapper JSON = new ObjectMapper();

  @TestFactory
  Stream<DynamicTest> everyGameReplaysExactly() throws IOException {
    List<String[]> games =
        Files.readAllLines(Needs.data("gdl/index.tsv")).stream()
            .map(line -> line.split("\t"))
            .filter(row -> row[5].equals("yes"))
            .toList();
    assertEquals(467, games.size());
    return Needs.sample(games).map(row -> dynamicTest(row[0], () -> replay(row[0], row[1])));
  }

  private static void replay(String name, String file) throws IOException {
    Game game = Game.read(Text.read(Needs.data(file)));
    Reasoner reasoner = game.reasoner();
    Optional<CircuitCheck> circuit =
        CircuitBuilder.circuit(game, CIRCUIT_BUDGET)
            .map(wired -> new CircuitCheck(game, reasoner, wired));
    GameState state = null;
    for (String line : Files.readAllLines(Needs.data("gdl/traces/" + name + ".jsonl"))) {
      JsonNode expected = JSON.readTree(line);
      String where = name + " match " + expected.get("match") + " step " + expected.get("step");
      state = expected.get("step").asInt() == 0 ? reasoner.initialState() : state;
      assertEquals(expected.get("state").asText(), hash(state.facts()), where);
      assertEquals(expected.get("terminal").asBoolean(), reasoner.isTerminal(state), where);
      List<Term> moves = new ArrayList<>();
      for (int i = 0; i < game.roles().size(); i++) {
        Term role = game.roles().get(i);
        if (expected.has("goals")) {
          int goal = expected.get("goals").get(i).asInt(-1);
          assertEquals(goal, reasoner.goal(state, role).orElse(-1), where);
        }
        if (expected.has("legal")) {
          String legal = expected.get("legal").get(i).asText();
          assertEquals(legal, hash(reasoner.legalMoves(state, role)), where);
        }
        if (expected.has("moves")) {
          moves.add(SExpressions.parse(expected.get("moves").get(i).asText(), Dialect.GDL));
        }
      }
      if (circuit.isPresent()) {
        circuit.get().compare(state, moves);
      }
      state = moves.isEmpty() ? null : reasoner.next(state, moves);
    }
  }

  private static String hash(List<Term> terms) {
    return new Text("", terms.stream().map(SExpressions::gdl).sorted().collect(joining("\n")))
        .sha256();
  }
}
