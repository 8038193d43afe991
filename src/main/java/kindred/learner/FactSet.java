package kindred.learner;

import java.util.Arrays;

/** A set of numbered facts, with the few operations that search needs, none of which allocates. */
final class FactSet {
  private long[] words;

  FactSet() {
    words = new long[2];
  }

  private FactSet(long[] words) {
    this.words = words;
  }

  FactSet copy() {
    return new FactSet(words.clone());
  }

  boolean has(int id) {
    return id >> 6 < words.length && (words[id >> 6] & (1L << id)) != 0;
  }

  void set(int id, boolean member) {
    if (id >> 6 >= words.length) {
      words = Arrays.copyOf(words, (id >> 6) + 1);
    }
    words[id >> 6] = member ? words[id >> 6] | (1L << id) : words[id >> 6] & ~(1L << id);
  }

  /** Returns the first fact from some number on that is in both sets, or -1. */
  int nextIn(FactSet other, int from) {
    int length = Math.min(words.length, other.words.length);
    long wanted = -1L << from;
    for (int i = from >> 6; i < length; i++, wanted = -1L) {
      long word = words[i] & other.words[i] & wanted;
      if (word != 0) {
        return (i << 6) + Long.numberOfTrailingZeros(word);
      }
    }
    return -1;
  }

  /** Returns 64 bits that stand for the facts in both sets, and are 0 if there are none. */
  long digest(FactSet other) {
    long digest = 0;
    for (int i = Math.min(words.length, other.words.length) - 1; i >= 0; i--) {
      long word = words[i] & other.words[i];
      digest += word == 0 ? 0 : mix(mix(word) + i);
    }
    return digest;
  }

  /** SplitMix64's finaliser. */
  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
