package kindred.gdl;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import kindred.term.SExpressions;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The facts that are true at one moment of a match. Immutable, and equal if the facts are. */
public final class GameState {
  private final List<Term> facts;
  private final int hash;

  public GameState(Collection<? extends Term> facts) {
    Term[] sorted = facts.toArray(new Term[0]);
    Arrays.sort(sorted, GameState::order);
    int count = 0;
    for (Term fact : sorted) {
      if (count == 0 || !fact.equals(sorted[count - 1])) {
        sorted[count++] = fact;
      }
    }
    this.facts = List.of(Arrays.copyOf(sorted, count));
    hash = this.facts.hashCode();
  }

  /** Returns the facts, without {@code true}, in an order that is the same for equal states. */
  public List<Term> facts() {
    return facts;
  }

  private static int order(Term a, Term b) {
    int order = Integer.compare(a.hashCode(), b.hashCode());
    return order != 0 ? order : a.compareTo(b);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that && hash == that.hash && facts.equals(that.facts);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return facts.stream().sorted().map(SExpressions::gdl).collect(Collectors.joining(" "));
  }
}
