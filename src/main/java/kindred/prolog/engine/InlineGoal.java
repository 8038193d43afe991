package kindred.prolog.engine;

import kindred.prolog.Errors;
import kindred.prolog.PrologException;
import kindred.prolog.arithmetic.ComparisonOperator;
import kindred.prolog.arithmetic.Expression;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.term.Indicator;

/** A goal that runs in line: it calls nothing and leaves no choice point. */
public abstract class InlineGoal extends Fork {
  /** Tells whether the goal succeeds. */
  abstract boolean holds(Machine machine, Cell[] slots);

  @Override
  public final Instruction execute(Machine machine) {
    return holds(machine, machine.frame.slots) ? next : otherwise;
  }

  /** Unifies two terms, of which one is built and the other matched against it. */
  public static final class Unify extends InlineGoal {
    private final Cell built;
    private final Cell matched;

    /** Takes two patterns. */
    public Unify(Cell built, Cell matched) {
      this.built = built;
      this.matched = matched;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      return machine.match(matched, machine.build(built, slots), slots);
    }
  }

  /** Makes the variables that the branches of a control construct share with other goals. */
  public static final class Fresh extends InlineGoal {
    private final int[] places;

    /** Takes the variables' slots. */
    public Fresh(int[] places) {
      this.places = places;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      for (int place : places) {
        slots[place] = machine.newVariable();
      }
      return true;
    }
  }

  /** Runs {@code is/2}. */
  public static final class Is extends InlineGoal {
    private final Expression value;
    private final Cell result;

    /** Takes the right side, and the pattern of the left. */
    public Is(Expression value, Cell result) {
      this.value = value;
      this.result = result;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      try {
        return machine.match(result, value.evaluate(machine, slots), slots);
      } catch (PrologException e) {
        throw Errors.in(new Indicator("is", 2), e).at(position);
      }
    }
  }

  /** Compares the values of two expressions. */
  public static final class CompareValues extends InlineGoal {
    private final ComparisonOperator comparison;
    private final Expression left;
    private final Expression right;

    /** Takes the two sides. */
    public CompareValues(ComparisonOperator comparison, Expression left, Expression right) {
      this.comparison = comparison;
      this.left = left;
      this.right = right;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      try {
        return comparison.holdsOfValues(
            left.evaluate(machine, slots), right.evaluate(machine, slots));
      } catch (PrologException e) {
        throw Errors.in(new Indicator(comparison.ofValues, 2), e).at(position);
      }
    }
  }

  /** Compares two terms in the standard order. */
  public static final class CompareTerms extends InlineGoal {
    private final ComparisonOperator comparison;
    private final Cell left;
    private final Cell right;

    /** Takes two patterns. */
    public CompareTerms(ComparisonOperator comparison, Cell left, Cell right) {
      this.comparison = comparison;
      this.left = left;
      this.right = right;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      return comparison.accepts(
          CellOrder.compare(machine.build(left, slots), machine.build(right, slots)));
    }
  }

  /** Tests the type of a term. */
  public static final class HasType extends InlineGoal {
    private final Type type;
    private final Cell term;

    /** Takes the pattern of the term. */
    public HasType(Type type, Cell term) {
      this.type = type;
      this.term = term;
    }

    @Override
    boolean holds(Machine machine, Cell[] slots) {
      return type.includes(machine.build(term, slots));
    }
  }
}
