package kindred.learner.explore;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.term.Term;

/**
 * Moves to play, and why.
 *
 * @param goal the learning goal that they serve
 * @param task the task that was set for it
 */
public record Plan(Term goal, Term task, List<Step> steps) {
  /**
   * One move.
   *
   * @param purpose the tasks that it serves, the outermost first
   * @param method the method that called for it, unless a search found it
   */
  public record Step(int move, List<Term> purpose, Optional<Term> method) {}

  /** Returns the plan in which every move serves just the goal and its task. */
  static Plan of(Term goal, Term task, IntList moves) {
    List<Term> purpose = List.of(goal, task);
    return new Plan(
        goal,
        task,
        moves.intStream().mapToObj(move -> new Step(move, purpose, Optional.empty())).toList());
  }

  /** Tells whether it was made by the method for winning. */
  public boolean followsStrategy() {
    return goal.is("followStrategy", 0);
  }

  /** Returns the plan of its first steps. */
  public Plan opening(int length) {
    return new Plan(goal, task, steps.subList(0, length));
  }

  /** Returns the plan that goes on with some moves. */
  public Plan then(IntList moves) {
    return new Plan(
        goal, task, Stream.concat(steps.stream(), of(goal, task, moves).steps.stream()).toList());
  }

  /** Returns the moves. */
  public IntList moves() {
    return IntArrayList.toList(steps.stream().mapToInt(Step::move));
  }
}
