package kindred.experiment;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/**
 * Where an experiment says how far it has got.
 *
 * @param out where to write
 * @param terminal whether to redraw one bar in place, instead of writing a line now and then
 */
public record Progress(PrintWriter out, boolean terminal) {
  /** Reports to a writer on standard error, with a bar if that is a terminal. */
  public static Progress to(PrintWriter standardError) {
    return new Progress(standardError, standardErrorIsTerminal());
  }

  /** Reports nothing. */
  public static Progress silent() {
    return new Progress(new PrintWriter(Writer.nullWriter()), false);
  }

  /** Takes some numbered steps in order, showing how many are done in a unit such as "games". */
  public void each(String unit, int total, IntConsumer step) {
    Meter meter = new Meter(this, unit, total, 0, System::nanoTime);
    try {
      for (int i = 0; i < total; i++) {
        step.accept(i);
        meter.advance();
      }
    } finally {
      meter.finish();
    }
  }

  /** Asks Linux; elsewhere Java can tell only whether standard input and output are terminals. */
  private static boolean standardErrorIsTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/2"))
          .toString()
          .matches("/dev/(pts|tty).*");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return hasConsole();
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  private static boolean hasConsole() {
    return System.console() != null;
  }
}
