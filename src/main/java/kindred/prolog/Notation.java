package kindred.prolog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.io.Position;
import kindred.io.Text;
import kindred.prolog.text.ClauseReader;
import kindred.prolog.text.Operators;
import kindred.prolog.text.Scanner;
import kindred.prolog.text.TermWriter;
import kindred.prolog.text.TermWriter.Style;
import kindred.prolog.text.Variables;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Reads and writes terms in Prolog's notation. What it prints, it parses back. */
public final class Notation {
  /** The notation with the standard operators. */
  public static final Notation STANDARD = new Notation(Operators.STANDARD, "string");

  private final Operators operators;

  private final String doubleQuotes;

  private Notation(Operators operators, String doubleQuotes) {
    this.operators = operators;
    this.doubleQuotes = doubleQuotes;
  }

  /** Returns the table of operators. */
  public Operators operators() {
    return operators;
  }

  /**
   * Returns what double quotes make: {@code string}, {@code codes}, {@code chars} or {@code atom}.
   */
  public String doubleQuotes() {
    return doubleQuotes;
  }

  /** Returns this notation with another meaning of double quotes. */
  public Notation withDoubleQuotes(Term meaning) {
    if (!List.of("string", "codes", "chars", "atom").contains(Expect.atom(meaning))) {
      throw Errors.domain("double_quotes", meaning);
    }
    return new Notation(operators, meaning.name());
  }

  /** Returns this notation as changed by {@code op(Priority, Type, Names)}. */
  public Notation with(Term op) {
    return new Notation(operators.with(op), doubleQuotes);
  }

  /** Returns the {@code op/3} terms that turn the standard notation into this one. */
  public List<Term> declarations() {
    List<Term> now = operators.describe("op").toList();
    List<Term> standard = Operators.STANDARD.describe("op").toList();
    Stream<Term> dropped =
        standard.stream()
            .filter(op -> !now.contains(op))
            .map(op -> Struct.of("op", Int.of(0), op.arg(1), op.arg(2)));
    return Stream.concat(dropped, now.stream().filter(op -> !standard.contains(op))).toList();
  }

  /** Reads one term, with or without a full stop. */
  public Term parse(String text) {
    return parse(new Text("goal", text));
  }

  /** Reads a text that holds one term, with or without a full stop. */
  public Term parse(Text text) {
    ClauseReader reader = new ClauseReader(text);
    Sentence first =
        reader
            .next(this)
            .orElseThrow(() -> Scanner.fault(Position.of(text.name()), "there is no term here"));
    Optional<Sentence> second = reader.next(this);
    if (second.isPresent()) {
      throw Scanner.fault(second.get().position(), "more text follows the full stop");
    }
    return first.term();
  }

  /**
   * Returns the length of the first clause of a text, up to its full stop, or nothing if more text
   * is needed. A text that no more text could mend is one clause.
   */
  public static Optional<Integer> endOfClause(String text) {
    return ClauseReader.endOfClause(text, 0);
  }

  /** Writes a term for people to read, such as {@code f(a, 'B', [1, 2])}. */
  public String print(Term term) {
    return write(term, Style.SPACED, 1200);
  }

  /** Writes a term as the right side of {@code =}. */
  public String printValue(Term term) {
    return write(term, Style.SPACED, 699);
  }

  /**
   * Writes a clause with its full stop, one goal a line, and its variables named A, B and so on.
   */
  public String printClause(Term clause) {
    Term named = nameVariables(clause);
    if (named.is(":-", 1)) {
      return stopped(":- " + write(named.arg(0), Style.SPACED, 1199));
    }
    boolean rule = named.is("-->", 2) || (named.is(":-", 2) && !named.arg(1).is("true", 0));
    String text =
        rule
            ? write(named.arg(0), Style.SPACED, 1199)
                + " "
                + named.name()
                + "\n    "
                + body(named.arg(1), "    ")
            : write(named.is(":-", 2) ? named.arg(0) : named, Style.SPACED, 1199);
    return stopped(text);
  }

  /** Writes a term as {@code write_canonical/1} does. */
  public String printCanonical(Term term) {
    return write(nameVariables(term), Style.CANONICAL, 1200);
  }

  /** Ends a written term with a full stop. */
  public static String stopped(String text) {
    return text
        + (!text.isEmpty() && Scanner.isSymbol(text.charAt(text.length() - 1)) ? " ." : ".");
  }

  /** Writes a term in some style, in brackets if its priority is above some. */
  public String write(Term term, Style style, int priority) {
    return new TermWriter(operators, style).write(term, priority);
  }

  private String body(Term goal, String indent) {
    if (goal.is(",", 2) && !goal.arg(0).is(",", 2)) {
      return body(goal.arg(0), indent) + ",\n" + indent + body(goal.arg(1), indent);
    }
    return goal.is(";", 2) || goal.is("->", 2) || goal.is("*->", 2)
        ? "(   " + branches(goal, indent) + "\n" + indent + ")"
        : write(goal, Style.SPACED, 999);
  }

  private String branches(Term goal, String indent) {
    return goal.is(";", 2)
        ? branch(goal.arg(0), indent) + "\n" + indent + ";   " + branches(goal.arg(1), indent)
        : branch(goal, indent);
  }

  private String branch(Term goal, String indent) {
    String inner = indent + "    ";
    if (goal.is("->", 2) || goal.is("*->", 2)) {
      String arrow = "\n%s%-4s".formatted(indent, goal.name());
      return body(goal.arg(0), inner) + arrow + body(goal.arg(1), inner);
    }
    return body(goal, inner);
  }

  private static Term nameVariables(Term clause) {
    List<Term> parts = Terms.subterms(clause).stream().filter(Var.class::isInstance).toList();
    Map<Term, Term> names = new HashMap<>();
    int named = 0;
    for (Var variable : Terms.variables(clause)) {
      boolean once = parts.indexOf(variable) == parts.lastIndexOf(variable);
      names.put(variable, new Var(once ? "_" : TermWriter.letter(named++)));
    }
    return Variables.substitute(clause, names);
  }
}
