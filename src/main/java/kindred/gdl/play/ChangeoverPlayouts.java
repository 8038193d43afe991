package kindred.gdl.play;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import kindred.gdl.GameState;
import kindred.gdl.circuit.Circuit;

/**
 * Playouts that begin on a reasoner while another thread builds the circuit.
 *
 * <p>They change over after a number of states, and wait then if the circuit is not yet built. To
 * change over as soon as it is built would make a seed's results depend on the threads' timing.
 */
public final class ChangeoverPlayouts implements Playouts {
  /** The states to play on the reasoner. The call that reaches this number finishes there. */
  public static final int HEAD_START = 2_000;

  /** As deep as the stack of a command, since recursive rules are evaluated on it. */
  private static final long STACK_BYTES = 512L << 20;

  private final Playouts first;
  private final CompletableFuture<Playouts> last;
  private long played;

  /** Starts to build a circuit. If none comes of it, the first playouts stay in use. */
  public ChangeoverPlayouts(Playouts first, Supplier<Optional<Circuit>> builder) {
    this.first = first;
    last =
        CompletableFuture.supplyAsync(
            () -> builder.get().<Playouts>map(CircuitPlayouts::new).orElse(first),
            ChangeoverPlayouts::inBackground);
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(null, work, "circuit builder", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public int width() {
    return current().width();
  }

  @Override
  public Tally play(GameState start, int matches, RandomGenerator random) {
    Tally tally = current().play(start, matches, random);
    played += tally.states();
    return tally;
  }

  private Playouts current() {
    return played < HEAD_START ? first : atFullSpeed();
  }

  @Override
  public Playouts atFullSpeed() {
    try {
      return last.join();
    } catch (CompletionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
    }
  }
}
