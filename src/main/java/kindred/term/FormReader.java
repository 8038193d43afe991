package kindred.term;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.syntax.SExpressionLexer;
import kindred.term.syntax.SExpressionParser;
import kindred.term.syntax.SExpressionParser.FormContext;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;

/** Turns the parse trees of one text into terms. */
final class FormReader {
  private final Text text;
  private final Dialect dialect;
  private final int deepest;

  /** Equal words share one term, so that a large file takes far less memory. */
  private final Map<String, Term> words = new HashMap<>();

  FormReader(Text text, Dialect dialect, int deepest) {
    this.deepest = deepest;
    this.text = text;
    this.dialect = dialect;
  }

  List<Sentence> readAll() {
    SExpressionParser parser = new SExpressionParser(new UnbufferedTokenStream<>(new Lexer()));
    List<Sentence> sentences = new ArrayList<>();
    for (FormContext form = parser.next().form(); form != null; form = parser.next().form()) {
      sentences.add(new Sentence(term(form), position(form.getStart())));
    }
    return sentences;
  }

  private Term term(FormContext form) {
    Token first = form.getStart();
    String written = first.getText();
    return switch (first.getType()) {
      case SExpressionLexer.SYMBOL -> words.computeIfAbsent(written, dialect::word);
      case SExpressionLexer.STRING -> new Str(unquote(written));
      case SExpressionLexer.QUOTED ->
          written.startsWith("?")
              ? new Var(unquote(written.substring(1)))
              : new Atom(unquote(written));
      default -> compound(form.form());
    };
  }

  private Term compound(List<FormContext> forms) {
    List<Term> parts = new ArrayList<>(forms.size());
    for (FormContext form : forms) {
      parts.add(term(form));
    }
    if (parts.isEmpty()) {
      return Terms.NIL;
    }
    List<Term> args = parts.subList(1, parts.size());
    Term head = parts.get(0);
    if (dialect == Dialect.GDL && (head instanceof Atom || head instanceof Int)) {
      return args.isEmpty() ? head : new Struct(head.name(), args);
    }
    if (!(head instanceof Atom) || forms.get(0).OPEN() != null) {
      return new Struct(Struct.APPLY, parts);
    }
    boolean list = forms.get(0).getStart().getText().equals(Printer.THE_LIST);
    return list && dialect == Dialect.STANDARD ? Terms.list(args) : new Struct(head.name(), args);
  }

  private static String unquote(String written) {
    StringBuilder plain = new StringBuilder();
    for (int i = 1; i < written.length() - 1; i++) {
      char next = written.charAt(i);
      if (next == '\\') {
        char escaped = written.charAt(++i);
        next = escaped == 'r' ? '\r' : escaped == '0' ? '\0' : escaped;
      }
      plain.append(next);
    }
    return plain.toString();
  }

  private Position position(Token token) {
    return new Position(text.name(), token.getLine(), token.getCharPositionInLine() + 1);
  }

  /** Finds every fault as the tokens pass, where its cause can still be put in plain words. */
  private final class Lexer extends SExpressionLexer {
    private final Deque<Token> open = new ArrayDeque<>();
    private final String tooDeep = "nested more than " + deepest + " deep";

    Lexer() {
      super(CharStreams.fromString(text.content()));
      quoting = dialect != Dialect.GDL;
    }

    @Override
    public Token nextToken() {
      Token token = super.nextToken();
      for (; token.getType() == BLOCK_COMMENT; token = super.nextToken()) {
        skipComment(token);
      }
      switch (token.getType()) {
        case OPEN -> {
          open.push(token);
          require(open.size() <= deepest, token, tooDeep);
        }
        case CLOSE -> require(open.poll() != null, token, "this ')' closes nothing");
        case Token.EOF -> {
          if (!open.isEmpty()) {
            throw new InputException(position(open.getLast()), "this '(' is never closed");
          }
        }
        case SYMBOL ->
            require(!isLongNumber(token), token, "a number may have at most 100,000 digits");
        case STRAY -> require(false, token, describeStray(token.getText()));
        default -> {}
      }
      return token;
    }

    /** Passes over the rest of a block comment, and any that it holds. */
    private void skipComment(Token opening) {
      for (int depth = 1; depth > 0; getInterpreter().consume(_input)) {
        require(_input.LA(1) != EOF, opening, "this comment is never closed");
        int change = isNext('#', '|') ? 1 : isNext('|', '#') ? -1 : 0;
        if (change != 0) {
          depth += change;
          getInterpreter().consume(_input);
        }
      }
    }

    private boolean isNext(char first, char second) {
      return _input.LA(1) == first && _input.LA(2) == second;
    }

    private static boolean isLongNumber(Token word) {
      return word.getStopIndex() - word.getStartIndex() >= SExpressions.MAX_DIGITS
          && word.getText().matches("[-+]?+[0-9]{" + (SExpressions.MAX_DIGITS + 1) + ",}+");
    }

    private static String describeStray(String character) {
      return "\"|".contains(character)
          ? "this " + character + " is never closed"
          : "unexpected control character U+%04X".formatted(character.codePointAt(0));
    }

    private void require(boolean condition, Token token, String reason) {
      if (!condition) {
        throw new InputException(position(token), reason);
      }
    }
  }
}
