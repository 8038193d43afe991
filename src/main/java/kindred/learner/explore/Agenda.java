package kindred.learner.explore;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.model.Referee;
import kindred.learner.model.TransitionModel;
import kindred.planning.search.BestFirstSearch;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Decides what to do next (Hinrichs and Forbus 2011, Figure 8). {@code
 * prolog/learner/experiments.pl} lists goals and tasks in order, and the first for which the model
 * holds a plan is taken.
 */
public final class Agenda {
  /** Plans the tasks that are more than one search. */
  @FunctionalInterface
  public interface Decomposer {
    /** Returns a plan for a task, from a state. */
    Optional<Plan> plan(Term goal, Term task, State state);
  }

  /** A goal and its task. The search is the task's manner and objective, if it is one search. */
  private record Decision(Term goal, Term task, Optional<Term> search) {
    boolean sharesSearchWith(Decision other) {
      return search.isPresent()
          && other.search.isPresent()
          && !isAlone()
          && !other.isAlone()
          && search.get().arg(1).equals(other.search.get().arg(1));
    }

    private boolean isAlone() {
      return search
          .filter(found -> found.arg(2).equals(Objectives.WIN) || found.arg(2).is("progress", 0))
          .isPresent();
    }
  }

  private static final Indicator LEGAL_NOW = new Indicator("legalNow", 1);
  private static final Indicator CIRCUMSTANCE = new Indicator("circumstance", 1);

  private final TransitionModel model;
  private final Referee referee;
  private final Prolog prolog;
  private final MovePlanner planner;
  private final Decomposer decomposer;
  private final Set<Term> postponed = new HashSet<>();
  private final Map<Term, Optional<Term>> searches = new HashMap<>();

  /** Makes the agenda of one learner. */
  public Agenda(Imagination imagination, MovePlanner planner, Decomposer decomposer) {
    this.planner = planner;
    this.decomposer = decomposer;
    model = imagination.model();
    referee = imagination.referee();
    prolog = model.program().prolog();
  }

  /**
   * Reopens the goals for which no plan was found, as after a lesson or at the start of a trial.
   */
  public void reopen() {
    postponed.clear();
  }

  /** Leaves a goal until the next lesson or trial. */
  public void postpone(Term goal, Term task) {
    postponed.add(Grounding.grounded(term("for", goal, task)));
  }

  /**
   * Hears that a plan was played out. A goal that would ask for the same again and again is left.
   */
  public void completed(Plan plan) {
    if (searchFor(plan.task()).filter(search -> !Objectives.isSubgoal(search.arg(2))).isEmpty()) {
      postpone(plan.goal(), plan.task());
    }
  }

  /**
   * Returns what to do in a state, or nothing if neither a win nor a doubt is within reach.
   *
   * @param circumstances facts about the trial, for the theories
   */
  public Optional<Plan> next(State state, List<Term> circumstances) {
    List<Decision> open = decisions(state, circumstances);
    for (int from = 0, to = 1; from < open.size(); from = to++) {
      while (to < open.size() && open.get(from).sharesSearchWith(open.get(to))) {
        to++;
      }
      Optional<Plan> plan = plan(open.subList(from, to), state);
      if (plan.isPresent()) {
        return plan;
      }
    }
    return Optional.empty();
  }

  private List<Decision> decisions(State state, List<Term> circumstances) {
    List<Term> legal = model.table().terms(referee.legalMoves(state));
    model.program().load(Transition.at(new FactIndex(model.table(), state)));
    prolog.replace(LEGAL_NOW, legal.stream().map(move -> term(LEGAL_NOW.name(), move)).toList());
    prolog.replace(
        CIRCUMSTANCE, circumstances.stream().map(fact -> term(CIRCUMSTANCE.name(), fact)).toList());
    return prolog.answers(term("decision", new Var("Goal"), new Var("Task"))).stream()
        .filter(answer -> !postponed.contains(Grounding.grounded(term("for", answer.args()))))
        .map(answer -> new Decision(answer.arg(0), answer.arg(1), searchFor(answer.arg(1))))
        .toList();
  }

  private Optional<Term> searchFor(Term task) {
    return searches.computeIfAbsent(
        task,
        unused -> prolog.first(term("search", task, new Var("$Manner"), new Var("$Objective"))));
  }

  /** Plans for the first of some decisions that allows it, and postpones those before. */
  private Optional<Plan> plan(List<Decision> group, State state) {
    Decision first = group.get(0);
    if (first.search().isEmpty()) {
      Optional<Plan> plan =
          decomposer
              .plan(first.goal(), first.task(), state)
              .filter(found -> !found.steps().isEmpty());
      if (plan.isEmpty()) {
        postpone(first.goal(), first.task());
      }
      return plan;
    }
    Manner manner = Manner.valueOf(first.search().get().arg(1).name().toUpperCase(Locale.ROOT));
    if (manner == Manner.THOROUGH && !planner.wasCutShort()) {
      return Optional.empty();
    }
    BestFirstSearch.Result found =
        planner.plan(
            state, group.stream().map(each -> each.search().orElseThrow().arg(2)).toList(), manner);
    group
        .subList(0, Math.min(found.rank(), group.size()))
        .forEach(each -> postpone(each.goal(), each.task()));
    return found.isFound()
        ? Optional.of(
            Plan.of(group.get(found.rank()).goal(), group.get(found.rank()).task(), found.moves()))
        : Optional.empty();
  }
}
