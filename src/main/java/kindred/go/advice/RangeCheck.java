package kindred.go.advice;

import java.io.IOException;

/** Checks the numbers that a library's file holds. */
public final class RangeCheck {
  private RangeCheck() {}

  /** Returns a count or an index, which must be from 0 to below a bound. */
  public static int below(int bound, int number) throws IOException {
    if (number < 0 || number >= bound) {
      throw new IOException("the number " + number + " is out of range");
    }
    return number;
  }
}
