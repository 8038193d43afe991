package kindred.learner;

import java.util.Collection;
import java.util.List;
import kindred.term.Term;

/**
 * All that the learner may do with a game. It can have any state judged, real or imagined, but it
 * learns what a move does only by playing it, in the one state that the trial has reached.
 */
public interface Environment {
  /** Starts a trial, and returns the facts of the initial state. */
  Collection<Term> reset();

  /** Plays a legal move in the current trial, and returns the facts of the state that follows. */
  Collection<Term> play(Term move);

  /** Returns the moves that are legal where these facts hold. */
  List<Term> legalMoves(Collection<Term> facts);

  /** Tells whether the game is over where these facts hold. */
  boolean isTerminal(Collection<Term> facts);

  /** Returns the score where these facts hold, or 0 if the game gives none. */
  int score(Collection<Term> facts);

  /** Tells whether a conjunct of the goal, as static analysis wrote it, is true of these facts. */
  boolean satisfies(Collection<Term> facts, Term conjunct);
}
