package kindred.gdl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.gdl.circuit.Circuit;
import kindred.gdl.circuit.CircuitBuilder;
import kindred.gdl.circuit.CircuitEvaluator;
import kindred.gdl.play.ChangeoverPlayouts;
import kindred.gdl.play.CircuitPlayouts;
import kindred.gdl.play.Playouts;
import kindred.gdl.play.Playouts.Tally;
import kindred.gdl.play.ReasonerPlayouts;
import kindred.io.InputException;
import kindred.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChangeoverPlayoutsTest {
  private static final String RULES =
      """
      (role p) (goal p 100)
      (<= (legal p (roll ?n)) (side ?n))
      (<= (next (rolled ?n)) (does p (roll ?n)))
      (<= terminal (true (rolled 1)))
      """;

  private final Game game = die(4, "");
  private final GameState start = game.reasoner().initialState();
  private final Optional<Circuit> circuit = CircuitBuilder.circuit(game, CircuitBuilder.BUDGET);

  private static Game die(int sides, String moreRules) {
    String facts =
        IntStream.rangeClosed(1, sides)
            .mapToObj(side -> "(side " + side + ")")
            .collect(Collectors.joining());
    return Game.read(new Text("die", RULES + facts + moreRules));
  }

  private Playouts building(Supplier<Optional<Circuit>> builder) {
    return new ChangeoverPlayouts(new ReasonerPlayouts(game.roles(), game.reasoner()), builder);
  }

  /** Plays through the head start, does something, and plays one more round. */
  private List<Tally> rounds(Playouts playouts, Runnable afterHeadStart) {
    SplittableRandom random = new SplittableRandom(1);
    List<Tally> rounds = new ArrayList<>();
    while (rounds.stream().mapToLong(Tally::states).sum() < ChangeoverPlayouts.HEAD_START) {
      assertEquals(1, playouts.width());
      rounds.add(playouts.play(start, 50, random));
    }
    afterHeadStart.run();
    rounds.add(playouts.play(start, 50, random));
    return rounds;
  }

  @Test
  void aSeedGivesTheSameMatchesWhetherTheCircuitIsEarlyOrLate() {
    Playouts early = building(() -> circuit);
    assertEquals(CircuitEvaluator.COUNT, early.atFullSpeed().width());
    CompletableFuture<Optional<Circuit>> held = new CompletableFuture<>();
    Playouts late = building(held::join);
    assertEquals(rounds(early, () -> {}), rounds(late, () -> held.complete(circuit)));
    assertEquals(CircuitEvaluator.COUNT, early.width());
    assertEquals(CircuitEvaluator.COUNT, late.width());
  }

  @Test
  void withoutACircuitTheReasonerPlaysOn() {
    assertEquals(
        rounds(Playouts.of(game, Engine.RULES), () -> {}),
        rounds(building(Optional::empty), () -> {}));
  }

  @Test
  void aFailureToBuildReachesTheCallerAsItself() {
    InputException failure = new InputException("no circuit");
    Playouts playouts =
        building(
            () -> {
              throw failure;
            });
    assertSame(failure, assertThrows(InputException.class, playouts::atFullSpeed));
  }

  @Test
  void onlyALargeGameIsBuiltInTheBackground() {
    assertInstanceOf(CircuitPlayouts.class, Playouts.of(game, Engine.FAST));
    Game large = die(200, "(<= (next (pair ?m ?n)) (true (rolled ?m)) (does p (roll ?n)))");
    Playouts playouts = Playouts.of(large, Engine.FAST);
    assertEquals(1, playouts.width());
    assertEquals(CircuitEvaluator.COUNT, playouts.atFullSpeed().width());
  }
}
