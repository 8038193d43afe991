package kindred.world;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import kindred.term.Indicator;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * The moves that are legal in one state. A large problem has millions, so they are listed only when
 * asked for, and one can be looked up without the others.
 */
public final class LegalMoves extends AbstractList<Term> {
  private final IntFunction<List<Term>> lister;
  private final Predicate<Term> test;
  private List<Term> sample = List.of();
  private int sampleSize;

  /**
   * Makes moves that are listed on demand.
   *
   * @param lister lists at most a given number of the moves of each action
   */
  public LegalMoves(IntFunction<List<Term>> lister, Predicate<Term> test) {
    this.lister = lister;
    this.test = test;
  }

  /** Returns moves that have been listed already. */
  public static LegalMoves of(List<Term> moves) {
    List<Term> listed = List.copyOf(moves);
    return new LegalMoves(most -> firstOfEach(listed, most), listed::contains);
  }

  private static List<Term> firstOfEach(List<Term> moves, int most) {
    Map<Indicator, Integer> counts = new HashMap<>();
    return moves.size() <= most
        ? moves
        : moves.stream()
            .filter(move -> counts.merge(Indicator.of(move), 1, Integer::sum) <= most)
            .toList();
  }

  /** Returns at most so many moves of each action. */
  public List<Term> sample(int most) {
    if (most != sampleSize) {
      sample = lister.apply(most);
      sampleSize = most;
    }
    return sample;
  }

  /** Returns the moves under other names, given the way there and the way back. */
  public LegalMoves renamed(UnaryOperator<Term> there, UnaryOperator<Term> back) {
    return new LegalMoves(
        most -> sample(most).stream().map(there).toList(), move -> test.test(back.apply(move)));
  }

  @Override
  public boolean contains(@Nullable Object move) {
    return move instanceof Term term && test.test(term);
  }

  @Override
  public boolean isEmpty() {
    return lister.apply(1).isEmpty();
  }

  @Override
  public Term get(int index) {
    return sample(Integer.MAX_VALUE).get(index);
  }

  @Override
  public int size() {
    return sample(Integer.MAX_VALUE).size();
  }
}
