package kindred.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import kindred.term.Term;

/** Works on each fact only once, since a search imagines millions of states of the same few. */
final class Memo<T> implements Function<Term, T> {
  private static final int MOST_FACTS = 1 << 18;

  private final Function<Term, T> work;
  private final Map<Term, T> known = new HashMap<>();

  Memo(Function<Term, T> work) {
    this.work = work;
  }

  @Override
  public T apply(Term fact) {
    if (known.size() == MOST_FACTS) {
      forget();
    }
    return known.computeIfAbsent(fact, work);
  }

  void forget() {
    known.clear();
  }
}
