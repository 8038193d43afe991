package kindred.prolog;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredicateTransition;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among a grammar's alternatives by the next token and the guards in front of it.
 *
 * <p>That is enough for tuProlog's grammar once {@link Tokens} has marked the operators. ANTLR's
 * own prediction ignores the guards until it has explored every reading, which takes minutes for a
 * few hundred ordinary clauses.
 */
final class Predictor extends ParserATNSimulator {
  Predictor(Parser parser) {
    super(parser, parser.getATN(), parser.getInterpreter().decisionToDFA, null);
  }

  /** Returns the first alternative that can take the next token, or else the last. */
  @Override
  public int adaptivePredict(TokenStream input, int decision, ParserRuleContext rule) {
    ATNState fork = atn.getDecisionState(decision);
    int alternative = 1;
    while (alternative < fork.getNumberOfTransitions()
        && !takes(fork.transition(alternative - 1), input.LA(1), rule)) {
      alternative++;
    }
    return alternative;
  }

  /** Tells whether a path takes a token. A called rule's guards cannot yet see its arguments. */
  private boolean takes(Transition step, int token, @Nullable ParserRuleContext rule) {
    if (!step.isEpsilon()) {
      return step.matches(token, Token.MIN_USER_TOKEN_TYPE, atn.maxTokenType);
    }
    if (step.target instanceof RuleStopState
        || (step instanceof PredicateTransition guard
            && (rule != null || !guard.isCtxDependent)
            && !parser.sempred(rule, guard.ruleIndex, guard.predIndex))) {
      return false;
    }
    for (int i = 0; i < step.target.getNumberOfTransitions(); i++) {
      if (takes(step.target.transition(i), token, step instanceof RuleTransition ? null : rule)) {
        return true;
      }
    }
    return false;
  }
}
