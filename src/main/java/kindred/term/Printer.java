package kindred.term;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes terms as S-expressions. */
final class Printer {
  static final String THE_LIST = "TheList";

  private static final Pattern WORD =
      Pattern.compile("[^\\p{IsWhite_Space}\\x00-\\x1F\\uFEFF();\"|]+");

  private final StringBuilder out = new StringBuilder();
  private final boolean quoting;

  private Printer(boolean quoting) {
    this.quoting = quoting;
  }

  static String print(Term term) {
    return print(term, true);
  }

  static String print(Term term, boolean quoting) {
    Printer printer = new Printer(quoting);
    printer.write(term);
    return printer.out.toString();
  }

  private void write(Term term) {
    if (term instanceof Struct || (quoting && term.equals(Terms.NIL))) {
      writeForm(term);
    } else if (term instanceof Atom) {
      out.append(symbol(term.name()));
    } else if (term instanceof Var) {
      out.append('?').append(isWord(term.name()) ? term.name() : quote(term.name(), "|"));
    } else {
      out.append(term instanceof Str text ? quote(text.value(), "\"") : term.toString());
    }
  }

  private void writeForm(Term form) {
    Optional<List<Term>> items = quoting ? Terms.items(form) : Optional.empty();
    String head = items.isPresent() ? THE_LIST : head(form);
    String separator = head.isEmpty() ? "" : " ";
    out.append('(').append(head);
    for (Term part : items.orElse(form.args())) {
      out.append(separator);
      write(part);
      separator = " ";
    }
    out.append(')');
  }

  private String head(Term form) {
    if (form.name().equals(Struct.APPLY) && form.arity() > 0 && !(form.arg(0) instanceof Atom)) {
      return "";
    }
    return quoting && form.name().equals(THE_LIST) ? quote(THE_LIST, "|") : symbol(form.name());
  }

  private String symbol(String name) {
    boolean plain = isWord(name) && Dialect.STANDARD.word(name) instanceof Atom;
    return plain || !quoting ? name : quote(name, "|");
  }

  private boolean isWord(String name) {
    return !quoting || WORD.matcher(name).matches();
  }

  private static String quote(String text, String mark) {
    String escaped = text.replace("\\", "\\\\").replace(mark, "\\" + mark);
    return mark + escaped.replace("\r", "\\r").replace("\0", "\\0") + mark;
  }
}
