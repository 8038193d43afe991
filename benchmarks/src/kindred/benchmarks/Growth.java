package kindred.benchmarks;

import java.util.function.IntFunction;
import kindred.benchmarks.support.Launch;

/** Prints how the cost of a whole command grows with ten times the input. */
final class Growth {
  private static final String ROW = "%-40s %9s %15s %7s %13s%n";

  /** Prints the headings. */
  Growth() {
    System.out.printf(ROW, "what grows tenfold", "from", "CPU seconds", "ratio", "peak MB");
  }

  /** Runs a command at a usual size and at ten times that, and prints a row. */
  Growth measure(String what, int usual, IntFunction<Launch.Result> command) {
    try {
      print(what, usual, command.apply(usual), command.apply(10 * usual));
    } catch (IllegalStateException failure) {
      System.out.println(Bench.FAILED + what + ": " + failure.getMessage());
    }
    return this;
  }

  private static void print(String what, int usual, Launch.Result small, Launch.Result large) {
    System.out.printf(
        ROW,
        what,
        "%,d".formatted(usual),
        "%.1f, %.1f".formatted(small.cpuSeconds(), large.cpuSeconds()),
        "%.1f".formatted(large.cpuSeconds() / small.cpuSeconds()),
        small.megabytes() + ", " + large.megabytes());
  }
}
