package kindred.datalog;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a query is asked about: a state, a move, and the state that follows as far as it is known.
 */
public final class Transition {
  private final FactIndex before;
  private final int move;
  private final RowCache derived = new RowCache();
  private FactIndex after;
  private @Nullable Long2ObjectMap<int[][]> answers;

  /** Makes a transition. The move may be {@link TermTable#NONE}. */
  public Transition(FactIndex before, int move, FactIndex after) {
    this.before = before;
    this.move = move;
    this.after = after;
  }

  /** Returns the transition in which no move is made and nothing changes. */
  public static Transition at(FactIndex state) {
    return new Transition(state, TermTable.NONE, state);
  }

  /**
   * Returns a transition that has been played. Many clauses ask it the same, so it keeps its
   * answers.
   */
  public static Transition observed(FactIndex before, int move, FactIndex after) {
    Transition transition = new Transition(before, move, after);
    transition.answers = new Long2ObjectOpenHashMap<>(0);
    return transition;
  }

  /** Returns the state in which the move is made. */
  public FactIndex before() {
    return before;
  }

  /** Returns the move. */
  public int move() {
    return move;
  }

  /** Returns the state that follows. */
  public FactIndex after() {
    return after;
  }

  /** Takes in the changes of a further phase, which must leave earlier answers true. */
  public void advance(FactIndex reached) {
    after = reached;
  }

  RowCache derived() {
    return derived;
  }

  /** Returns the rows that each call of a derived relation has had, if they are kept. */
  @Nullable Long2ObjectMap<int[][]> answers() {
    return answers;
  }
}
