package kindred.experiment;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.function.IntConsumer;

/**
 * Where an experiment says how far it has got.
 *
 * @param out where to write
 * @param terminal whether to redraw one bar in place, instead of writing a line now and then
 * @param interval how often to do either
 */
public record Progress(PrintWriter out, boolean terminal, Duration interval) {
  /** Reports to a writer on standard error, with a bar in place if the program has a terminal. */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  public static Progress to(PrintWriter standardError) {
    boolean terminal = System.console() != null;
    return new Progress(standardError, terminal, Duration.ofMillis(terminal ? 250 : 10_000));
  }

  /** Reports nothing. */
  public static Progress silent() {
    return new Progress(new PrintWriter(Writer.nullWriter()), false, Duration.ofHours(1));
  }

  /** Takes some numbered steps in order, showing how many are done in a unit such as "games". */
  public void each(String unit, int total, IntConsumer step) {
    Meter meter = new Meter(this, unit, total, 0);
    try {
      for (int i = 0; i < total; i++) {
        step.accept(i);
        meter.advance();
      }
    } finally {
      meter.finish();
    }
  }
}
