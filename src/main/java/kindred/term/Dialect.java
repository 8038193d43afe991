package kindred.term;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the words of an S-expression mean. */
public enum Dialect {
  /** Kindred's own form, and Cyc's: case counts, and {@code (TheList ...)} is a Prolog list. */
  STANDARD,
  /** Common Lisp's: case is ignored except between bars, and lists are ordinary forms. */
  LISP,
  /** GDL's: case is ignored, nothing quotes, {@code (f)} is {@code f} and 0.5 is a symbol. */
  GDL;

  private static final Pattern NUMERAL = Pattern.compile("0|-?[1-9][0-9]{0,999}");
  private static final Pattern INTEGER =
      Pattern.compile("[-+]?[0-9]{1," + SExpressions.MAX_DIGITS + "}");
  private static final Pattern DECIMAL = Pattern.compile("[-+]?[0-9]*\\.[0-9]+([eE][-+]?[0-9]+)?");

  /** Returns the term that an unquoted word stands for. */
  Term word(String written) {
    String text = this == STANDARD ? written : written.toLowerCase(Locale.ROOT);
    char first = text.charAt(0);
    if (first == '?') {
      return text.length() > 1 ? new Var(text.substring(1)) : new Atom(text);
    }
    return first <= '9' ? number(text) : new Atom(text);
  }

  private Term number(String text) {
    if ((this == GDL ? NUMERAL : INTEGER).matcher(text).matches()) {
      return new Int(new BigInteger(text));
    }
    boolean decimal = this != GDL && DECIMAL.matcher(text).matches();
    return decimal && Double.isFinite(Double.parseDouble(text))
        ? new Real(Double.parseDouble(text))
        : new Atom(text);
  }
}
