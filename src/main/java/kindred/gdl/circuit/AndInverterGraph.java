package kindred.gdl.circuit;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * An and-inverter graph under construction, in which equal gates are shared.
 *
 * <p>A <em>signal</em> is twice the number of a node, plus one if it is inverted. Node 0 is false.
 * A gate comes after the nodes that feed it.
 */
final class AndInverterGraph {
  static final int FALSE = 0;
  static final int TRUE = 1;

  private final IntArrayList operands = IntArrayList.of(FALSE, FALSE);
  private final Long2IntMap gates = new Long2IntOpenHashMap();

  static int not(int signal) {
    return signal ^ 1;
  }

  int size() {
    return operands.size() / 2;
  }

  /** Returns the two signals that feed each node. */
  int[] operands() {
    return operands.toIntArray();
  }

  /** Adds a node that keeps the value given to it: it is a gate fed by itself. */
  int input() {
    return add(operands.size(), operands.size());
  }

  int or(int a, int b) {
    return not(and(not(a), not(b)));
  }

  int and(int a, int b) {
    int low = Math.min(a, b);
    int high = Math.max(a, b);
    if (low == FALSE || low == not(high)) {
      return FALSE;
    }
    if (low == TRUE || low == high) {
      return high;
    }
    int known = gates.get(key(low, high));
    return known != FALSE ? known : add(low, high);
  }

  private int add(int low, int high) {
    int signal = operands.size();
    operands.add(low);
    operands.add(high);
    gates.put(key(low, high), signal);
    return signal;
  }

  private static long key(int low, int high) {
    return ((long) low << Integer.SIZE) | high;
  }
}
