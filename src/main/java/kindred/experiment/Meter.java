package kindred.experiment;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * Shows the progress of one experiment: a bar that is redrawn in place, or on a line of its own now
 * and then.
 */
final class Meter {
  private static final String ERASE_LINE = "\r\u001b[K";
  private static final int WIDTH = 79;

  private final PrintWriter out;
  private final boolean terminal;
  private final ProgressBar bar;
  private String shown = "";

  Meter(Progress progress, String unit, int total, int resumed) {
    out = progress.out();
    terminal = progress.terminal();
    if (resumed > 0) {
      print("resuming: " + resumed + " of " + total + " runs are already stored\n");
    }
    Instant firstShown = Instant.now().plus(progress.interval().dividedBy(2));
    bar =
        ProgressBar.builder()
            .setTaskName(unit)
            .setInitialMax(total)
            .startsFrom(resumed, Duration.ZERO)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis((int) progress.interval().toMillis())
            .setConsumer(new DelegatingProgressBarConsumer(drawn -> draw(drawn, firstShown), WIDTH))
            .build();
  }

  /** Counts a job, and says so if it failed. */
  void advance(Outcome<?> outcome) {
    if (outcome instanceof Outcome.Failed<?> failure) {
      print("failed: " + failure.id() + ": " + failure.reason() + "\n");
    }
    advance();
  }

  void advance() {
    bar.step();
  }

  void finish() {
    bar.close();
    print("");
  }

  /** Work that ends soon shows nothing. */
  private synchronized void draw(String drawn, Instant firstShown) {
    if (!Instant.now().isBefore(firstShown) && !drawn.equals(shown)) {
      shown = drawn;
      print(terminal ? drawn : drawn + "\n");
    }
  }

  private void print(String text) {
    out.print(terminal ? ERASE_LINE + text : text);
    out.flush();
  }
}
