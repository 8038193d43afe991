package kindred.analogy;

import java.util.Locale;
import java.util.stream.Collectors;
import kindred.analogy.cases.Expressions;
import kindred.prolog.Notation;
import kindred.term.Atom;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Struct;
import kindred.term.Term;

/** How a case file writes its terms, and so how results about it are written. */
public enum CaseSyntax {
  /** S-expressions in which case counts. */
  STANDARD,
  /** SME v4's: a symbol with a capital goes between bars, and a skolem is {@code (:skolem e)}. */
  LISP,
  /** Prolog's. */
  PROLOG;

  /** Reads one term, or throws {@link kindred.io.InputException}. */
  public Term read(String text) {
    return switch (this) {
      case STANDARD -> SExpressions.parse(text);
      case LISP -> SExpressions.parse(text, Dialect.LISP);
      case PROLOG -> Notation.STANDARD.parse(text);
    };
  }

  /** Writes a term. */
  public String write(Term term) {
    return switch (this) {
      case STANDARD -> term.toString();
      case LISP -> lisp(term);
      case PROLOG -> Notation.STANDARD.print(term);
    };
  }

  private static String lisp(Term term) {
    if (!(term instanceof Struct)) {
      return term instanceof Atom ? lispSymbol(term.name()) : term.toString();
    }
    String head = term.is(Inference.SKOLEM, 1) ? ":skolem" : lispSymbol(Expressions.functor(term));
    return Expressions.arguments(term).stream()
        .map(argument -> " " + lisp(argument))
        .collect(Collectors.joining("", "(" + head, ")"));
  }

  private static String lispSymbol(String name) {
    String written = new Atom(name).toString();
    boolean plain = name.equals(name.toLowerCase(Locale.ROOT)) || !written.equals(name);
    return plain ? written : "|" + name.replace("\\", "\\\\") + "|";
  }
}
