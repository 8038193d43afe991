package kindred.term;

import java.math.BigInteger;

/** An integer of any size. */
public record Int(BigInteger value) implements Term {
  /** Returns the term for a Java integer. */
  public static Int of(long value) {
    return new Int(BigInteger.valueOf(value));
  }

  /** Returns the value, or throws {@link ArithmeticException} if an {@code int} cannot hold it. */
  public int intValue() {
    return value.intValueExact();
  }

  @Override
  public String toString() {
    return value.toString();
  }
}
