package kindred.rules;

import java.util.Optional;
import kindred.io.InputException;
import kindred.term.Indicator;
import org.jspecify.annotations.Nullable;

/** A query that cannot be answered, because a built-in is misused or the rules run away. */
public final class EvaluationException extends InputException {
  private final transient @Nullable Indicator predicate;

  EvaluationException(String reason) {
    this(reason, null);
  }

  EvaluationException(String reason, @Nullable Indicator predicate) {
    super(reason);
    this.predicate = predicate;
  }

  /** Returns the predicate in which a runaway was stopped. */
  public Optional<Indicator> predicate() {
    return Optional.ofNullable(predicate);
  }
}
