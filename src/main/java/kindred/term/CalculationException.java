package kindred.term;

/** A function that has no value for its arguments. The message says why, in plain words. */
public final class CalculationException extends RuntimeException {
  private final transient Term formal;

  private CalculationException(String message, Term formal) {
    super(message);
    this.formal = formal;
  }

  static CalculationException notWhole(Term number) {
    return new CalculationException(
        "expected an integer, not " + number, Struct.of("type_error", new Atom("integer"), number));
  }

  static CalculationException zeroDivisor() {
    return evaluation("division by zero", "zero_divisor");
  }

  static CalculationException notFinite(double value) {
    return Double.isNaN(value)
        ? evaluation("a result is undefined", "undefined")
        : evaluation("a number grew too large", "float_overflow");
  }

  static CalculationException tooLong(int bits) {
    return new CalculationException(
        "an integer grew beyond " + bits + " bits",
        Struct.of("resource_error", new Atom("digits")));
  }

  private static CalculationException evaluation(String message, String cause) {
    return new CalculationException(message, Struct.of("evaluation_error", new Atom(cause)));
  }

  /** Returns the formal part of ISO's error term. */
  public Term formal() {
    return formal;
  }
}
