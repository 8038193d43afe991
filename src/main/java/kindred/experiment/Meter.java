package kindred.experiment;

import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Shows the progress of one experiment. */
final class Meter {
  private static final int BAR_WIDTH = 24;
  private static final String ERASE_LINE = "\r\u001b[K";
  private static final long PAUSE_NANOS = Duration.ofSeconds(2).toNanos();
  private static final long QUIET_NANOS = Duration.ofSeconds(30).toNanos();

  private final Progress progress;
  private final String unit;
  private final int total;
  private final int resumed;
  private final LongSupplier nanoClock;
  private final long started;
  private long lastLine;
  private int done;

  Meter(Progress progress, int total, int resumed, LongSupplier nanoClock) {
    this(progress, "runs", total, resumed, nanoClock);
  }

  Meter(Progress progress, String unit, int total, int resumed, LongSupplier nanoClock) {
    this.unit = unit;
    this.progress = progress;
    this.total = total;
    this.resumed = resumed;
    this.nanoClock = nanoClock;
    this.started = nanoClock.getAsLong();
    this.lastLine = started;
    this.done = resumed;
    if (resumed > 0) {
      line("resuming: " + resumed + " of " + total + " runs are already stored");
    }
    drawBar();
  }

  /** Counts a job, and says so if it failed. */
  void advance(Outcome<?> outcome) {
    if (outcome instanceof Outcome.Failed<?> failure) {
      line("failed: " + failure.id() + ": " + failure.reason());
    }
    advance();
  }

  /**
   * Counts a step. Without a terminal, a line is written at each tenth, unless one has just been,
   * or after a long silence.
   */
  void advance() {
    done++;
    boolean newTenth = done * 10L / total > (done - 1) * 10L / total;
    long silence = nanoClock.getAsLong() - lastLine;
    if (!progress.terminal() && silence >= (newTenth ? PAUSE_NANOS : QUIET_NANOS)) {
      line(status());
    }
    drawBar();
  }

  void finish() {
    if (progress.terminal()) {
      progress.out().print(ERASE_LINE);
      progress.out().flush();
    }
  }

  private void line(String text) {
    finish();
    progress.out().println(text);
    progress.out().flush();
    lastLine = nanoClock.getAsLong();
  }

  private void drawBar() {
    if (progress.terminal() && total > 0) {
      int filled = (int) ((long) BAR_WIDTH * done / total);
      String bar = "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled);
      progress.out().print(ERASE_LINE + "[" + bar + "] " + status());
      progress.out().flush();
    }
  }

  private String status() {
    long elapsed = nanoClock.getAsLong() - started;
    String status = done + "/" + total + " " + unit + " in " + clock(elapsed);
    return done > resumed && done < total
        ? status + ", about " + clock(elapsed / (done - resumed) * (total - done)) + " left"
        : status;
  }

  private static String clock(long nanos) {
    Duration time = Duration.ofNanos(nanos);
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}
