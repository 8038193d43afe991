package kindred.rules;

import java.util.Arrays;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import kindred.term.CalculationException;
import kindred.term.Calculator;
import kindred.term.Int;
import kindred.term.Term;

/** Evaluates the arithmetic expressions of rules. */
final class Arithmetic {
  /** The size of the largest integer, which stops a rule that squares for ever. */
  private static final int MOST_BITS = 1 << 16;

  private Arithmetic() {}

  /** Tells whether a live value consists of numbers and known functions. */
  static boolean isExpression(Value value) {
    Value known = value.deref();
    return isNumber(known)
        || (known instanceof Compound call
            && isFunction(call)
            && Arrays.stream(call.args).allMatch(Arithmetic::isExpression));
  }

  private static boolean isNumber(Value value) {
    return value instanceof Constant constant && Calculator.isNumber(constant.term);
  }

  private static boolean isFunction(Compound call) {
    return Calculator.isFunction(call.name, call.args.length);
  }

  /** Returns the number that a live expression stands for. */
  static Term evaluate(Value expression) {
    Value known = expression.deref();
    if (isNumber(known)) {
      return ((Constant) known).term;
    }
    if (!(known instanceof Compound call && isFunction(call))) {
      throw Values.expected("a number or an arithmetic expression", known);
    }
    try {
      Term first = evaluate(call.args[0]);
      return bounded(
          call.args.length == 1
              ? Calculator.apply(call.name, first)
              : Calculator.apply(call.name, first, evaluate(call.args[1])));
    } catch (CalculationException e) {
      throw new EvaluationException(String.valueOf(e.getMessage()));
    }
  }

  private static Term bounded(Term number) {
    if (number instanceof Int whole && whole.value().bitLength() > MOST_BITS) {
      throw new EvaluationException("an integer grew beyond " + MOST_BITS + " bits");
    }
    return number;
  }

  /** Returns an integer that counts or indexes something. */
  static long whole(Value value) {
    if (value instanceof Constant constant
        && constant.term instanceof Int number
        && number.value().bitLength() < Long.SIZE - 1) {
      return number.value().longValue();
    }
    throw Values.expected("an integer", value);
  }
}
