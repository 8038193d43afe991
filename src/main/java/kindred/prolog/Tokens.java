package kindred.prolog;

import it.unibo.tuprolog.parser.PrologParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kindred.io.Position;
import kindred.prolog.Scanner.Kind;
import kindred.prolog.Scanner.Lexeme;
import kindred.term.Atom;
import kindred.term.Calculator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.SExpressions;
import kindred.term.Struct;
import kindred.term.Term;
import org.antlr.v4.runtime.CommonToken;

/**
 * Turns the lexemes of one clause into tokens of tuProlog's grammar. It decides which names act as
 * operators, and finds most faults here, where their cause can still be put in plain words.
 */
final class Tokens {
  /** A token that carries its term. */
  static final class Token extends CommonToken {
    final transient Term value;
    final transient Position position;

    Token(int type, Term value, Position position) {
      super(type, value instanceof Atom ? value.name() : "");
      this.value = value;
      this.position = position;
    }
  }

  private final List<Lexeme> lexemes;
  private final Operators operators;
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Lexeme> open = new ArrayDeque<>();
  private final Set<Position> tailed = new HashSet<>();
  private int next;

  private Tokens(List<Lexeme> lexemes, Operators operators) {
    this.lexemes = lexemes;
    this.operators = operators;
  }

  /** Returns the tokens of a clause, whose last lexeme must end it. */
  static List<Token> of(List<Lexeme> lexemes, Operators operators) {
    Tokens reader = new Tokens(lexemes, operators);
    boolean termNext = true;
    while (reader.next < lexemes.size()) {
      Lexeme lexeme = lexemes.get(reader.next++);
      termNext = termNext ? reader.beforeTerm(lexeme) : reader.afterTerm(lexeme);
    }
    return reader.tokens;
  }

  /** Takes a lexeme where a term must start, and tells whether one still must. */
  private boolean beforeTerm(Lexeme lexeme) {
    if (lexeme.kind() == Kind.NAME) {
      return name(lexeme, lexeme.value());
    }
    if (lexeme.kind() == Kind.VARIABLE || lexeme.kind() == Kind.LITERAL) {
      emit(PrologParser.ATOM, lexeme.value(), lexeme);
      return false;
    }
    if (!opens(lexeme)) {
      throw Scanner.fault(lexeme.position(), "a term is missing before " + show(lexeme));
    }
    if (!lexeme.is("(") && peek(0).is(closer(lexeme))) {
      next++;
      return name(lexeme, new Atom(lexeme.is("[") ? "[]" : "{}"));
    }
    openBracket(lexeme);
    return true;
  }

  private boolean name(Lexeme lexeme, Term name) {
    Lexeme after = peek(0);
    if (after.is("(") && after.attached()) {
      return compound(lexeme, name);
    }
    if (name.is("-", 0) && after.attached() && Calculator.isNumber(after.value())) {
      next++;
      emit(PrologParser.ATOM, negate(after.value()), lexeme);
      return false;
    }
    boolean prefix = operators.prefix(name.name()) != null && startsOperand();
    emit(prefix ? PrologParser.OPERATOR : PrologParser.ATOM, name, lexeme);
    return prefix;
  }

  private static Term negate(Term number) {
    return number instanceof Int whole
        ? new Int(whole.value().negate())
        : new Real(-((Real) number).value());
  }

  private boolean compound(Lexeme lexeme, Term name) {
    if (peek(1).is(")")) {
      next += 2;
      emit(PrologParser.ATOM, Struct.of(name.name()), lexeme);
      return false;
    }
    emit(PrologParser.ATOM, name, lexeme);
    openBracket(lexemes.get(next++));
    return true;
  }

  /** Tells whether what follows a prefix operator is its operand, as it is not in {@code - = X}. */
  private boolean startsOperand() {
    Lexeme after = peek(0);
    if (after.kind() != Kind.NAME) {
      return startsTerm(after);
    }
    String name = after.value().name();
    return operators.infix(name) == null
        || operators.prefix(name) != null
        || (peek(1).is("(") && peek(1).attached())
        || !startsTerm(peek(1));
  }

  /** Takes a lexeme that follows a term, and tells whether another term must come. */
  private boolean afterTerm(Lexeme lexeme) {
    String name = lexeme.value() instanceof Atom atom ? atom.name() : "";
    if (lexeme.is(",") || lexeme.is("|")) {
      separate(lexeme);
      emit(lexeme.is(",") ? PrologParser.COMMA : PrologParser.PIPE, lexeme.value(), lexeme);
      return true;
    }
    if (!startsTerm(lexeme)) {
      close(lexeme);
      return false;
    }
    boolean infix = operators.infix(name) != null;
    if (lexeme.kind() != Kind.NAME || !(infix || operators.postfix(name) != null)) {
      String missing =
          open.isEmpty() ? "a comma, an operator or a full stop" : "a comma or an operator";
      throw Scanner.fault(lexeme.position(), missing + " is missing before " + show(lexeme));
    }
    emit(PrologParser.OPERATOR, lexeme.value(), lexeme);
    return infix && (operators.postfix(name) == null || startsTerm(peek(0)));
  }

  /** Refuses a comma or bar after the bar of a list. */
  private void separate(Lexeme separator) {
    Lexeme list = open.peek();
    if (list != null && tailed.contains(list.position())) {
      throw Scanner.fault(separator.position(), "only one term may follow the '|' of a list");
    }
    if (list != null && list.is("[") && separator.is("|")) {
      tailed.add(list.position());
    }
  }

  private void openBracket(Lexeme bracket) {
    open.push(bracket);
    if (open.size() > SExpressions.MAX_DEPTH) {
      throw Scanner.fault(
          bracket.position(), "nested more than " + SExpressions.MAX_DEPTH + " deep");
    }
    if (bracket.is("{")) { // {T} is read as '{}'((T)).
      emit(PrologParser.ATOM, new Atom("{}"), bracket);
      emit(PrologParser.LPAR, bracket.value(), bracket);
    }
    emit(bracket.is("[") ? PrologParser.LSQUARE : PrologParser.LPAR, bracket.value(), bracket);
  }

  private void close(Lexeme lexeme) {
    Lexeme opener = open.poll();
    if (opener == null && !lexeme.endsClause()) {
      throw Scanner.fault(lexeme.position(), "this " + show(lexeme) + " closes nothing");
    }
    if (opener != null && !lexeme.is(closer(opener))) {
      throw Scanner.fault(opener.position(), "this " + show(opener) + " is never closed");
    }
    if (lexeme.is("}")) {
      emit(PrologParser.RPAR, lexeme.value(), lexeme);
    }
    int bracket = lexeme.is("]") ? PrologParser.RSQUARE : PrologParser.RPAR;
    emit(opener == null ? PrologParser.FULL_STOP : bracket, lexeme.value(), lexeme);
  }

  private static boolean startsTerm(Lexeme lexeme) {
    return lexeme.kind() == Kind.PUNCTUATION ? opens(lexeme) : !lexeme.endsClause();
  }

  private static boolean opens(Lexeme lexeme) {
    return lexeme.is("(") || lexeme.is("[") || lexeme.is("{");
  }

  private static String closer(Lexeme opener) {
    return opener.is("(") ? ")" : opener.is("[") ? "]" : "}";
  }

  private static String show(Lexeme lexeme) {
    return switch (lexeme.kind()) {
      case FULL_STOP -> "the full stop";
      case END_OF_TEXT -> "the end of the text";
      case PUNCTUATION, NAME -> "'" + lexeme.value().name() + "'";
      case VARIABLE, LITERAL -> Notation.STANDARD.print(lexeme.value());
    };
  }

  private Lexeme peek(int ahead) {
    return lexemes.get(Math.min(next + ahead, lexemes.size() - 1));
  }

  private void emit(int type, Term value, Lexeme source) {
    tokens.add(new Token(type, value, source.position()));
  }
}
