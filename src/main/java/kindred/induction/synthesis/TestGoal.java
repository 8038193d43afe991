package kindred.induction.synthesis;

import kindred.induction.background.SymbolTable;
import kindred.induction.coverage.Interpreter;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * A goal to run programs on, with limits that suit its size.
 *
 * @param goal the value of each place
 * @param limits where a run is cut short
 */
record TestGoal(@SuppressWarnings("ArrayRecordComponent") int[] goal, Interpreter.Limits limits) {
  private static final int LEAST_DEPTH = 24;
  private static final int MOST_DEPTH = 1500;
  private static final long LEAST_WORK = 40_000;
  private static final long LEAST_STEPS = 1500;
  private static final long STEPS_FOR_A_LEVEL = 30;

  /**
   * Allows for a recursion that takes the goal apart, counts it down, or walks through the facts.
   */
  static TestGoal of(int[] goal, SymbolTable symbols, int facts) {
    int cells = 0;
    double reach = 0;
    for (int value : goal) {
      if (value != SymbolTable.NONE) {
        cells += symbols.size(value);
        reach = Math.max(reach, symbols.magnitude(value) + largestField(symbols.term(value)));
      }
    }
    int depth = (int) Math.min(MOST_DEPTH, LEAST_DEPTH + reach + facts);
    return new TestGoal(
        goal,
        new Interpreter.Limits(
            depth,
            LEAST_STEPS + STEPS_FOR_A_LEVEL * depth + (long) cells * cells,
            2 * cells + LEAST_DEPTH));
  }

  /** Returns the largest number in a record such as {@code at(3, 40)}. */
  private static double largestField(Term term) {
    return term.is(Terms.CONS, 2)
        ? 0
        : term.args().stream()
            .filter(Int.class::isInstance)
            .mapToDouble(field -> Math.abs(SymbolTable.numberOf(field)))
            .max()
            .orElse(0);
  }

  /**
   * Returns this trial with only some places given. It may compute a few values for each cell of
   * the goal, as a function does, but not the very many of a program that is far too general.
   */
  TestGoal keeping(int[] places) {
    long work = LEAST_WORK + (long) limits.valueSize() * limits.valueSize();
    return new TestGoal(
        ValuePools.keep(goal, places),
        new Interpreter.Limits(limits.depth(), limits.steps(), limits.valueSize(), work));
  }
}
