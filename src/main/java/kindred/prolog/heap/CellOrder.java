package kindred.prolog.heap;

import java.math.BigDecimal;

/** The standard order of terms: variables, numbers, strings, {@code []}, atoms, compounds. */
public final class CellOrder {
  private CellOrder() {}

  /** Compares two terms or two patterns. */
  public static int compare(Cell first, Cell second) {
    Cell a = first.deref();
    Cell b = second.deref();
    Cell seenA = Symbol.NIL;
    Cell seenB = Symbol.TRUE;
    for (int steps = 1; a != b; steps++) {
      if (!(a instanceof Compound x && b instanceof Compound y)) {
        return compareSimple(a, b);
      }
      int last = x.args.length - 1;
      int order = x.args.length - y.args.length;
      order = order != 0 || Cell.same(x.name, y.name) ? order : x.name.compareTo(y.name);
      for (int i = 0; order == 0 && i < last; i++) {
        order = compare(x.args[i], y.args[i]);
      }
      if (order != 0 || last < 0 || (a == seenA && b == seenB)) {
        return order;
      }
      if ((steps & (steps - 1)) == 0) {
        seenA = a;
        seenB = b;
      }
      a = x.arg(last);
      b = y.arg(last);
    }
    return 0;
  }

  private static int compareSimple(Cell a, Cell b) {
    if (a instanceof Fixnum x && b instanceof Fixnum y) {
      return Long.compare(x.value, y.value);
    }
    if (a instanceof Symbol x && b instanceof Symbol y) {
      return Cell.same(x.name, y.name)
          ? 0
          : a.isNil() ? -1 : b.isNil() ? 1 : x.name.compareTo(y.name);
    }
    if (rank(a) != rank(b)) {
      return rank(a) - rank(b);
    }
    if (a instanceof Ref x && b instanceof Ref y) {
      return Long.compare(x.serial, y.serial);
    }
    if (a instanceof Slot x && b instanceof Slot y) {
      return x.index - y.index;
    }
    if (a instanceof Chars x && b instanceof Chars y) {
      return x.value.compareTo(y.value);
    }
    if (a instanceof Flonum x && b instanceof Flonum y) {
      return Double.compare(x.value, y.value);
    }
    int order = compareNumbers(a, b);
    return order != 0 ? order : Boolean.compare(a.isInteger(), b.isInteger());
  }

  /** Compares two numbers by value. */
  public static int compareNumbers(Cell a, Cell b) {
    if (a.isInteger() && b.isInteger()) {
      return Bignum.valueOf(a).compareTo(Bignum.valueOf(b));
    }
    // Adding 0.0 turns -0.0 into 0.0.
    int order = Double.compare(Flonum.valueOf(a) + 0.0, Flonum.valueOf(b) + 0.0);
    if (order != 0 || a.isInteger() == b.isInteger()) {
      return order;
    }
    double real = Flonum.valueOf(a);
    int whole =
        Double.isInfinite(real)
            ? (real > 0 ? -1 : 1)
            : new BigDecimal(Bignum.valueOf(a.isInteger() ? a : b)).compareTo(new BigDecimal(real));
    return a.isInteger() ? whole : -whole;
  }

  private static int rank(Cell cell) {
    if (cell instanceof Ref || cell instanceof Slot) {
      return cell instanceof Ref ? 0 : 1;
    }
    return cell.isNumber() ? 2 : cell instanceof Chars ? 3 : cell instanceof Symbol ? 4 : 5;
  }
}
