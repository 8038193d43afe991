package kindred.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as people read them, whatever the locale. */
public final class Numbers {
  private static final MathContext FOUR_DIGITS = new MathContext(4);

  private Numbers() {}

  /** Writes a number to four significant digits, or to its last whole one; NaN is a dash. */
  public static String brief(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "-" : Double.toString(number);
    }
    BigDecimal exact = BigDecimal.valueOf(number);
    if (Math.abs(number) >= 1e15) {
      return exact.round(FOUR_DIGITS).stripTrailingZeros().toString();
    }
    BigDecimal rounded =
        Math.abs(number) >= 1000
            ? exact.setScale(0, RoundingMode.HALF_UP)
            : exact.round(FOUR_DIGITS);
    return rounded.stripTrailingZeros().toPlainString();
  }

  /** Writes a count with its noun, as in "1 move" or "1,200 moves". */
  public static String counted(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
