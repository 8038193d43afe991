package kindred.term;

/** A finite floating-point number. */
public record Real(double value) implements Term {
  /** Refuses infinities and NaN, which have no written form. */
  public Real {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException("not a finite number: " + value);
    }
  }

  @Override
  public String toString() {
    return Double.toString(value);
  }
}
