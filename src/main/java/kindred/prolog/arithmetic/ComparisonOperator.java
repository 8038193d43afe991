package kindred.prolog.arithmetic;

import java.util.HashMap;
import java.util.Map;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Flonum;
import org.jspecify.annotations.Nullable;

/** The six comparisons, each with its name for values and its name for the order of terms. */
public enum ComparisonOperator {
  LESS("<", "@<", 0b001),
  AT_MOST("=<", "@=<", 0b011),
  EQUAL("=:=", "==", 0b010),
  UNEQUAL("=\\=", "\\==", 0b101),
  AT_LEAST(">=", "@>=", 0b110),
  GREATER(">", "@>", 0b100);

  private static final Map<String, ComparisonOperator> BY_NAME = new HashMap<>();

  static {
    for (ComparisonOperator comparison : values()) {
      BY_NAME.put(comparison.ofValues, comparison);
      BY_NAME.put(comparison.ofTerms, comparison);
    }
  }

  public final String ofValues;
  public final String ofTerms;

  /** A bit for each of less, equal and greater, from the lowest up. */
  private final int accepted;

  ComparisonOperator(String ofValues, String ofTerms, int accepted) {
    this.ofValues = ofValues;
    this.ofTerms = ofTerms;
    this.accepted = accepted;
  }

  /** Returns the comparison that has either name, or null. */
  public static @Nullable ComparisonOperator named(String name) {
    return BY_NAME.get(name);
  }

  /** Tells whether this holds of two things, given the sign of their difference. */
  public boolean accepts(int order) {
    return (accepted & (order < 0 ? 0b001 : order == 0 ? 0b010 : 0b100)) != 0;
  }

  /** Tells whether this holds of two numbers. */
  public boolean holdsOfValues(Cell a, Cell b) {
    if (a instanceof Fixnum x && b instanceof Fixnum y) {
      return accepts(Long.compare(x.value, y.value));
    }
    boolean unordered = Double.isNaN(Flonum.valueOf(a)) || Double.isNaN(Flonum.valueOf(b));
    return unordered ? this == UNEQUAL : accepts(CellOrder.compareNumbers(a, b));
  }
}
