package kindred.prolog.arithmetic;

import java.math.BigInteger;
import java.util.Random;
import kindred.prolog.Errors;
import kindred.prolog.builtins.Check;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Bignum;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Chars;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Flonum;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.term.CalculationException;
import kindred.term.Calculator;
import kindred.term.Indicator;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Evaluates terms. What overflows a {@code long}, or is rare, is left to {@link Calculator}. */
public final class Arithmetic {
  /** Stands for "not here": no short way gives this value. */
  private static final long UNKNOWN = Long.MIN_VALUE;

  private Arithmetic() {}

  /** Tells whether there is a function of one or two numbers whose value depends on them alone. */
  public static boolean isFunction(String name, int arity) {
    return Calculator.isFunction(name, arity);
  }

  /** Returns the value of an expression. */
  public static Cell evaluate(Cell expression, Machine machine) {
    Cell term = expression.deref();
    if (term.isNumber()) {
      return term;
    }
    if (isFunction(term.name(), term.arity())) {
      Cell x = evaluate(term.arg(0), machine);
      return term.arity() == 1
          ? apply(term.name(), x)
          : apply(term.name(), x, evaluate(term.arg(1), machine));
    }
    if (term instanceof Chars text) {
      if (text.value.codePoints().count() != 1) {
        throw Check.type("evaluable", term);
      }
      return new Fixnum(text.value.codePointAt(0));
    }
    if (term.isCons() && term.arg(1).isNil()) {
      Cell item = term.arg(0);
      return item instanceof Symbol ? new Fixnum(Check.character(item)) : evaluate(item, machine);
    }
    if (term.isCons()) {
      throw Check.type("[]", term);
    }
    if (term.is("random", 1)) {
      return random(evaluate(term.arg(0), machine), machine.session.random);
    }
    return Check.bound(term).arity() == 0 ? constant(term, machine) : supplied(term, machine);
  }

  private static Cell constant(Cell name, Machine machine) {
    return switch (name.name()) {
      case "pi" -> new Flonum(Math.PI);
      case "e" -> new Flonum(Math.E);
      case "epsilon" -> new Flonum(Math.ulp(1.0));
      case "inf", "infinite" -> new Flonum(Double.POSITIVE_INFINITY);
      case "nan" -> new Flonum(Double.NaN);
      case "max_integer", "max_tagged_integer" -> new Fixnum(Long.MAX_VALUE);
      case "min_integer", "min_tagged_integer" -> new Fixnum(Long.MIN_VALUE);
      case "random", "random_float" -> new Flonum(machine.session.random.nextDouble());
      case "cputime" -> new Flonum(cpuSeconds());
      case "realtime" -> new Fixnum(System.currentTimeMillis() / 1000);
      default -> supplied(name, machine);
    };
  }

  /** Applies a function that a tuProlog library supplies as the relation {@code '$function'/2}. */
  private static Cell supplied(Cell term, Machine machine) {
    if (machine.database.image.relations().containsKey(new Indicator("$function", 2))) {
      Cell value = machine.newVariable();
      if (machine.once(new Compound("$function", term, value))) {
        return value.deref();
      }
    }
    for (Cell operand : term.args()) {
      evaluate(operand, machine);
    }
    throw Errors.type("evaluable", Errors.indicator(new Indicator(term.name(), term.arity())));
  }

  /** Returns the processor time that this thread has used. */
  public static double cpuSeconds() {
    return java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  private static Cell random(Cell limit, Random random) {
    BigInteger bound = Check.bigInteger(limit);
    if (bound.signum() <= 0) {
      throw Errors.of("evaluation_error", "undefined");
    }
    return limit instanceof Fixnum small
        ? new Fixnum(random.nextLong(small.value))
        : Bignum.of(new BigInteger(bound.bitLength() + Long.SIZE, random).mod(bound));
  }

  /** Applies a function of one number. */
  public static Cell apply(String function, Cell x) {
    if (x instanceof Fixnum whole) {
      long value = ofLong(function, whole.value);
      if (value != UNKNOWN) {
        return new Fixnum(value);
      }
    }
    double common = transcendental(function, Flonum.valueOf(x));
    Cell value =
        Double.isFinite(common)
            ? new Flonum(common)
            : x instanceof Flonum real ? ofDouble(function, real.value) : null;
    if (value != null) {
      return value;
    }
    try {
      return Scope.constant(Calculator.apply(function, finite(x)));
    } catch (CalculationException e) {
      throw Errors.error(e.formal());
    }
  }

  private static long ofLong(String function, long x) {
    return switch (function) {
      case "-" -> -x;
      case "abs" -> Math.abs(x);
      case "sign" -> Long.signum(x);
      case "\\" -> ~x;
      case "+", "float_integer_part", "integer", "round", "truncate", "floor", "ceiling" -> x;
      default -> UNKNOWN;
    };
  }

  private static double transcendental(String function, double x) {
    return switch (function) {
      case "sqrt" -> Math.sqrt(x);
      case "exp" -> Math.exp(x);
      case "log" -> Math.log(x);
      case "sin" -> Math.sin(x);
      case "cos" -> Math.cos(x);
      default -> Double.NaN;
    };
  }

  private static @Nullable Cell ofDouble(String function, double x) {
    boolean small = Math.abs(x) < 1e18;
    return switch (function) {
      case "-" -> new Flonum(-x);
      case "+", "float" -> new Flonum(x);
      case "abs" -> new Flonum(Math.abs(x));
      case "truncate" -> small ? new Fixnum((long) x) : null;
      case "floor" -> small ? new Fixnum((long) Math.floor(x)) : null;
      case "ceiling" -> small ? new Fixnum((long) Math.ceil(x)) : null;
      case "round", "integer" -> small ? new Fixnum(x < 0 ? -Math.round(-x) : Math.round(x)) : null;
      default -> null;
    };
  }

  /** Applies a function of two numbers, whose name is interned. */
  public static Cell apply(String function, Cell x, Cell y) {
    if (x instanceof Fixnum a && y instanceof Fixnum b) {
      long value = ofLongs(function, a.value, b.value);
      if (value != UNKNOWN) {
        return new Fixnum(value);
      }
    }
    return applyToOthers(function, x, y);
  }

  private static long ofLongs(String function, long x, long y) {
    if (Cell.same(function, "+")) {
      return ((x ^ (x + y)) & (y ^ (x + y))) < 0 ? UNKNOWN : x + y;
    }
    if (Cell.same(function, "-")) {
      return ((x ^ y) & (x ^ (x - y))) < 0 ? UNKNOWN : x - y;
    }
    return switch (function) {
      case "*" -> Math.multiplyHigh(x, y) == (x * y) >> 63 ? x * y : UNKNOWN;
      case "/" -> y != 0 && x % y == 0 ? x / y : UNKNOWN;
      case "//" -> y == 0 ? UNKNOWN : x / y;
      case "div" -> y == 0 ? UNKNOWN : Math.floorDiv(x, y);
      case "mod" -> y == 0 ? UNKNOWN : Math.floorMod(x, y);
      case "rem" -> y == 0 ? UNKNOWN : x % y;
      case "min" -> Math.min(x, y);
      case "max" -> Math.max(x, y);
      case "/\\" -> x & y;
      case "\\/" -> x | y;
      case "xor" -> x ^ y;
      case ">>" -> y >= 0 && y < Long.SIZE ? x >> y : UNKNOWN;
      case "<<" -> y >= 0 && y < Long.SIZE && (x << y) >> y == x ? x << y : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  private static Cell applyToOthers(String function, Cell x, Cell y) {
    if (function.equals("min") || function.equals("max")) {
      int order = CellOrder.compareNumbers(x, y);
      boolean first = order == 0 ? x instanceof Flonum : function.equals("min") == (order < 0);
      return first ? x : y;
    }
    if (x instanceof Flonum
        || y instanceof Flonum
        || (isExact(x) && isExact(y) && function.equals("/"))) {
      double value = ofDoubles(function, Flonum.valueOf(x), Flonum.valueOf(y));
      if (Double.isFinite(value)
          || (Double.isInfinite(value) && (isInfinite(x) || isInfinite(y)))) {
        return new Flonum(value);
      }
    }
    try {
      return Scope.constant(Calculator.apply(function, finite(x), finite(y)));
    } catch (CalculationException e) {
      throw Errors.error(e.formal());
    }
  }

  private static double ofDoubles(String function, double x, double y) {
    return switch (function) {
      case "+" -> x + y;
      case "-" -> x - y;
      case "*" -> x * y;
      case "/" -> x / y;
      case "**", "^" -> Math.pow(x, y);
      default -> Double.NaN;
    };
  }

  /** Tells whether a number is an integer that a double holds exactly. */
  private static boolean isExact(Cell number) {
    return number instanceof Fixnum whole && whole.value > -(1L << 53) && whole.value < 1L << 53;
  }

  private static boolean isInfinite(Cell number) {
    return number instanceof Flonum real && Double.isInfinite(real.value);
  }

  private static Term finite(Cell number) {
    if (number instanceof Flonum real && !Double.isFinite(real.value)) {
      throw Errors.of("evaluation_error", "undefined");
    }
    return Scope.constant(number);
  }
}
