package kindred.cli;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.Playouts;
import kindred.gdl.State;
import kindred.gdl.Throughput;
import org.apache.commons.cli.Option;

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

  record Result(long statesPerSecond, long readyMillis, String engine, int lanes) {}

  private GameBench() {}

  private static int run(Invocation call) {
    Duration time = Duration.ofSeconds(call.count(SECONDS, 2));
    Engine engine = GameCommands.engine(call);
    SplittableRandom random = new SplittableRandom(call.seed());
    long started = System.nanoTime();
    Game game = Game.read(call.text(0));
    Playouts playouts = Playouts.of(game, engine);
    State start = game.reasoner().initialState();
    long readyMillis = Duration.ofNanos(System.nanoTime() - started).toMillis();
    int lanes = playouts.width();
    int matches = lanes == 1 ? 1 : lanes * MATCHES_PER_LANE;
    long rate = Throughput.perSecond(() -> playouts.play(start, matches, random).states(), time);
    Result result = new Result(rate, readyMillis, GameCommands.name(engine), lanes);
    call.result(() -> text(result), () -> result);
    return Command.DONE;
  }

  private static String text(Result result) {
    return "%,d states a second, %s; ready in %,d ms"
        .formatted(
            result.statesPerSecond,
            result.lanes == 1
                ? "one match at a time"
                : result.lanes + " matches at a time on a circuit",
            result.readyMillis);
  }
}
