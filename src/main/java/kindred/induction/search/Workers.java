package kindred.induction.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import kindred.induction.Setting;
import kindred.induction.Settings;
import org.jspecify.annotations.Nullable;

/** The threads and the time that one run of FOIL may use. */
public final class Workers implements AutoCloseable {
  /** Less work than this, in rows, is not worth handing to other threads. */
  private static final long WORTH_SHARING = 200_000;

  /** Background knowledge may recurse deeply. */
  private static final long STACK_BYTES = 256L << 20;

  /**
   * How long after the time limit a call of the background may run, to finish a clause or score it.
   */
  private static final Duration GRACE_FOR_CALLS = Duration.ofMillis(300);

  private static final Duration GRACE_FOR_SCORING = Duration.ofMillis(900);

  private final int threads;
  private final long deadline;
  private @Nullable ExecutorService pool;
  private volatile boolean late;
  private volatile BooleanSupplier mustYield = () -> false;

  public Workers(Settings settings) {
    threads = settings.threads();
    deadline = System.nanoTime() + (long) (settings.amount(Setting.TIME_LIMIT) * 1e9);
  }

  /** Tells whether the time is up. Throws if the thread has been interrupted. */
  public boolean isLate() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
    late = System.nanoTime() - deadline > 0;
    return late || mustYield.getAsBoolean();
  }

  /** Runs a search, for which the time also counts as up once a condition holds. */
  public <T> T until(BooleanSupplier condition, Supplier<T> search) {
    mustYield = condition;
    try {
      return search.get();
    } finally {
      mustYield = () -> false;
    }
  }

  /** Returns the {@link System#nanoTime} at which the calls that a search makes are stopped. */
  public long deadlineForCalls() {
    return deadline + GRACE_FOR_CALLS.toNanos();
  }

  /** Returns the time at which the calls that score its result are. */
  public long deadlineForScoring() {
    return deadline + GRACE_FOR_SCORING.toNanos();
  }

  /** Tells whether some search has been cut short. */
  public boolean wasLate() {
    return late;
  }

  /** Applies a function to items that each take some rows of work, and keeps their order. */
  <T, R> List<R> map(List<T> items, long rowsEach, Function<T, R> function) {
    if (threads == 1 || items.size() * rowsEach < WORTH_SHARING) {
      List<R> results = new ArrayList<>(items.size());
      items.forEach(item -> results.add(function.apply(item)));
      return results;
    }
    return all(
        items.stream().<Callable<R>>map(item -> () -> function.apply(item)).toList(), pool());
  }

  /** Does work on a thread whose stack is deep enough to run recursive programs. */
  public static <R> R onDeepStack(Supplier<R> work) {
    ExecutorService thread = Executors.newSingleThreadExecutor(Workers::daemon);
    try {
      return all(List.<Callable<R>>of(work::get), thread).get(0);
    } finally {
      thread.shutdownNow();
    }
  }

  private ExecutorService pool() {
    pool = pool == null ? Executors.newFixedThreadPool(threads, Workers::daemon) : pool;
    return pool;
  }

  private static <R> List<R> all(List<Callable<R>> tasks, ExecutorService executor) {
    try {
      List<R> results = new ArrayList<>(tasks.size());
      for (Future<R> result : executor.invokeAll(tasks)) {
        results.add(result.get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e);
    }
  }

  public static Thread daemon(Runnable work) {
    Thread daemon = new Thread(null, work, "induction", STACK_BYTES);
    daemon.setDaemon(true);
    return daemon;
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
  }
}
