package kindred.cli;

import java.io.PrintWriter;
import java.util.Locale;
import kindred.learner.Supervisor;
import org.jline.utils.Signals;

/** Shows how the play of a world stands, and stops it at a time limit or at Ctrl-C. */
final class PlayMonitor implements Supervisor, AutoCloseable {
  private static final long NANOS_BETWEEN_LINES = 2_000_000_000L;
  private static final String SIGNAL = "INT";

  private final PrintWriter err;
  private final String world;
  private final double seconds;
  private final long started = System.nanoTime();
  private final Object earlierHandler = Signals.register(SIGNAL, this::interrupt);
  private long lastLine = started;
  private long lastMove = started;
  private volatile boolean isInterrupted;

  PlayMonitor(PrintWriter err, String world, double seconds) {
    this.err = err;
    this.world = world;
    this.seconds = seconds;
  }

  /** A second Ctrl-C ends the program at once. */
  private void interrupt() {
    isInterrupted = true;
    close();
  }

  @Override
  public void played(int trial, int moves, int score) {
    if (isLineDue()) {
      err.printf(Locale.ROOT, "%s: trial %d, move %,d, score %d%n", world, trial, moves, score);
    }
    lastMove = System.nanoTime();
  }

  private boolean isLineDue() {
    boolean isDue = System.nanoTime() - lastLine > NANOS_BETWEEN_LINES;
    lastLine = isDue ? System.nanoTime() : lastLine;
    return isDue;
  }

  @Override
  public boolean isStopped() {
    long now = System.nanoTime();
    double elapsed = (now - started) / 1e9;
    if (now - lastMove > NANOS_BETWEEN_LINES && isLineDue()) {
      err.printf(Locale.ROOT, "%s: planning, after %.0f s%n", world, elapsed);
    }
    return isInterrupted || elapsed > seconds;
  }

  @Override
  public void close() {
    Signals.unregister(SIGNAL, earlierHandler);
  }
}
