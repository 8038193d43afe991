package kindred.analysis;

import java.util.List;
import kindred.term.Term;

/**
 * One step from the way a game is written towards the one form that analysis and the learner know.
 * Its rules are only ever read; its facts and moves translate both ways, so that the game that is
 * played stays the game that was written.
 */
interface Rewriting {
  /** Returns the game's sentences in the new form. */
  List<Term> sentences(List<Term> sentences);

  /** Returns the facts of a state in the new form. */
  List<Term> forward(List<Term> facts);

  /** Undoes {@link #forward}, for a state that may be imagined or partial. */
  List<Term> backward(List<Term> facts);

  /** Returns a move in the new form. */
  default Term move(Term move) {
    return move;
  }

  /** Returns facts that say what was rewritten. */
  List<Term> findings();
}
