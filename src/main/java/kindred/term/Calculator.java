package kindred.term;

import static java.util.Map.entry;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Prolog's functions on unbounded integers and doubles, with SWI-Prolog's values. A function that
 * has no value throws {@link CalculationException}.
 */
public final class Calculator {
  private static final int MOST_BITS = 1 << 22;

  private static final Map<String, UnaryOperator<Term>> UNARY =
      Map.ofEntries(
          entry("+", x -> x),
          entry("-", either(BigInteger::negate, x -> -x)),
          entry("abs", either(BigInteger::abs, Math::abs)),
          entry(
              "sign",
              either(n -> BigInteger.valueOf(n.signum()), x -> x == 0 ? 0 : Math.signum(x))),
          entry("integer", rounding(RoundingMode.HALF_UP)),
          entry("round", rounding(RoundingMode.HALF_UP)),
          entry("truncate", rounding(RoundingMode.DOWN)),
          entry("floor", rounding(RoundingMode.FLOOR)),
          entry("ceiling", rounding(RoundingMode.CEILING)),
          entry("succ", x -> new Int(whole(x).add(BigInteger.ONE))),
          entry("\\", x -> new Int(whole(x).not())),
          entry("msb", x -> Int.of(whole(x).bitLength() - 1L)),
          entry("lsb", x -> Int.of(whole(x).getLowestSetBit())),
          entry("popcount", x -> Int.of(whole(x).bitCount())),
          entry("cot", ofReal(x -> 1 / Math.tan(x))),
          entry("acot", ofReal(x -> Math.atan(1 / x))),
          entry("float", ofReal(x -> x)),
          entry("float_integer_part", ofReal(x -> x < 0 ? Math.ceil(x) : Math.floor(x))),
          entry("float_fractional_part", ofReal(x -> x % 1)),
          entry("sqrt", ofReal(Math::sqrt)),
          entry("exp", ofReal(Math::exp)),
          entry("log", ofReal(Math::log)),
          entry("log2", ofReal(x -> Math.log(x) / Math.log(2))),
          entry("log10", ofReal(Math::log10)),
          entry("sin", ofReal(Math::sin)),
          entry("cos", ofReal(Math::cos)),
          entry("tan", ofReal(Math::tan)),
          entry("asin", ofReal(Math::asin)),
          entry("acos", ofReal(Math::acos)),
          entry("atan", ofReal(Math::atan)),
          entry("sinh", ofReal(Math::sinh)),
          entry("cosh", ofReal(Math::cosh)),
          entry("tanh", ofReal(Math::tanh)));

  private static final Map<String, BinaryOperator<Term>> BINARY =
      Map.ofEntries(
          entry("+", mixed(BigInteger::add, (x, y) -> x + y)),
          entry("-", mixed(BigInteger::subtract, (x, y) -> x - y)),
          entry("*", mixed(BigInteger::multiply, (x, y) -> x * y)),
          entry("/", Calculator::divide),
          entry("**", Calculator::power),
          entry("^", Calculator::power),
          entry("min", (x, y) -> compare(x, y) <= 0 ? x : y),
          entry("max", (x, y) -> compare(x, y) >= 0 ? x : y),
          entry("atan", ofReals(Math::atan2)),
          entry("atan2", ofReals(Math::atan2)),
          entry("log", ofReals((base, x) -> Math.log(x) / Math.log(base))),
          entry("copysign", ofReals(Math::copySign)),
          entry("//", ofIntegers((a, b) -> a.divide(divisor(b)))),
          entry("rem", ofIntegers((a, b) -> a.remainder(divisor(b)))),
          entry("mod", ofIntegers(Calculator::modulo)),
          entry("div", ofIntegers((a, b) -> a.subtract(modulo(a, b)).divide(b))),
          entry(
              "lcm",
              ofIntegers((a, b) -> a.multiply(b).abs().divide(a.gcd(b).max(BigInteger.ONE)))),
          entry("getbit", ofIntegers((a, b) -> shift(a, b.negate()).and(BigInteger.ONE))),
          entry("gcd", ofIntegers(BigInteger::gcd)),
          entry("/\\", ofIntegers(BigInteger::and)),
          entry("\\/", ofIntegers(BigInteger::or)),
          entry("xor", ofIntegers(BigInteger::xor)),
          entry("<<", ofIntegers(Calculator::shift)),
          entry(">>", ofIntegers((a, b) -> shift(a, b.negate()))));

  private Calculator() {}

  /** Tells whether a term is an integer or a double. */
  public static boolean isNumber(Term term) {
    return term instanceof Int || term instanceof Real;
  }

  /** Tells whether there is a function of some name and arity. */
  public static boolean isFunction(String name, int arity) {
    return arity == 2 ? BINARY.containsKey(name) : arity == 1 && UNARY.containsKey(name);
  }

  /** Applies a function of one number. */
  public static Term apply(String function, Term x) {
    return Objects.requireNonNull(UNARY.get(function)).apply(x);
  }

  /** Applies a function of two numbers. */
  public static Term apply(String function, Term x, Term y) {
    return Objects.requireNonNull(BINARY.get(function)).apply(x, y);
  }

  /** Compares two numbers by their exact values. */
  public static int compare(Term a, Term b) {
    if (a instanceof Real x && b instanceof Real y) {
      return Double.compare(x.value() + 0.0, y.value() + 0.0); // Adding 0.0 turns -0.0 into 0.0.
    }
    return a instanceof Int x && b instanceof Int y
        ? x.value().compareTo(y.value())
        : exact(a).compareTo(exact(b));
  }

  /** Returns the exact value of a number. */
  public static BigDecimal exact(Term number) {
    return number instanceof Int x ? new BigDecimal(x.value()) : new BigDecimal(real(number));
  }

  private static UnaryOperator<Term> either(
      UnaryOperator<BigInteger> exact, DoubleUnaryOperator inexact) {
    return x ->
        x instanceof Int n
            ? new Int(exact.apply(n.value()))
            : finite(inexact.applyAsDouble(real(x)));
  }

  private static UnaryOperator<Term> rounding(RoundingMode mode) {
    return x -> new Int(exact(x).setScale(0, mode).toBigInteger());
  }

  private static UnaryOperator<Term> ofReal(DoubleUnaryOperator function) {
    return x -> finite(function.applyAsDouble(real(x)));
  }

  private static BinaryOperator<Term> mixed(
      BinaryOperator<BigInteger> exact, DoubleBinaryOperator inexact) {
    return (x, y) ->
        x instanceof Int a && y instanceof Int b
            ? bounded(exact.apply(a.value(), b.value()))
            : finite(inexact.applyAsDouble(real(x), real(y)));
  }

  private static BinaryOperator<Term> ofReals(DoubleBinaryOperator function) {
    return (x, y) -> finite(function.applyAsDouble(real(x), real(y)));
  }

  private static BinaryOperator<Term> ofIntegers(BinaryOperator<BigInteger> function) {
    return (x, y) -> bounded(function.apply(whole(x), whole(y)));
  }

  private static Term divide(Term x, Term y) {
    if (x instanceof Int a && y instanceof Int b) {
      BigInteger[] parts = a.value().divideAndRemainder(divisor(b.value()));
      return parts[1].signum() == 0
          ? new Int(parts[0])
          : finite(exact(x).divide(exact(y), MathContext.DECIMAL128).doubleValue());
    }
    if (real(y) == 0 && real(x) != 0) {
      throw CalculationException.zeroDivisor();
    }
    return finite(real(x) / real(y));
  }

  private static Term power(Term x, Term y) {
    if (!(x instanceof Int base && y instanceof Int exponent)) {
      return finite(Math.pow(real(x), real(y)));
    }
    if (base.value().abs().equals(BigInteger.ONE)) {
      return exponent.value().testBit(0) ? x : Int.of(1);
    }
    if (exponent.value().signum() < 0) {
      return finite(Math.pow(divisor(base.value()).doubleValue(), real(y)));
    }
    requireBits((base.value().abs().bitLength() - 1) * real(y));
    return new Int(base.value().pow((int) real(y)));
  }

  private static BigInteger shift(BigInteger number, BigInteger left) {
    requireBits(left.doubleValue());
    return number.shiftLeft(left.max(BigInteger.valueOf(-Integer.MAX_VALUE)).intValue());
  }

  private static BigInteger modulo(BigInteger a, BigInteger b) {
    return a.remainder(divisor(b)).add(b).remainder(b);
  }

  private static BigInteger divisor(BigInteger number) {
    if (number.signum() == 0) {
      throw CalculationException.zeroDivisor();
    }
    return number;
  }

  private static BigInteger whole(Term number) {
    if (number instanceof Int whole) {
      return whole.value();
    }
    throw CalculationException.notWhole(number);
  }

  private static double real(Term number) {
    return number instanceof Int whole ? whole.value().doubleValue() : ((Real) number).value();
  }

  private static Term bounded(BigInteger value) {
    requireBits(value.bitLength());
    return new Int(value);
  }

  private static void requireBits(double bits) {
    if (bits > MOST_BITS) {
      throw CalculationException.tooLong(MOST_BITS);
    }
  }

  private static Term finite(double value) {
    if (!Double.isFinite(value)) {
      throw CalculationException.notFinite(value);
    }
    return new Real(value);
  }
}
