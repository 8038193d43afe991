package kindred.rules;

import it.unimi.dsi.fastutil.HashCommon;

/** A hash index of row numbers with a fixed capacity. Each chain lists its rows in order. */
final class HashIndex {
  static final int END = -1;

  // Rows are stored plus one, so that a new array is empty.
  private final int[] first;
  private final int[] last;
  private final int[] next;

  /** Makes an index for the rows below a capacity, which is a power of two. */
  HashIndex(int capacity) {
    first = new int[capacity];
    last = new int[capacity];
    next = new int[capacity];
  }

  void append(int key, int row) {
    int chain = chain(key);
    if (first[chain] == 0) {
      first[chain] = row + 1;
    } else {
      next[last[chain]] = row + 1;
    }
    last[chain] = row;
  }

  /** Returns the first row that may have a key, or {@link #END}. */
  int first(int key) {
    return first[chain(key)] - 1;
  }

  /** Returns the row that follows another in its chain, or {@link #END}. */
  int next(int row) {
    return next[row] - 1;
  }

  private int chain(int key) {
    return HashCommon.mix(key) & (first.length - 1);
  }
}
