package kindred.cli.game;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import kindred.cli.Choices;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.play.Playouts;
import kindred.gdl.play.Throughput;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The command {@code game bench}. */
final class GameBench {
  private static final Option SECONDS =
      Flags.valued("seconds", "N", "time to measure for, after as long to warm up (default 2)");

  /** Enough matches for each lane that the idle lanes at the end of a round hardly count. */
  private static final int MATCHES_PER_LANE = 32;

  static final Command COMMAND =
      new Command(
          "game bench",
          "GAME",
          "Measure random playouts on one thread",
          "kb/games/escape-source.kif",
          List.of(SECONDS, GameCommands.ENGINE, Flags.SEED, Flags.JSON),
          GameBench::run);

  /**
   * The figures of a run. Times are by the clock, from before the game is read.
   *
   * @param readyMillis when playouts could begin
   * @param circuitMillis when the circuit was built, if the game has one
   */
  record Result(
      long statesPerSecond,
      long readyMillis,
      @Nullable Long circuitMillis,
      String engine,
      int lanes) {}

  private GameBench() {}

  private static int run(Invocation call) {
    Duration time = Duration.ofSeconds(call.count(SECONDS, 2));
    Engine engine = GameCommands.engine(call);
    SplittableRandom random = new SplittableRandom(call.seed());
    long started = System.nanoTime();
    Game game = Game.read(call.text(0));
    Playouts first = Playouts.of(game, engine);
    GameState start = game.reasoner().initialState();
    long readyMillis = millisSince(started);
    Playouts playouts = first.atFullSpeed();
    int lanes = playouts.width();
    Long circuitMillis = lanes == 1 ? null : millisSince(started);
    int matches = lanes == 1 ? 1 : lanes * MATCHES_PER_LANE;
    long rate = Throughput.perSecond(() -> playouts.play(start, matches, random).states(), time);
    Result result = new Result(rate, readyMillis, circuitMillis, Choices.word(engine), lanes);
    call.result(() -> text(result), () -> result);
    return Command.DONE;
  }

  private static long millisSince(long nanoTime) {
    return Duration.ofNanos(System.nanoTime() - nanoTime).toMillis();
  }

  private static String text(Result result) {
    return "%,d states a second, %s; ready in %,d ms%s"
        .formatted(
            result.statesPerSecond,
            result.lanes == 1
                ? "one match at a time"
                : result.lanes + " matches at a time on a circuit",
            result.readyMillis,
            result.circuitMillis == null
                ? ""
                : ", the circuit in %,d ms".formatted(result.circuitMillis));
  }
}
