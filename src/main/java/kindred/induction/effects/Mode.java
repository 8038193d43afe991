package kindred.induction.effects;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Relation;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;

/**
 * A relation that clauses may call, and how.
 *
 * @param bits the cost of naming it
 * @param isTest whether it may stand as a condition, and not only find a part of the conclusion
 */
public record Mode(Relation relation, List<Place> places, double bits, boolean isTest) {
  /** Makes the mode of a relation that may also serve as a test. */
  public Mode(Relation relation, List<Place> places, double bits) {
    this(relation, places, bits, true);
  }

  /** The set of all sorts. */
  public static final long ANY_SORT = -1L;

  /** What may stand in a column. */
  public enum Role {
    /** A constant, or a variable that has a value. */
    INPUT,
    /** Anything. */
    OUTPUT,
    /** A constant, which the relation itself proposes. */
    CONSTANT
  }

  /**
   * One column.
   *
   * @param sorts a bit for each sort of value that it takes
   * @param link a number that it shares with the columns that must be of its sort, or -1
   * @param constantBits the cost of a constant there
   */
  public record Place(Role role, long sorts, int link, IntToDoubleFunction constantBits) {}

  int arity() {
    return places.size();
  }

  Place place(int column) {
    return places.get(column);
  }

  /** Returns the sorts of a column, given those of the value in another. */
  long sorts(int column, int other, long otherSorts) {
    boolean isLinked = place(column).link() >= 0 && place(column).link() == place(other).link();
    return isLinked ? otherSorts : place(column).sorts();
  }

  boolean isStatic() {
    return relation.inputs().isEmpty();
  }

  boolean hasInputs() {
    return places.stream().anyMatch(place -> place.role() == Role.INPUT);
  }

  /** Returns the rows that fit a pattern. */
  List<int[]> rows(Transition transition, int[] pattern) {
    List<int[]> rows = new ArrayList<>();
    for (int[] row : relation.rows(transition, pattern)) {
      if (CompiledQuery.fits(row, pattern)) {
        rows.add(row);
      }
    }
    return rows;
  }

  /** Returns the rows that fit a pattern, with its open inputs filled from some values. */
  List<int[]> rows(Transition transition, int[] pattern, IntFunction<int[]> valuesFor) {
    for (int column = 0; column < arity(); column++) {
      if (place(column).role() == Role.INPUT && pattern[column] == TermTable.NONE) {
        List<int[]> rows = new ArrayList<>();
        for (int value : valuesFor.apply(column)) {
          int[] filled = pattern.clone();
          filled[column] = value;
          rows.addAll(rows(transition, filled, valuesFor));
        }
        return rows;
      }
    }
    return rows(transition, pattern);
  }
}
