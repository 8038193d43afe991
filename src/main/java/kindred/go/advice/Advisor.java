package kindred.go.advice;

import java.util.List;
import kindred.go.board.Situation;

/** Ranks moves from memory, and can say why. */
public interface Advisor extends Ranker {
  /** Returns at most so many of the best suggestions, with their reasons. */
  List<Suggestion> suggest(Situation situation, int most);
}
