package kindred.opponent;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import kindred.experiment.Job;
import kindred.experiment.Outcome;
import kindred.experiment.Runner;
import kindred.io.InputException;

/** Runs work that must all succeed on a runner's threads. */
final class Jobs {
  private Jobs() {}

  /** Returns the results in order, or throws the first failure. */
  static <I, R> List<R> run(Runner runner, List<I> inputs, Function<I, R> work) {
    List<Job<I>> jobs =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> new Job<>(Integer.toString(i + 1), inputs.get(i)))
            .toList();
    List<Outcome<R>> outcomes = runner.run(jobs, work);
    for (Outcome.Failed<R> failure : Outcome.failures(outcomes)) {
      throw new InputException(failure.reason());
    }
    return Outcome.results(outcomes);
  }
}
