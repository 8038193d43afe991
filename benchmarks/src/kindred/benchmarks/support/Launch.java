package kindred.benchmarks.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Another process, run to its end and measured. */
public final class Launch {
  private static final int LEAST_PAUSE_MILLIS = 20;
  private static final int LEAST_ERROR_STATUS = 2;
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  /**
   * What a process printed and used.
   *
   * @param cpuSeconds of all its threads, the JVM's compilers and collector among them
   * @param megabytes its peak resident memory; 0 on a system without {@code /proc}
   * @param isFinished whether it came to an answer by itself, within any limits
   */
  public record Result(
      String out, double seconds, double cpuSeconds, long megabytes, boolean isFinished) {
    public JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    public String lastLine() {
      return out.strip().lines().reduce("", (earlier, later) -> later);
    }

    /** Prints the output, and then what it cost. */
    public void print() {
      printFrom("");
    }

    /** Prints the output from the first line that starts so, and then what it cost. */
    public void printFrom(String start) {
      out.lines().dropWhile(text -> !text.startsWith(start)).forEach(System.out::println);
      System.out.printf("(%.1f s, %.1f s of CPU, %d MB)%n%n", seconds, cpuSeconds, megabytes);
    }
  }

  private final ProcessBuilder builder;
  private final Path out;
  private final Path err;
  private boolean isLimited;
  private double mostCpuSeconds = Double.POSITIVE_INFINITY;
  private long mostMegabytes = Long.MAX_VALUE;

  /** Prepares a command whose output goes through files in a folder. */
  public Launch(Path folder, Object... words) {
    out = folder.resolve("last.out");
    err = folder.resolve("last.err");
    builder = new ProcessBuilder(flatten(List.of(words)).toList());
    builder.redirectOutput(out.toFile()).redirectError(err.toFile());
  }

  private static Stream<String> flatten(Object word) {
    return word instanceof Collection<?> words
        ? words.stream().flatMap(Launch::flatten)
        : Stream.of(word.toString());
  }

  public Launch reading(Path input) {
    builder.redirectInput(input.toFile());
    return this;
  }

  public Launch with(String variable, String value) {
    builder.environment().put(variable, value);
    return this;
  }

  /**
   * Has the process ended at some limits, which count its descendants too. Failure is then a result
   * like any other.
   */
  public Launch within(double cpuSeconds, long megabytes) {
    isLimited = true;
    mostCpuSeconds = cpuSeconds;
    mostMegabytes = megabytes;
    return this;
  }

  /** Runs the command. A status of 1 is a negative answer, and a higher one is thrown. */
  public Result run() {
    try {
      long started = System.nanoTime();
      Process process = builder.start();
      Map<Long, Duration> cpuTimes = new HashMap<>();
      double cpuSeconds = 0;
      long megabytes = 0;
      boolean isOver = false;
      while (!process.waitFor(pauseMillis(started), TimeUnit.MILLISECONDS)) {
        List<ProcessHandle> family =
            Stream.concat(
                    Stream.of(process.toHandle()),
                    isLimited ? process.descendants() : Stream.empty())
                .toList();
        for (ProcessHandle member : family) {
          member.info().totalCpuDuration().ifPresent(time -> cpuTimes.put(member.pid(), time));
          megabytes = Math.max(megabytes, peakKilobytes(member) >> 10);
        }
        cpuSeconds = cpuTimes.values().stream().mapToLong(Duration::toMillis).sum() / 1e3;
        isOver = cpuSeconds > mostCpuSeconds || megabytes > mostMegabytes;
        if (isOver) {
          family.forEach(ProcessHandle::destroyForcibly);
        }
      }
      double seconds = Clock.secondsSince(started);
      boolean isAnswer = process.exitValue() < LEAST_ERROR_STATUS;
      if (!isAnswer && !isLimited) {
        throw new IllegalStateException(
            String.join(" ", builder.command()) + " failed: " + Files.readString(err));
      }
      return new Result(Files.readString(out), seconds, cpuSeconds, megabytes, isAnswer && !isOver);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A process can be read only while it lives. These pauses lose at most 1% of a long one. */
  private static long pauseMillis(long started) {
    return Math.max(LEAST_PAUSE_MILLIS, Math.round(10 * Clock.secondsSince(started)));
  }

  private static long peakKilobytes(ProcessHandle process) {
    try {
      Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid(), "status")));
      return peak.find() ? Long.parseLong(peak.group(1)) : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
