package kindred.prolog;

import it.unibo.tuprolog.parser.PrologParser;
import it.unibo.tuprolog.parser.dynamic.Associativity;
import it.unibo.tuprolog.parser.dynamic.DynamicLexer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import kindred.prolog.Operators.Operator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** tuProlog's parser, given our tokens and our operators, and building our terms. */
final class Grammar extends PrologParser {
  private final Operators operators;

  private Grammar(List<Tokens.Token> tokens, Operators operators) {
    super(new BufferedTokenStream(new Replay(tokens.iterator())));
    this.operators = operators;
    removeErrorListeners();
    setErrorHandler(new BailErrorStrategy());
    setInterpreter(new Predictor(this));
  }

  /** Parses the tokens of one clause. */
  static Term parse(List<Tokens.Token> tokens, Operators operators) {
    if (isFlatFact(tokens)) {
      return flatFact(tokens);
    }
    try {
      return build(new Grammar(tokens, operators).clause().expression());
    } catch (ParseCancellationException e) {
      Tokens.Token culprit =
          e.getCause() instanceof RecognitionException fault
                  && fault.getOffendingToken() instanceof Tokens.Token token
              ? token
              : tokens.get(0);
      String reason = "the priorities of the operators clash at '%s'; add parentheses";
      throw Scanner.fault(culprit.position, reason.formatted(culprit.getText()));
    } catch (StackOverflowError e) {
      throw Scanner.fault(tokens.get(0).position, "this clause is nested too deeply");
    }
  }

  /** Tells whether a clause is like {@code p(a, 1, X).}, as large files are: it needs no parser. */
  private static boolean isFlatFact(List<Tokens.Token> tokens) {
    int close = tokens.size() - 2;
    boolean flat = close >= 3 && close % 2 == 1;
    for (int i = 0; flat && i <= close; i++) {
      flat =
          tokens.get(i).getType() == (i % 2 == 0 ? ATOM : i == 1 ? LPAR : i < close ? COMMA : RPAR);
    }
    return flat;
  }

  private static Term flatFact(List<Tokens.Token> tokens) {
    List<Term> args = new ArrayList<>();
    for (int i = 2; i < tokens.size() - 2; i += 2) {
      args.add(tokens.get(i).value);
    }
    return new Struct(tokens.get(0).value.name(), args);
  }

  private static Term build(ExpressionContext node) {
    Term left = node.left == null ? Terms.NIL : build(node.left);
    Term term = node.isTerm ? left : apply(node.associativity, left, node.operators, node.right);
    return applyOuter(term, node.outers);
  }

  private static Term applyOuter(Term inner, List<OuterContext> outers) {
    Term term = inner;
    for (OuterContext outer : outers) {
      term =
          applyOuter(apply(outer.associativity, term, outer.operators, outer.right), outer.outers);
    }
    return term;
  }

  private static Term apply(
      Associativity type, Term left, List<OpContext> names, List<ExpressionContext> right) {
    List<Term> operands = buildAll(right);
    operands.add(0, left);
    boolean fromRight = type == Associativity.XFY || isPrefix(type);
    Term term = fromRight ? operands.get(operands.size() - 1) : left;
    for (int step = 0; step < names.size(); step++) {
      int i = fromRight ? names.size() - 1 - step : step;
      String name = names.get(i).symbol.getType() == PIPE ? ";" : names.get(i).symbol.getText();
      term =
          switch (type) {
            case FX, FY, XF, YF -> Struct.of(name, term);
            case XFY -> Struct.of(name, operands.get(i), term);
            case XFX, YFX -> Struct.of(name, term, operands.get(i + 1));
          };
    }
    return term;
  }

  private static Term build(TermContext node) {
    if (node.isExpr) {
      return build(node.expression());
    }
    if (node.isList) {
      ListContext list = node.list();
      return Lists.cons(buildAll(list.items), list.hasTail ? build(list.tail) : Terms.NIL);
    }
    StructureContext structure = node.structure();
    Term value = ((Tokens.Token) structure.functor).value;
    return structure.args.isEmpty() ? value : new Struct(value.name(), buildAll(structure.args));
  }

  private static List<Term> buildAll(List<ExpressionContext> nodes) {
    List<Term> terms = new ArrayList<>();
    for (ExpressionContext node : nodes) {
      terms.add(build(node));
    }
    return terms;
  }

  private static boolean isPrefix(Associativity type) {
    return type == Associativity.FX || type == Associativity.FY;
  }

  @Override
  public int getOperatorPriority(Token token, Associativity type) {
    if (token.getType() != OPERATOR && token.getType() != COMMA && token.getType() != PIPE) {
      return Integer.MAX_VALUE;
    }
    Operator operator =
        switch (type) {
          case FX, FY -> operators.prefix(token.getText());
          case XF, YF -> operators.postfix(token.getText());
          case XFX, XFY, YFX -> operators.infix(token.getText());
        };
    boolean fits = operator != null && operator.type().equalsIgnoreCase(type.name());
    return operator != null && fits ? operator.priority() : Integer.MAX_VALUE;
  }

  /** Like SWI-Prolog, allows a prefix operator of any priority, as in {@code X = \+ a}. */
  @Override
  protected boolean lookaheadLeq(Associativity type, int priority, String... disabled) {
    return lookahead(type, isPrefix(type) ? TOP : priority, BOTTOM, disabled);
  }

  @Override
  protected boolean lookaheadEq(Associativity type, int priority, String... disabled) {
    return lookahead(type, priority, priority, disabled);
  }

  @Override
  protected boolean lookahead(Associativity type, int top, int bottom, String... disabled) {
    Token next = getTokenStream().LT(1);
    int priority = getOperatorPriority(next, type);
    return priority <= top
        && priority >= bottom
        && !Arrays.asList(disabled).contains(next.getText());
  }

  @Override
  protected boolean lookahead(
      EnumSet<Associativity> types, int top, int bottom, String... disabled) {
    for (Associativity type : types) {
      if (lookahead(type, top, bottom, disabled)) {
        return true;
      }
    }
    return false;
  }

  /** Rules out the grammar's own reading of {@code op(...)}: such a name arrives as an atom. */
  @Override
  protected boolean lookaheadIs(EnumSet<Associativity> types, String... disabled) {
    return true;
  }

  /** Hands the parser tokens that are already made. */
  private static final class Replay extends DynamicLexer {
    private final Iterator<Tokens.Token> tokens;

    Replay(Iterator<Tokens.Token> tokens) {
      this.tokens = tokens;
    }

    @Override
    public Token nextToken() {
      return tokens.hasNext() ? tokens.next() : new CommonToken(Token.EOF, "");
    }

    @Override
    public String[] getRuleNames() {
      return new String[0];
    }

    @Override
    public String getGrammarFileName() {
      return "";
    }

    @Override
    public ATN getATN() {
      return _ATN;
    }
  }
}
