package kindred.prolog.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import kindred.prolog.text.Operators.Operator;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Str;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Writes one term in Prolog's notation, with no more brackets than its operators need. */
public final class TermWriter {
  /**
   * The options of {@code write_term/2}.
   *
   * @param spaced whether a space follows each comma
   */
  public record Style(
      boolean quoted, boolean ignoreOperators, boolean numberVariables, boolean spaced) {
    public static final Style PLAIN = new Style(false, false, true, false);
    public static final Style QUOTED = new Style(true, false, true, false);
    public static final Style SPACED = new Style(true, false, false, true);
    public static final Style CANONICAL = new Style(true, true, false, false);
  }

  private static final int ARGUMENT = 999;

  /** Wraps the text that {@code portray/1} gave for a subterm. */
  private static final String PORTRAYED = "$portrayed";

  private final Operators operators;
  private final Style style;
  private final StringBuilder out = new StringBuilder();
  private final Map<Var, String> renamed = new HashMap<>();

  /** Starts a writer, which serves for one term. */
  public TermWriter(Operators operators, Style style) {
    this.operators = operators;
    this.style = style;
  }

  /** Returns the name of the variable with a number: A to Z, then A1 and so on. */
  public static String letter(int number) {
    return (char) ('A' + number % 26) + (number < 26 ? "" : Integer.toString(number / 26));
  }

  /** Writes a float with the fewest digits that read back as it. */
  public static String real(double value) {
    String plain = Double.toString(value);
    if (!plain.contains("E")) {
      return plain;
    }
    BigDecimal exact = shortest(value);
    int exponent = exact.precision() - exact.scale() - 1;
    if (exponent >= -4 && exponent < 15) {
      return withPoint(exact);
    }
    return withPoint(exact.movePointLeft(exponent)) + "e%+d".formatted(exponent);
  }

  /** Returns the fewest digits that read back as a double. Java 17 prints more for 2.0e23. */
  private static BigDecimal shortest(double value) {
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = new BigDecimal(value, new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Double.parseDouble(rounded.toString()) == value) {
        return rounded;
      }
    }
  }

  private static String withPoint(BigDecimal number) {
    return number.toPlainString() + (number.scale() <= 0 ? ".0" : "");
  }

  /** Writes a term, in brackets if its priority is above some. */
  public String write(Term term, int priority) {
    if (term instanceof Atom && priority >= ARGUMENT) {
      return atom(term.name());
    }
    term(term, priority);
    return out.toString();
  }

  private void term(Term term, int priority) {
    if (term instanceof Struct struct) {
      compound(struct, priority);
    } else if (term instanceof Atom) {
      boolean bare = priority >= ARGUMENT || !operators.contains(term.name());
      token(bare ? atom(term.name()) : "(" + atom(term.name()) + ")");
    } else if (term instanceof Var variable) {
      token(variable(variable));
    } else if (term instanceof Str text) {
      token(!style.quoted ? text.value() : quote(text.value(), '"'));
    } else {
      token(term instanceof Real real ? real(real.value()) : term.toString());
    }
  }

  private void compound(Struct term, int priority) {
    if (term.is(Terms.CONS, 2)) {
      list(term);
    } else if (term.is("{}", 1) && !style.ignoreOperators) {
      token("{");
      term(term.arg(0), 1200);
      out.append('}');
    } else if (isNumberedVariable(term)) {
      token(letter(((Int) term.arg(0)).intValue()));
    } else if (isNamedVariable(term)) {
      token(term.arg(0).name());
    } else if (style.numberVariables && term.is(PORTRAYED, 1) && term.arg(0) instanceof Str text) {
      out.append(text.value());
    } else if (style.ignoreOperators || !operation(term, priority)) {
      token(atom(term.name()));
      out.append('(');
      for (int i = 0; i < term.arity(); i++) {
        out.append(i == 0 ? "" : comma());
        term(term.arg(i), ARGUMENT);
      }
      out.append(')');
    }
  }

  private boolean isNumberedVariable(Term term) {
    return style.numberVariables
        && term.is("$VAR", 1)
        && term.arg(0) instanceof Int number
        && number.value().signum() >= 0
        && number.value().bitLength() < Integer.SIZE;
  }

  private boolean isNamedVariable(Term term) {
    return style.numberVariables
        && term.is("$VAR", 1)
        && term.arg(0) instanceof Atom name
        && isVariableName(name.name());
  }

  private void list(Term list) {
    token("[");
    Term rest = list;
    for (String separator = ""; rest.is(Terms.CONS, 2); rest = rest.arg(1)) {
      out.append(separator);
      term(rest.arg(0), ARGUMENT);
      separator = comma();
    }
    if (!rest.equals(Terms.NIL)) {
      out.append('|');
      term(rest, ARGUMENT);
    }
    out.append(']');
  }

  /** Writes a compound with its functor as an operator, if it is one. */
  private boolean operation(Struct term, int priority) {
    Operator unary = operators.prefix(term.name());
    unary = unary != null ? unary : operators.postfix(term.name());
    Operator operator =
        term.arity() == 2 ? operators.infix(term.name()) : term.arity() == 1 ? unary : null;
    if (operator == null) {
      return false;
    }
    boolean bracketed = operator.priority() > priority;
    token(bracketed ? "(" : "");
    if (operator.type().startsWith("f")) {
      prefix(operator, term.arg(0));
    } else {
      term(term.arg(0), Math.min(operator.left(), limit(term.arg(0))));
      infix(operator, term);
    }
    out.append(bracketed ? ")" : "");
    return true;
  }

  private int limit(Term operand) {
    return operand instanceof Atom ? ARGUMENT - 1 : 1200;
  }

  private void prefix(Operator operator, Term operand) {
    token(atom(operator.name()));
    int start = out.length();
    term(operand, Math.min(operator.right(), limit(operand)));
    char first = start < out.length() ? out.charAt(start) : ' ';
    boolean signed = operator.name().equals("-");
    if (first == '(' || (signed && Character.isDigit(first))) {
      out.insert(start, ' ');
    }
  }

  private void infix(Operator operator, Term term) {
    String name = operator.name();
    boolean spaced =
        style.spaced
            ? isWord(name) || name.equals(":-") || name.equals("-->")
            : isWord(name)
                && (out.isEmpty() || Scanner.isAlphanumeric(out.codePointBefore(out.length())));
    token(
        name.equals(",")
            ? comma()
            : name.equals("|") ? name : spaced ? " " + atom(name) : atom(name));
    if (term.arity() == 2) {
      out.append(spaced ? " " : "");
      term(term.arg(1), Math.min(operator.right(), limit(term.arg(1))));
    }
  }

  /** Appends a token, after a space if it would otherwise run into the last. */
  private void token(String text) {
    if (!out.isEmpty() && !text.isEmpty()) {
      int last = out.codePointBefore(out.length());
      int first = text.codePointAt(0);
      boolean fuses =
          (Scanner.isSymbol(last) && Scanner.isSymbol(first))
              || (Scanner.isAlphanumeric(last) && Scanner.isAlphanumeric(first))
              || (first == '\'' && style.quoted && (last == '\'' || Character.isDigit(last)));
      out.append(fuses ? " " : "");
    }
    out.append(text);
  }

  private String comma() {
    return style.spaced ? ", " : ",";
  }

  private String variable(Var variable) {
    String name = variable.name();
    return isVariableName(name)
        ? name
        : renamed.computeIfAbsent(variable, unnamed -> "_V" + renamed.size());
  }

  private static boolean isVariableName(String name) {
    return !name.isEmpty()
        && Scanner.startsVariable(name.codePointAt(0))
        && name.codePoints().allMatch(Scanner::isAlphanumeric);
  }

  private String atom(String name) {
    boolean symbolic =
        !name.isEmpty()
            && name.codePoints().allMatch(Scanner::isSymbol)
            && !name.equals(".")
            && !name.contains("/*");
    boolean solo = name.equals("[]") || name.equals("{}") || name.equals("!") || name.equals(";");
    return !style.quoted || symbolic || solo || isWord(name) ? name : quote(name, '\'');
  }

  private static boolean isWord(String name) {
    return !name.isEmpty()
        && Character.isLetter(name.codePointAt(0))
        && !Scanner.startsVariable(name.codePointAt(0))
        && name.codePoints().allMatch(Scanner::isAlphanumeric);
  }

  private static String quote(String text, char mark) {
    StringBuilder quoted = new StringBuilder().append(mark);
    for (int c : text.codePoints().toArray()) {
      int known = "\007\b\f\n\r\t\013\\".indexOf(c);
      if (known >= 0 || c == mark) {
        quoted.append('\\').append(c == mark ? mark : "abfnrtv\\".charAt(known));
      } else if (Character.isISOControl(c)) {
        quoted
            .append('\\')
            .append('x')
            .append(Integer.toHexString(c).toUpperCase(Locale.ROOT))
            .append('\\');
      } else {
        quoted.appendCodePoint(c);
      }
    }
    return quoted.append(mark).toString();
  }
}
