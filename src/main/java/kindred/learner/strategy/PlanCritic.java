package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kindred.datalog.State;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.Manner;
import kindred.learner.explore.MovePlanner;
import kindred.learner.explore.Objectives;
import kindred.learner.explore.Plan;
import kindred.learner.explore.RiskModel;
import kindred.planning.search.BestFirstSearch;
import kindred.prolog.Prolog;
import kindred.term.Var;

/** Holds a plan that methods have made against the win that a search finds without them. */
final class PlanCritic {
  /** For the sake of its methods, a win may be longer by one part in so many. */
  private static final int SLACK = 4;

  private final Imagination imagination;
  private final MovePlanner planner;
  private final RiskModel risks;
  private final Prolog prolog;

  PlanCritic(Imagination imagination, MovePlanner planner) {
    this.imagination = imagination;
    this.planner = planner;
    risks = planner.risks();
    prolog = imagination.model().program().prolog();
  }

  /** Tells whether the theories would have a plan given up for a safer way to the same end. */
  boolean isNeedlesslyDangerous(Plan plan, State start) {
    int danger = risks.danger(start, plan.moves());
    return danger > 0
        && (isReckless(plan, start)
            || prolog.answers(term("shortcut", plan.task(), new Var("$Objective"))).stream()
                .map(answer -> planner.plan(start, List.of(answer.arg(1)), Manner.SURVIVING))
                .anyMatch(
                    direct -> direct.isFound() && risks.danger(start, direct.moves()) < danger));
  }

  private boolean isReckless(Plan plan, State start) {
    return prolog.answers(term("reckless", new Var("$Objective"))).stream()
        .anyMatch(answer -> risks.meets(start, plan.moves(), answer.arg(0)));
  }

  /** Tells whether time is short, and a search finds a far quicker win. */
  boolean isNeedlesslyLong(Plan plan, State start) {
    return prolog.holds(term("isHurried"))
        && win(start).filter(direct -> plan.steps().size() > longest(direct)).isPresent();
  }

  /**
   * Returns a win that opens as a plan does, as far as some move that a method called for, and goes
   * on by search. It is little longer than a win by search alone, and no more dangerous.
   */
  Optional<Plan> salvage(Plan plan, State start) {
    int[] ends =
        IntStream.rangeClosed(1, plan.steps().size())
            .filter(end -> plan.steps().get(end - 1).method().isPresent())
            .toArray();
    return (ends.length == 0 ? Optional.<IntList>empty() : win(start))
        .flatMap(
            direct ->
                IntStream.iterate(ends.length, count -> count > 0, count -> count / 2)
                    .map(count -> ends[count - 1])
                    .filter(end -> end <= longest(direct))
                    .mapToObj(end -> completed(plan.opening(end), start))
                    .flatMap(Optional::stream)
                    .filter(
                        whole ->
                            whole.steps().size() <= longest(direct)
                                && risks.danger(start, whole.moves())
                                    <= risks.danger(start, direct))
                    .findFirst());
  }

  private Optional<Plan> completed(Plan opening, State start) {
    return imagination
        .follow(start, opening.moves())
        .map(way -> way.get(way.size() - 1))
        .flatMap(this::win)
        .map(opening::then);
  }

  private Optional<IntList> win(State from) {
    return imagination.referee().isWin(from)
        ? Optional.of(IntList.of())
        : Optional.of(planner.plan(from, List.of(Objectives.WIN), Manner.CAREFUL))
            .filter(BestFirstSearch.Result::isFound)
            .map(BestFirstSearch.Result::moves);
  }

  private static int longest(IntList direct) {
    return direct.size() + direct.size() / SLACK;
  }
}
