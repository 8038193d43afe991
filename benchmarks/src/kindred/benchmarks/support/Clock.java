package kindred.benchmarks.support;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Times work in this JVM. CPU time is that of the whole process, so it counts the collector. */
public final class Clock {
  private static final double WARM_UP_MILLIS = 8000;
  private static final double ROUND_MILLIS = 1000;
  private static final int ROUNDS = 3;

  private Clock() {}

  public static double secondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }

  /** Does some work once, and returns how long that took by the clock. */
  public static double seconds(Runnable work) {
    long started = System.nanoTime();
    work.run();
    return secondsSince(started);
  }

  /** Does some work once, and returns its CPU time. */
  public static double cpuMillis(Runnable work) {
    double started = cpuMillis();
    work.run();
    return cpuMillis() - started;
  }

  private static double cpuMillis() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        / 1e6;
  }

  /** Repeats some work until it is compiled, and returns the CPU time that it then takes. */
  public static double warmCpuMillis(Runnable work) {
    meanMillis(work, WARM_UP_MILLIS);
    return median(ROUNDS, () -> meanMillis(work, ROUND_MILLIS));
  }

  /** Works in growing batches, since reading the clock costs a good part of a small match. */
  private static double meanMillis(Runnable work, double leastMillis) {
    double started = cpuMillis();
    int done = 0;
    while (cpuMillis() - started < leastMillis) {
      for (int batchEnd = done + 1 + done / 8; done < batchEnd; done++) {
        work.run();
      }
    }
    return (cpuMillis() - started) / done;
  }

  public static double median(int runs, DoubleSupplier measure) {
    return new Median().evaluate(DoubleStream.generate(measure).limit(runs).toArray());
  }
}
