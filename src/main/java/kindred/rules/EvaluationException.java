package kindred.rules;

import kindred.io.InputException;

/** A query that cannot be answered, because a built-in is misused or the rules run away. */
public final class EvaluationException extends InputException {
  EvaluationException(String reason) {
    super(reason);
  }
}
