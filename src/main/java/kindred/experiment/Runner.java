package kindred.experiment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import kindred.io.Faults;
import kindred.io.InputException;

/**
 * Runs jobs on local threads. Outcomes come in the jobs' order, so if the work is a pure function
 * of its input, they are the same for any number of threads. A job that throws fails alone.
 *
 * @param threads how many jobs run at once
 * @param progress who is told as jobs finish
 */
public record Runner(int threads, Progress progress) {
  private static final long STACK_BYTES = 512L << 20;

  /**
   * Returns the result for each input, in order. If any fails, so does this, for the same reason.
   */
  public <I, R> List<R> map(List<I> inputs, Function<I, R> work) {
    List<Job<I>> jobs =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> new Job<>("run " + (i + 1), inputs.get(i)))
            .toList();
    List<Outcome<R>> outcomes = run(jobs, work);
    List<Outcome.Failed<R>> failures = Outcome.failures(outcomes);
    if (!failures.isEmpty()) {
      throw new InputException(failures.get(0).reason());
    }
    return Outcome.results(outcomes);
  }

  /** Runs every job. */
  public <I, R> List<Outcome<R>> run(List<Job<I>> jobs, Function<I, R> work) {
    return run(jobs, work, new HashMap<>(), outcome -> {});
  }

  /** Runs the jobs that a store has no result for, and stores each outcome as it comes. */
  public <I, R> List<Outcome<R>> run(List<Job<I>> jobs, Function<I, R> work, Store<R> store) {
    Map<String, Outcome<R>> known = new HashMap<>();
    for (Job<I> job : jobs) {
      store.result(job.id()).ifPresent(r -> known.put(job.id(), new Outcome.Done<>(job.id(), r)));
    }
    return run(jobs, work, known, store::save);
  }

  private <I, R> List<Outcome<R>> run(
      List<Job<I>> jobs,
      Function<I, R> work,
      Map<String, Outcome<R>> outcomes,
      Consumer<Outcome<R>> keep) {
    requireDistinctIds(jobs);
    List<Job<I>> pending = jobs.stream().filter(job -> !outcomes.containsKey(job.id())).toList();
    Meter meter = new Meter(progress, "runs", jobs.size(), outcomes.size());
    ExecutorService pool = Executors.newFixedThreadPool(threads, Runner::worker);
    try {
      CompletionService<Outcome<R>> finished = new ExecutorCompletionService<>(pool);
      for (Job<I> job : pending) {
        var unused = finished.submit(() -> attempt(job, work));
      }
      for (int i = 0; i < pending.size(); i++) {
        Outcome<R> outcome = next(finished);
        keep.accept(outcome);
        outcomes.put(outcome.id(), outcome);
        meter.advance(outcome);
      }
    } finally {
      pool.shutdownNow();
      meter.finish();
    }
    List<Outcome<R>> ordered = new ArrayList<>();
    jobs.forEach(job -> ordered.add(Objects.requireNonNull(outcomes.get(job.id()))));
    return List.copyOf(ordered);
  }

  private static void requireDistinctIds(List<? extends Job<?>> jobs) {
    Set<String> seen = new HashSet<>();
    for (Job<?> job : jobs) {
      if (!seen.add(job.id())) {
        throw new InputException("two runs are both named '" + job.id() + "'");
      }
    }
  }

  private static Thread worker(Runnable task) {
    Thread thread = new Thread(null, task, "experiment", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  private static <I, R> Outcome<R> attempt(Job<I> job, Function<I, R> work) {
    try {
      return new Outcome.Done<>(job.id(), work.apply(job.input()));
    } catch (RuntimeException | VirtualMachineError | AssertionError e) {
      return new Outcome.Failed<>(job.id(), Faults.describe(e));
    }
  }

  private static <R> R next(CompletionService<R> finished) {
    try {
      return finished.take().get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the experiment was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }
}
