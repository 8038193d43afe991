package kindred.prolog;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Arithmetic as SWI-Prolog does it: unbounded integers, and doubles. */
final class Arithmetic {
  private static final int MOST_BITS = 1 << 22;

  private Arithmetic() {}

  static void define(Library.Definitions define) {
    define.relation(
        "is", 2, (goal, p) -> Stream.of(Struct.of("is", evaluate(goal.arg(1)), goal.arg(1))));
    comparison(define, "=:=", order -> order == 0);
    comparison(define, "=\\=", order -> order != 0);
    comparison(define, "<", order -> order < 0);
    comparison(define, ">", order -> order > 0);
    comparison(define, "=<", order -> order <= 0);
    comparison(define, ">=", order -> order >= 0);
    define.values("between", 3, (goal, p) -> between(goal.arg(0), goal.arg(1), goal.arg(2)));
  }

  private static void comparison(Library.Definitions define, String name, IntPredicate wanted) {
    define.test(name, 2, (g, p) -> wanted.test(compare(evaluate(g.arg(0)), evaluate(g.arg(1)))));
  }

  private static Stream<Term> between(Term from, Term to, Term number) {
    BigInteger low = Expect.bigInteger(from);
    boolean endless = to.is("inf", 0) || to.is("infinite", 0);
    BigInteger span =
        endless ? BigInteger.valueOf(Long.MAX_VALUE) : Expect.bigInteger(to).subtract(low);
    if (number instanceof Var) {
      long count =
          span.signum() < 0 ? 0 : span.min(BigInteger.valueOf(Long.MAX_VALUE - 1)).longValue() + 1;
      return LongStream.range(0, count).mapToObj(i -> new Int(low.add(BigInteger.valueOf(i))));
    }
    BigInteger offset = Expect.bigInteger(number).subtract(low);
    return offset.signum() >= 0 && (endless || offset.compareTo(span) <= 0)
        ? Stream.of(number)
        : Stream.of();
  }

  static boolean isNumber(Term term) {
    return term instanceof Int || term instanceof Real;
  }

  static Term evaluate(Term expression) {
    if (isNumber(Expect.bound(expression))) {
      return expression;
    }
    if (expression instanceof Str text && text.value().codePoints().count() == 1) {
      return Int.of(text.value().codePointAt(0));
    }
    if (expression.is(Terms.CONS, 2) && expression.arg(1).equals(Terms.NIL)) {
      return evaluate(expression.arg(0));
    }
    return switch (expression.arity()) {
      case 0 -> constant(expression);
      case 1 -> unary(expression, evaluate(expression.arg(0)));
      case 2 -> binary(expression, evaluate(expression.arg(0)), evaluate(expression.arg(1)));
      default -> throw unknown(expression);
    };
  }

  static int compare(Term a, Term b) {
    return a instanceof Int x && b instanceof Int y
        ? x.value().compareTo(y.value())
        : exact(a).compareTo(exact(b));
  }

  static BigDecimal exact(Term number) {
    return number instanceof Int x ? new BigDecimal(x.value()) : new BigDecimal(real(number));
  }

  private static Term constant(Term name) {
    return switch (name.name()) {
      case "pi" -> new Real(Math.PI);
      case "e" -> new Real(Math.E);
      case "epsilon" -> new Real(Math.ulp(1.0));
      case "max_integer" -> Int.of(Long.MAX_VALUE);
      case "min_integer" -> Int.of(Long.MIN_VALUE);
      case "inf", "infinite", "nan" -> throw Errors.of("evaluation_error", "float_overflow");
      default -> throw unknown(name);
    };
  }

  private static Term unary(Term call, Term x) {
    int sign = exact(x).signum();
    return switch (call.name()) {
      case "+" -> x;
      case "-" -> x instanceof Int i ? new Int(i.value().negate()) : new Real(-real(x));
      case "abs" -> x instanceof Int i ? new Int(i.value().abs()) : new Real(Math.abs(real(x)));
      case "sign" -> x instanceof Int ? Int.of(sign) : new Real(Math.signum(real(x)));
      case "integer", "round" -> round(x, RoundingMode.HALF_UP);
      case "truncate" -> round(x, RoundingMode.DOWN);
      case "floor" -> round(x, RoundingMode.FLOOR);
      case "ceiling" -> round(x, RoundingMode.CEILING);
      case "succ" -> new Int(Expect.bigInteger(x).add(BigInteger.ONE));
      case "\\" -> new Int(Expect.bigInteger(x).not());
      case "msb" -> Int.of(Expect.bigInteger(x).bitLength() - 1L);
      default -> finite(unary(call, real(x)));
    };
  }

  private static double unary(Term call, double x) {
    return switch (call.name()) {
      case "float" -> x;
      case "float_integer_part" -> x < 0 ? Math.ceil(x) : Math.floor(x);
      case "float_fractional_part" -> x % 1;
      case "sqrt" -> Math.sqrt(x);
      case "exp" -> Math.exp(x);
      case "log" -> Math.log(x);
      case "log2" -> Math.log(x) / Math.log(2);
      case "sin" -> Math.sin(x);
      case "cos" -> Math.cos(x);
      case "tan" -> Math.tan(x);
      case "asin" -> Math.asin(x);
      case "acos" -> Math.acos(x);
      case "atan" -> Math.atan(x);
      case "sinh" -> Math.sinh(x);
      case "cosh" -> Math.cosh(x);
      case "tanh" -> Math.tanh(x);
      default -> throw unknown(call);
    };
  }

  private static Term binary(Term call, Term x, Term y) {
    boolean whole = x instanceof Int && y instanceof Int;
    return switch (call.name()) {
      case "min" -> compare(x, y) <= 0 ? x : y;
      case "max" -> compare(x, y) >= 0 ? x : y;
      case "/" -> divide(x, y);
      case "**", "^" -> whole ? power(x, y) : finite(Math.pow(real(x), real(y)));
      case "+" -> whole ? integral(call, x, y) : finite(real(x) + real(y));
      case "-" -> whole ? integral(call, x, y) : finite(real(x) - real(y));
      case "*" -> whole ? integral(call, x, y) : finite(real(x) * real(y));
      case "atan", "atan2" -> finite(Math.atan2(real(x), real(y)));
      case "log" -> finite(Math.log(real(y)) / Math.log(real(x)));
      case "copysign" -> finite(Math.copySign(real(x), real(y)));
      case "//", "mod", "rem", "div", "gcd", "/\\", "\\/", "xor", "<<", ">>" ->
          integral(call, x, y);
      default -> throw unknown(call);
    };
  }

  private static Term integral(Term call, Term x, Term y) {
    BigInteger a = Expect.bigInteger(x);
    BigInteger b = Expect.bigInteger(y);
    BigInteger result =
        switch (call.name()) {
          case "+" -> a.add(b);
          case "-" -> a.subtract(b);
          case "*" -> a.multiply(b);
          case "//" -> a.divide(divisor(b));
          case "rem" -> a.remainder(divisor(b));
          case "mod" -> modulo(a, b);
          case "div" -> a.subtract(modulo(a, b)).divide(b);
          case "gcd" -> a.gcd(b);
          case "/\\" -> a.and(b);
          case "\\/" -> a.or(b);
          case "xor" -> a.xor(b);
          default -> shift(a, call.name().equals("<<") ? Expect.integer(y) : -Expect.integer(y));
        };
    requireBits(result.bitLength());
    return new Int(result);
  }

  private static BigInteger shift(BigInteger number, int left) {
    requireBits(left);
    return number.shiftLeft(left);
  }

  private static BigInteger modulo(BigInteger a, BigInteger b) {
    return a.remainder(divisor(b)).add(b).remainder(b);
  }

  private static Term divide(Term x, Term y) {
    if (x instanceof Int a && y instanceof Int b) {
      BigInteger[] parts = a.value().divideAndRemainder(divisor(b.value()));
      return parts[1].signum() == 0
          ? new Int(parts[0])
          : finite(exact(x).divide(exact(y), MathContext.DECIMAL128).doubleValue());
    }
    if (real(y) == 0) {
      throw Errors.of("evaluation_error", real(x) == 0 ? "undefined" : "zero_divisor");
    }
    return finite(real(x) / real(y));
  }

  private static Term power(Term x, Term y) {
    BigInteger base = Expect.bigInteger(x);
    BigInteger exponent = Expect.bigInteger(y);
    if (base.abs().equals(BigInteger.ONE)) {
      return exponent.testBit(0) ? x : Int.of(1);
    }
    if (exponent.signum() < 0) {

      return finite(Math.pow(divisor(base).doubleValue(), real(y)));
    }
    requireBits((base.abs().bitLength() - 1) * exponent.doubleValue());
    return new Int(base.pow(Expect.integer(y)));
  }

  private static Term round(Term number, RoundingMode mode) {
    return new Int(exact(number).setScale(0, mode).toBigInteger());
  }

  private static BigInteger divisor(BigInteger number) {
    if (number.signum() == 0) {
      throw Errors.of("evaluation_error", "zero_divisor");
    }
    return number;
  }

  private static void requireBits(double bits) {
    if (bits > MOST_BITS) {
      throw Errors.of("resource_error", "digits");
    }
  }

  static double real(Term number) {
    return number instanceof Int whole ? whole.value().doubleValue() : ((Real) number).value();
  }

  private static Term finite(double value) {
    if (!Double.isFinite(value)) {
      throw Errors.of("evaluation_error", Double.isNaN(value) ? "undefined" : "float_overflow");
    }
    return new Real(value);
  }

  private static PrologException unknown(Term call) {
    return Errors.type("evaluable", Errors.indicator(Indicator.of(call)));
  }
}
