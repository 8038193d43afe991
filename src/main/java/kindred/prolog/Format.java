package kindred.prolog;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kindred.io.ColumnWriter;
import kindred.prolog.TermWriter.Style;
import kindred.term.Calculator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/** Fills in one template of {@code format/2}. */
final class Format {
  private static final Pattern DIRECTIVE =
      Pattern.compile("~(\\d{1,6}|\\*|`.)?(.?)", Pattern.DOTALL);
  private static final int WIDEST = 1_000_000;
  private static final int DEFAULT_DIGITS = 6;
  private static final int DEFAULT_COLUMN = 8;
  private static final int DEFAULT_RADIX = 8;

  /** A place where {@code ~t} asks for padding. */
  private record Fill(int offset, int character) {}

  private final Notation notation;
  private final Deque<Term> arguments;
  private final StringBuilder out = new StringBuilder();
  private final List<Fill> fills = new ArrayList<>();
  private final int firstColumn;
  private int lastStop;

  private Format(Notation notation, List<Term> arguments, int firstColumn) {
    this.firstColumn = firstColumn;
    this.notation = notation;
    this.arguments = new ArrayDeque<>(arguments);
  }

  static String fill(Term template, Term arguments, Notation notation, int firstColumn) {
    Format format =
        new Format(notation, Terms.items(arguments).orElse(List.of(arguments)), firstColumn);
    String text = TextPredicates.text(template);
    int done = 0;
    for (Matcher directive = DIRECTIVE.matcher(text); directive.find(); done = directive.end()) {
      format.out.append(text, done, directive.start());
      format.apply(
          directive.group(2), directive.group(1) == null ? -1 : format.number(directive.group(1)));
    }
    if (!format.arguments.isEmpty()) {
      throw Errors.of("format", "too many arguments");
    }
    return format.out.append(text, done, text.length()).toString();
  }

  private int number(String written) {
    int number =
        written.equals("*")
            ? Expect.count(next())
            : written.startsWith("`") ? written.codePointAt(1) : Integer.parseInt(written);
    if (number > WIDEST) {
      throw Errors.of("format", "a width is too large");
    }
    return number;
  }

  /** Applies a directive, whose number is -1 if it has none. */
  private void apply(String directive, int number) {
    switch (directive) {
      case "t" -> fills.add(new Fill(out.length(), number < 0 ? ' ' : number));
      case "|" -> stop(number < 0 ? column(out.length()) : number);
      case "+" ->
          stop(
              (lastStop > lineStart() ? column(lastStop) : 0)
                  + (number < 0 ? DEFAULT_COLUMN : number));
      case "i" -> next();
      default -> out.append(text(directive, number));
    }
  }

  private String text(String directive, int number) {
    int times = number < 0 ? 1 : number;
    int digits = number < 0 ? DEFAULT_DIGITS : number;
    return switch (directive) {
      case "w" -> notation.write(next(), Style.PLAIN, 1200);
      case "q", "p" -> notation.write(next(), Style.QUOTED, 1200);
      case "k" -> notation.write(next(), Style.CANONICAL, 1200);
      case "a" -> Expect.text(next());
      case "s" -> TextPredicates.text(next());
      case "c" -> TextPredicates.text(Terms.list(List.of(next()))).repeat(times);
      case "d" -> scaled(number).toPlainString();
      case "D" -> String.format(Locale.ROOT, "%,." + Math.max(0, number) + "f", scaled(number));
      case "f" -> value().setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
      case "e", "g" -> String.format(Locale.ROOT, "%." + digits + directive, value().doubleValue());
      case "r" -> Expect.bigInteger(next()).toString(radix(number));
      case "R" -> Expect.bigInteger(next()).toString(radix(number)).toUpperCase(Locale.ROOT);
      case "n" -> "\n".repeat(times);
      case "N" -> column(out.length()) == 0 ? "" : "\n";
      case "~" -> "~";
      default -> throw Errors.of("format", "unknown directive ~" + directive);
    };
  }

  private static int radix(int number) {
    if (number > Character.MAX_RADIX || (number >= 0 && number < Character.MIN_RADIX)) {
      throw Errors.domain("radix", Int.of(number));
    }
    return number < 0 ? DEFAULT_RADIX : number;
  }

  private BigDecimal scaled(int decimals) {
    return new BigDecimal(Expect.bigInteger(next()), Math.max(0, decimals));
  }

  private BigDecimal value() {
    return Calculator.exact(Arithmetic.evaluate(next()));
  }

  /**
   * Pads the text since the last column stop out to a column, sharing the padding among its fills.
   */
  private void stop(int column) {
    int padding = Math.max(0, column - column(out.length()));
    fills.removeIf(fill -> fill.offset < lineStart());
    if (fills.isEmpty()) {
      fills.add(new Fill(out.length(), ' '));
    }
    for (int i = fills.size() - 1; i >= 0; i--) {
      int share = padding / fills.size() + (i == fills.size() - 1 ? padding % fills.size() : 0);
      out.insert(fills.get(i).offset, Character.toString(fills.get(i).character).repeat(share));
    }
    fills.clear();
    lastStop = out.length();
  }

  private int lineStart() {
    return out.lastIndexOf("\n") + 1;
  }

  private int column(int offset) {
    int start = lineStart();
    return ColumnWriter.after(start == 0 ? firstColumn : 0, out.subSequence(start, offset));
  }

  private Term next() {
    if (arguments.isEmpty()) {
      throw Errors.of("format", "too few arguments");
    }
    return arguments.remove();
  }
}
