package kindred.planning.htn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.term.Term;

/**
 * Plans and acts in turn (Hinrichs and Forbus 2011, "Execution Flexibility"): a {@code doPlan} step
 * is planned in the state that the steps before it really left.
 */
public final class Executive {
  private final Planner planner;
  private final Actor actor;
  private final List<Term> underway = new ArrayList<>();

  /** Makes an executive that hands a planner's primitive tasks to an actor. */
  public Executive(Planner planner, Actor actor) {
    this.planner = planner;
    this.actor = actor;
  }

  /**
   * Accomplishes a task, trying its methods in order until one succeeds.
   *
   * @param pending the tasks that will follow, which the actor may look ahead to
   */
  public boolean accomplish(Term task, List<Term> pending) {
    if (underway.contains(task)) {
      return false;
    }
    underway.add(task);
    try {
      return tryMethods(task, pending);
    } finally {
      underway.remove(task);
    }
  }

  private boolean tryMethods(Term task, List<Term> pending) {
    List<List<Term>> tried = new ArrayList<>();
    while (!actor.isFinished()) {
      Optional<List<Term>> next = ways(task).filter(way -> !tried.contains(way)).findFirst();
      if (next.isEmpty()) {
        return false;
      }
      tried.add(next.get());
      if (planner.plan(next.get()).map(plan -> execute(plan, pending)).orElse(false)) {
        return true;
      }
      actor.startAgain();
    }
    return false;
  }

  /** Returns the task's reductions or, for a primitive task, the task itself. */
  private Stream<List<Term>> ways(Term task) {
    return planner.isPrimitive(task)
        ? Stream.of(List.of(task))
        : planner.methods(task).map(Method::subtasks);
  }

  private boolean execute(List<Term> plan, List<Term> pending) {
    for (int i = 0; i < plan.size(); i++) {
      List<Term> later = Planner.join(plan.subList(i + 1, plan.size()), pending);
      if (actor.isFinished() || !execute(plan.get(i), later)) {
        return false;
      }
    }
    return true;
  }

  private boolean execute(Term step, List<Term> pending) {
    if (!step.is("doPlan", 1)) {
      return actor.perform(step, pending);
    }
    actor.begin(step.arg(0));
    return actor.end(step.arg(0), accomplish(step.arg(0), pending));
  }
}
