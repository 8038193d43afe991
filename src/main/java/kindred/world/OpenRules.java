package kindred.world;

import java.util.BitSet;
import java.util.List;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What a world with open rules tells a learner: qualitative facts, and how the rules judge any
 * state, real or imagined. Nothing here says what a move does.
 */
public interface OpenRules {
  /** Stands in a finding for any move, fact or argument. */
  Term ANYTHING = Terms.term("anything");

  /**
   * The finding that some rules were too large for their conditions or influences to be read in
   * full.
   */
  Term UNREAD = Terms.term("unreadRules");

  /** What may be asked of a state. */
  enum Question {
    LEGAL,
    TERMINAL,
    SCORE,
    CONJUNCTS
  }

  /** Returns the findings of static analysis. */
  List<Term> findings();

  /** Returns the moves that are legal where just these facts hold. */
  List<Term> legalMoves(List<Term> facts);

  /** Tells whether a trial ends where just these facts hold. */
  boolean isTerminal(List<Term> facts);

  /** Returns the score where just these facts hold. */
  int score(List<Term> facts);

  /** Returns the places in {@link World#goal} of the conjuncts that these facts satisfy. */
  BitSet satisfiedConjuncts(List<Term> facts);

  /**
   * Tells whether the answer to a question can depend on a fact, or on any instance of one with
   * variables.
   */
  boolean consults(Question question, Term fact);
}
