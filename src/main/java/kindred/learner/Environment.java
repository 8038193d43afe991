package kindred.learner;

import java.util.List;
import kindred.term.Term;

/**
 * All that the learner may do with a game. It can have any state judged, real or imagined, but it
 * learns what a move does only by playing it, in the one state that the trial has reached.
 */
public interface Environment {
  /** The state that a trial has reached, and what the rules say of it. */
  record Percept(List<Term> facts, List<Term> legalMoves, boolean isTerminal, int score) {}

  /** Starts a trial. */
  Percept reset();

  /** Plays a legal move in the current trial. */
  Percept play(Term move);

  /** Returns the moves that are legal where these facts hold. */
  List<Term> legalMoves(List<Term> facts);

  /** Tells whether the game is over where these facts hold. */
  boolean isTerminal(List<Term> facts);

  /** Returns the score where these facts hold, or 0 if the game gives none. */
  int score(List<Term> facts);

  /** Tells whether a conjunct of the goal, as static analysis wrote it, is true of these facts. */
  boolean satisfies(List<Term> facts, Term conjunct);
}
