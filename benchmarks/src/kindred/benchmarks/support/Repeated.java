package kindred.benchmarks.support;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The repetitive text of generated inputs. */
public final class Repeated {
  private Repeated() {}

  /** Returns a line for each number from 0 up to, but not including, a count. */
  public static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count)
        .mapToObj(i -> line.apply(i) + "\n")
        .collect(Collectors.joining());
  }
}
