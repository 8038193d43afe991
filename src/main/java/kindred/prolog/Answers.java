package kindred.prolog;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a goal, found one at a time in Prolog's order. Looking for one throws {@link
 * PrologException} if the goal does, and {@link java.util.concurrent.CancellationException} if the
 * thread is interrupted.
 */
public final class Answers implements Iterator<Term> {
  private @Nullable Solver solver;
  private @Nullable Term found;

  Answers(Solver solver) {
    this.solver = solver;
  }

  @Override
  public boolean hasNext() {
    Solver searching = solver;
    if (found == null && searching != null) {
      solver = null;
      found = searching.nextAnswer();
      solver = found != null && searching.hasChoices() ? searching : null;
    }
    return found != null;
  }

  @Override
  public Term next() {
    Term answer = hasNext() ? found : null;
    if (answer == null) {
      throw new NoSuchElementException();
    }
    found = null;
    return answer;
  }

  /** Tells, without searching, whether another answer is possible. */
  public boolean mayHaveNext() {
    return found != null || solver != null;
  }

  /** Returns the answers that have not been taken. */
  public Stream<Term> stream() {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false);
  }
}
