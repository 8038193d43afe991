package kindred.prolog;

import kindred.io.InputException;
import kindred.term.Term;

/** A term that a goal threw. The message puts it in plain words. */
public final class PrologException extends InputException {
  private final transient Term ball;

  /** Throws a term. */
  public PrologException(Term ball) {
    super("");
    this.ball = ball;
  }

  /** Returns the term that was thrown, such as {@code error(type_error(integer, a), _)}. */
  public Term ball() {
    return ball;
  }

  @Override
  public String getMessage() {
    return Errors.describe(ball);
  }
}
