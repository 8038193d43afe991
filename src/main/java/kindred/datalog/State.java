package kindred.datalog;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of facts, by their numbers in a {@link TermTable}. Immutable. */
public final class State {
  private final int[] facts;
  private final long key;

  private State(int[] facts) {
    this.facts = facts;
    long sum = 0;
    for (int fact : facts) {
      sum += keyOf(fact);
    }
    key = sum;
  }

  /** Returns the state with some facts, in any order and with any repeats. */
  public static State of(int... facts) {
    int[] sorted = facts.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int fact : sorted) {
      if (count == 0 || sorted[count - 1] != fact) {
        sorted[count++] = fact;
      }
    }
    return new State(Arrays.copyOf(sorted, count));
  }

  /** Returns the state that takes over an array of distinct facts in ascending order. */
  public static State ofSorted(int[] facts) {
    return new State(facts);
  }

  /** Returns the facts in ascending order. The caller must not change them. */
  public int[] facts() {
    return facts;
  }

  /** Tells whether a fact holds. */
  public boolean contains(int fact) {
    return Arrays.binarySearch(facts, fact) >= 0;
  }

  /** Returns the facts that hold here and not in another state. */
  public int[] minus(State other) {
    IntArrayList own = new IntArrayList();
    int place = 0;
    for (int fact : facts) {
      while (place < other.facts.length && other.facts[place] < fact) {
        place++;
      }
      if (place == other.facts.length || other.facts[place] != fact) {
        own.add(fact);
      }
    }
    return own.toIntArray();
  }

  /** Returns the state without the facts that pass a test, and with some others. */
  public State replacing(IntPredicate dropped, int... added) {
    return of(
        IntStream.concat(Arrays.stream(facts).filter(dropped.negate()), Arrays.stream(added))
            .toArray());
  }

  /** Returns a hash that is wide enough to stand for the state. */
  public long key() {
    return key;
  }

  /** Returns the key of the state that has only the facts which pass a test. */
  public long key(IntPredicate kept) {
    long sum = 0;
    for (int fact : facts) {
      sum += kept.test(fact) ? keyOf(fact) : 0;
    }
    return sum;
  }

  private static long keyOf(int fact) {
    return HashCommon.murmurHash3(fact + 1L);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State that && key == that.key && Arrays.equals(facts, that.facts);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key);
  }
}
