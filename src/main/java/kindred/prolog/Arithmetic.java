package kindred.prolog;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kindred.term.CalculationException;
import kindred.term.Calculator;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The built-in predicates that evaluate and compare arithmetic. */
final class Arithmetic {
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
    define.test(
        name, 2, (g, p) -> wanted.test(Calculator.compare(evaluate(g.arg(0)), evaluate(g.arg(1)))));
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

  static Term evaluate(Term expression) {
    if (Calculator.isNumber(Expect.bound(expression))) {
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
      case 1, 2 -> call(expression);
      default -> throw unknown(expression);
    };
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

  private static Term call(Term call) {
    List<Term> numbers = call.args().stream().map(Arithmetic::evaluate).toList();
    if (!Calculator.isFunction(call.name(), call.arity())) {
      throw unknown(call);
    }
    try {
      return call.arity() == 1
          ? Calculator.apply(call.name(), numbers.get(0))
          : Calculator.apply(call.name(), numbers.get(0), numbers.get(1));
    } catch (CalculationException e) {
      throw Errors.error(e.formal());
    }
  }

  private static PrologException unknown(Term call) {
    return Errors.type("evaluable", Errors.indicator(Indicator.of(call)));
  }
}
