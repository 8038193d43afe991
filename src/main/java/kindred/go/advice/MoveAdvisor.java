package kindred.go.advice;

import java.util.List;
import kindred.go.board.Situation;

/** Ranks moves from memory, and can say why. */
public interface MoveAdvisor extends Ranker {
  /** Returns at most so many of the best suggestions, with their reasons. */
  List<Suggestion> suggest(Situation situation, int most);

  /** Compares a move with the suggestions, and gives at most so many of those. */
  default Assessment assess(Situation situation, int played, int most) {
    List<Suggestion> all = suggest(situation, Integer.MAX_VALUE);
    int index = all.stream().map(Suggestion::point).toList().indexOf(played);
    return new Assessment(
        index + 1, index < 0 ? 0 : all.get(index).score(), all.stream().limit(most).toList());
  }
}
