package kindred.experiment;

import java.util.List;

/** How a job ended. */
public sealed interface Outcome<R> {
  /** Returns the job's id. */
  String id();

  /** The job returned a result. */
  record Done<R>(String id, R result) implements Outcome<R> {}

  /** The job threw; the reason is written for the user. */
  record Failed<R>(String id, String reason) implements Outcome<R> {}

  /** Returns the results of the jobs that had one, in order. */
  static <R> List<R> results(List<Outcome<R>> outcomes) {
    return outcomes.stream()
        .filter(Done.class::isInstance)
        .map(outcome -> ((Done<R>) outcome).result())
        .toList();
  }

  /** Returns the failures, in order. */
  static <R> List<Failed<R>> failures(List<Outcome<R>> outcomes) {
    return outcomes.stream()
        .filter(Failed.class::isInstance)
        .map(outcome -> (Failed<R>) outcome)
        .toList();
  }
}
