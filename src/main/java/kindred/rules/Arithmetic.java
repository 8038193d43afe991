package kindred.rules;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Set;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;

/** Evaluates arithmetic expressions as SWI-Prolog does. */
final class Arithmetic {
  /** The size of the largest integer, which stops a rule that squares for ever. */
  private static final int MOST_BITS = 1 << 16;

  private static final Set<String> UNARY = Set.of("+", "-", "abs", "sign");
  private static final Set<String> BINARY =
      Set.of("+", "-", "*", "/", "//", "mod", "rem", "min", "max");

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
    return value instanceof Constant constant
        && (constant.term instanceof Int || constant.term instanceof Real);
  }

  private static boolean isFunction(Compound call) {
    return call.args.length == 2
        ? BINARY.contains(call.name)
        : call.args.length == 1 && UNARY.contains(call.name);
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
    Term first = evaluate(call.args[0]);
    return call.args.length == 1
        ? unary(call.name, first)
        : binary(call.name, first, evaluate(call.args[1]));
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

  static int compare(Term a, Term b) {
    return a instanceof Int x && b instanceof Int y
        ? x.value().compareTo(y.value())
        : Double.compare(real(a) + 0.0, real(b) + 0.0); // Adding 0.0 turns -0.0 into 0.0.
  }

  private static Term unary(String function, Term number) {
    int sign = compare(number, Int.of(0));
    Term negated = number instanceof Int x ? new Int(x.value().negate()) : new Real(-real(number));
    return switch (function) {
      case "-" -> negated;
      case "abs" -> sign < 0 ? negated : number;
      case "sign" -> number instanceof Int ? Int.of(sign) : new Real(sign);
      default -> number;
    };
  }

  private static Term binary(String function, Term a, Term b) {
    if (function.equals("min") || function.equals("max")) {
      return (compare(a, b) <= 0) == function.equals("min") ? a : b;
    }
    return a instanceof Int x && b instanceof Int y
        ? exact(function, x.value(), y.value())
        : inexact(function, real(a), real(b));
  }

  private static Term exact(String function, BigInteger a, BigInteger b) {
    if (function.equals("/") && a.remainder(divisor(b)).signum() != 0) {
      return inexact(function, a.doubleValue(), b.doubleValue());
    }
    BigInteger result =
        switch (function) {
          case "+" -> a.add(b);
          case "-" -> a.subtract(b);
          case "*" -> a.multiply(b);
          case "rem" -> a.remainder(divisor(b));
          case "mod" -> a.remainder(divisor(b)).add(b).remainder(b);
          default -> a.divide(divisor(b));
        };
    if (result.bitLength() > MOST_BITS) {
      throw new EvaluationException("an integer grew beyond " + MOST_BITS + " bits");
    }
    return new Int(result);
  }

  private static BigInteger divisor(BigInteger number) {
    if (number.signum() == 0) {
      throw new EvaluationException("division by zero");
    }
    return number;
  }

  private static Term inexact(String function, double a, double b) {
    double result =
        switch (function) {
          case "+" -> a + b;
          case "-" -> a - b;
          case "*" -> a * b;
          case "/" -> a / b;
          default -> throw new EvaluationException(function + " takes integers");
        };
    if (!Double.isFinite(result)) {
      throw new EvaluationException(b == 0 ? "division by zero" : "a number grew too large");
    }
    return new Real(result);
  }

  private static double real(Term number) {
    return number instanceof Int whole ? whole.value().doubleValue() : ((Real) number).value();
  }
}
