package kindred.learner;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** What each move really did where it was played, and the nogoods: moves that led to a loss. */
final class Episodes {
  private record Choice(long situation, Term move) {
    Choice(Situation situation, Term move) {
      this(situation.timeless(), move);
    }
  }

  private final Judge judge;
  private final Fluents.Mask clocks;
  private final Map<Choice, Situation> results = new HashMap<>();
  private final Set<Choice> nogoods = new HashSet<>();

  Episodes(World world) {
    judge = world.judge();
    clocks = world.fluents().mask(fact -> world.survey().classifies("clockPred", fact));
  }

  void remember(Step step) {
    results.put(new Choice(step.before(), step.move()), step.after());
  }

  /** Returns what followed a move when it was played here before, with the clocks as they are. */
  @Nullable Situation recall(Situation situation, Term move) {
    Situation result = results.get(new Choice(situation, move));
    return result == null ? null : withClocksOf(situation, result);
  }

  private Situation withClocksOf(Situation timed, Situation other) {
    Draft draft = other.edit();
    other.facts(clocks).forEach(fact -> draft.set(fact, false));
    timed.facts(clocks).forEach(fact -> draft.set(fact, true));
    return draft.done();
  }

  /**
   * Marks the last move of a lost trial as a nogood, unless time had run out, and then each earlier
   * move that left nothing but nogoods. Returns how many it marked.
   */
  int postNogoods(List<Step> lost) {
    int marked = 0;
    for (int i = lost.size() - 1; i >= 0 && isDoomed(lost.get(i)); i--) {
      nogoods.add(new Choice(lost.get(i).before(), lost.get(i).move()));
      marked++;
    }
    return marked;
  }

  private boolean isDoomed(Step step) {
    Situation after = withClocksOf(step.before(), step.after());
    return judge.isTerminal(after)
        || judge.legalMoves(after).stream().allMatch(move -> isNogood(after, move));
  }

  boolean isNogood(Situation situation, Term move) {
    return !nogoods.isEmpty() && nogoods.contains(new Choice(situation, move));
  }
}
