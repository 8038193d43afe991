package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The threads and the time that one run of FOIL may use. */
final class Workers implements AutoCloseable {
  /** Less work than this, in rows, is not worth handing to other threads. */
  private static final long WORTH_SHARING = 200_000;

  private final int threads;
  private final long deadline;
  private @Nullable ForkJoinPool pool;
  private volatile boolean late;

  Workers(Settings settings) {
    threads = settings.threads();
    deadline = System.nanoTime() + (long) (settings.amount(Setting.TIME_LIMIT) * 1e9);
  }

  /** Tells whether the time is up. Throws if the thread has been interrupted. */
  boolean isLate() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
    late = System.nanoTime() - deadline > 0;
    return late;
  }

  /** Tells whether some search has been cut short. */
  boolean wasLate() {
    return late;
  }

  /** Applies a function to items that each take some rows of work, and keeps their order. */
  <T, R> List<R> map(List<T> items, long rowsEach, Function<T, R> function) {
    if (threads == 1 || items.size() * rowsEach < WORTH_SHARING) {
      List<R> results = new ArrayList<>(items.size());
      items.forEach(item -> results.add(function.apply(item)));
      return results;
    }
    pool = pool == null ? new ForkJoinPool(threads) : pool;
    return pool.submit(() -> items.parallelStream().map(function).toList()).join();
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
  }
}
