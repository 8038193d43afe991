package kindred.analogy.sme;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Finds a hypothesis by the two items that it pairs, by open addressing. It stores no keys, and so
 * takes a third of the room of a map from longs, for up to 25 million hypotheses.
 */
final class PairTable {
  private final Hypotheses hypotheses;

  /** A hypothesis plus one, so that 0 marks a free slot. */
  private int[] slots = new int[128];

  private int size;

  PairTable(Hypotheses hypotheses) {
    this.hypotheses = hypotheses;
  }

  /** Returns the hypothesis stored for two items, or {@link Hypotheses#NONE}. */
  int get(int base, int target) {
    return slots[slot(base, target)] - 1;
  }

  void put(int h) {
    if (++size > slots.length / 2) {
      int[] old = slots;
      slots = new int[old.length * 4];
      for (int entry : old) {
        if (entry != 0) {
          store(entry - 1);
        }
      }
    }
    store(h);
  }

  private void store(int h) {
    slots[slot(hypotheses.base(h), hypotheses.target(h))] = h + 1;
  }

  private int slot(int base, int target) {
    int mask = slots.length - 1;
    int slot = (int) HashCommon.mix(((long) base << 24) + target) & mask;
    while (slots[slot] != 0 && !pairs(slots[slot] - 1, base, target)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean pairs(int h, int base, int target) {
    return hypotheses.base(h) == base && hypotheses.target(h) == target;
  }
}
