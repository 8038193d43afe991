package kindred.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kindred.cli.Cli;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.io.Text;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {
  @TempDir Path folder;

  @Property(tries = 25, seed = "7", shrinking = ShrinkingMode.OFF)
  void everyGameIsWonByItsSolution(
      @ForAll Family family, @ForAll long seed, @ForAll boolean isHard) {
    Random random = new Random(seed);
    Order order =
        new Order(family, Order.TYPES.charAt(random.nextInt(5)), 0, 0, isHard, Optional.empty());
    GeneratedScenario scenario = GeneratedScenario.of("any", order, random);
    scenario.sources().forEach(GeneratorTest::assertSolved);
    assertSolved(scenario.target());
    assertNotEquals(
        scenario.sources().get(0).design().convention(), scenario.target().design().convention());
  }

  @Test
  void theLargestGameHasThirtyThings() {
    GeneratedGame game =
        GeneratedScenario.of(
                "large",
                new Order(Family.ESCAPE, 'C', 30, 30, true, Optional.empty()),
                new Random(1))
            .target();
    assertEquals(30, game.board().things().size());
    assertEquals(30, game.board().picture().size());
    assertSolved(game);
  }

  @Test
  void theSeedDecidesTheFilesAndTheyPassTheChecker() throws IOException {
    for (String copy : List.of("a", "b")) {
      assertEquals(
          0,
          Cli.run(
                  "game",
                  "generate",
                  "wargame",
                  "--type",
                  "v",
                  "--seed",
                  4,
                  "--out",
                  folder.resolve(copy))
              .status());
    }
    Path target = Path.of("wargame-v-1-target.kif");
    assertEquals(
        Files.readString(folder.resolve("a").resolve(target)),
        Files.readString(folder.resolve("b").resolve(target)));
    assertEquals(
        0,
        Cli.run("game", "check", folder.resolve("a").resolve(target), "--json")
            .json()
            .get("errors")
            .size());
  }

  @ParameterizedTest
  @CsvSource({
    "chess, --size, 8, unknown family 'chess'",
    "escape, --size, 31, from 6 to 30",
    "escape, --type, X, --type takes letters",
    "escape, --convention, polar, unknown convention 'polar'",
    "escape, --convention, 'nested,atoms,last', 'last'' and ''nested'' rule each other out'"
  })
  void aBadOrderIsRefused(String family, String option, String value, String message) {
    Cli run = Cli.run("game", "generate", family, option, value, "--out", folder);
    assertEquals(2, run.status());
    assertTrue(run.err().contains(message), run.err());
  }

  private static void assertSolved(GeneratedGame generated) {
    Game game = Game.read(new Text("generated.kif", generated.text()));
    Reasoner reasoner = game.reasoner();
    Term role = game.roles().get(0);
    assertEquals(
        List.of("; kindred match log, version 1", "; roles: " + SExpressions.gdl(role)),
        generated.moves().lines().limit(2).toList());
    GameState state = reasoner.initialState();
    for (Sentence move : SExpressions.read(new Text("solution", generated.moves()), Dialect.GDL)) {
      assertFalse(reasoner.isTerminal(state));
      assertTrue(reasoner.legalMoves(state, role).contains(move.term()), generated.text());
      state = reasoner.next(state, List.of(move.term()));
    }
    assertTrue(reasoner.isTerminal(state));
    assertEquals(100, reasoner.goal(state, role).orElseThrow());
  }
}
