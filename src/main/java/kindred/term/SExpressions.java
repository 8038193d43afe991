package kindred.term;

import java.util.List;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;

/** Reads and writes S-expressions. Reading evaluates nothing. */
public final class SExpressions {
  /** The deepest nesting of parentheses that is read. */
  public static final int MAX_DEPTH = 500;

  /** The most digits of a number that is read. */
  public static final int MAX_DIGITS = 100_000;

  private static final int WIDTH = 100;

  private SExpressions() {}

  /** Reads every top-level form of a text, or throws {@link InputException} at its first fault. */
  public static List<Sentence> read(Text text, Dialect dialect) {
    return new FormReader(text, dialect, MAX_DEPTH).readAll();
  }

  /** Reads a string that holds one term in the standard dialect. */
  public static Term parse(String text) {
    return parse(text, Dialect.STANDARD);
  }

  /** Reads a string that holds one term. */
  public static Term parse(String text, Dialect dialect) {
    List<Sentence> forms = read(new Text("input", text), dialect);
    if (forms.size() != 1) {
      throw new InputException(Position.of("input"), "expected one term, found " + forms.size());
    }
    return forms.get(0).term();
  }

  /** Writes a term as GDL does, with nothing quoted. */
  public static String gdl(Term term) {
    return Printer.print(term, false);
  }

  /** Writes a term for people to read, breaking and indenting what would not fit on a line. */
  public static String pretty(Term term) {
    return pretty(term, "");
  }

  private static String pretty(Term term, String indent) {
    String flat = term.toString();
    if (indent.length() + flat.length() <= WIDTH
        || term.arity() == 0
        || term.name().equals(Struct.APPLY)) {
      return flat;
    }
    String head =
        Terms.items(term).isPresent() ? "(" + Printer.THE_LIST + ")" : Struct.of(term.name()) + "";
    StringBuilder out = new StringBuilder().append(head, 0, head.length() - 1);
    for (Term part : Terms.items(term).orElse(term.args())) {
      out.append('\n').append(indent).append("  ").append(pretty(part, indent + "  "));
    }
    return out.append(')').toString();
  }
}
