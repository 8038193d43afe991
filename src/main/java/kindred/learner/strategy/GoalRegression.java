package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.TermTable;
import kindred.datalog.Transition;
import kindred.learner.explore.Imagination;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Limit;
import kindred.learner.model.Observation;
import kindred.learner.model.Referee;
import kindred.learner.model.StateVariables;
import kindred.learner.model.TransitionModel;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Lifts a won trial to HTN methods, in the manner of HTN-Maker (Hogg, Muñoz-Avila and Kuter 2008).
 * The method for winning takes the goal's conjuncts in the order in which they came to hold, and
 * among them whatever kept the way open. The method for a condition is regressed from the move that
 * achieved it: what the move needed becomes subtasks and conditions, with variables for objects.
 */
public final class GoalRegression {
  /** A variable that changes at more than this share of the moves is left to the planner. */
  private static final double ROUTINE_SHARE = 0.3;

  private static final int MOST_METHODS = 40;

  private record Subgoal(int step, Term task, Optional<CausalLinks.Event> event) {}

  private final Imagination imagination;
  private final TransitionModel model;
  private final Referee referee;
  private final TermTable table;
  private final Prolog prolog;
  private final List<Observation> trial;
  private final CausalLinks links;
  private final Map<Integer, Long> changesOfVariable;
  private final List<Term> methods = new ArrayList<>();
  private final Set<CausalLinks.Event> regressed = new HashSet<>();

  /** Takes the test for a step of untried danger, and the moves of a won trial. */
  public GoalRegression(
      Imagination imagination, Predicate<Transition> isRisky, List<Observation> trial) {
    this.trial = trial;
    this.imagination = imagination;
    model = imagination.model();
    referee = imagination.referee();
    table = model.table();
    prolog = model.program().prolog();
    links = new CausalLinks(imagination, isRisky, trial);
    changesOfVariable =
        links.events().stream()
            .collect(
                Collectors.groupingBy(
                    event -> model.variables().of(event.change().fact()), Collectors.counting()));
  }

  /** Returns the method for winning, and then those for its steps. */
  public List<Term> methods() {
    List<Subgoal> subgoals =
        Stream.of(enablers(), deeds(), conjuncts())
            .flatMap(some -> some)
            .sorted(Comparator.comparingInt(Subgoal::step))
            .toList();
    subgoals.forEach(subgoal -> subgoal.event().ifPresent(this::regress));
    List<Term> steps = subgoals.stream().map(Subgoal::task).distinct().toList();
    return Stream.concat(Stream.of(Strategy.top(prolog, steps)), methods.stream()).toList();
  }

  /**
   * Returns, for each move that a later one made impossible, the method that plays it before every
   * move like the later one.
   */
  List<Term> preparations() {
    List<Term> found = new ArrayList<>();
    for (CausalLinks.Event loss : links.events()) {
      for (int step = loss.step() - 1;
          step >= 0
              && !loss.change().holds()
              && trial.get(step).before().contains(loss.change().fact());
          step--) {
        if (links.enablers(step).anyMatch(fact -> fact == loss.change().fact())) {
          Term move = table.term(trial.get(step).move());
          List<Need> needs =
              links
                  .enablers(step)
                  .mapToObj(
                      fact ->
                          new Need(
                              term("true", table.term(fact)),
                              Optional.empty(),
                              Need.Kind.GIVEN,
                              Need.FROM_START))
                  .toList();
          Term task = term(Strategy.PREPARE, table.term(trial.get(loss.step()).move()));
          found.add(
              new MethodLifter(imagination, task, move, move, needs)
                  .lift(List.of(term("doAction", move)), false)
                  .method());
        }
      }
    }
    return Subsumption.mostGeneral(found);
  }

  /** Returns each conjunct that had to be achieved, at the move that achieved it for good. */
  private Stream<Subgoal> conjuncts() {
    List<Subgoal> subgoals = new ArrayList<>();
    for (int i = 0; i < referee.goal().size(); i++) {
      int place = i;
      Term conjunct = Grounding.grounded(referee.goal().get(i));
      IntStream.range(0, trial.size())
          .filter(step -> !referee.satisfied(trial.get(step).before()).get(place))
          .max()
          .ifPresent(
              step ->
                  subgoals.add(
                      new Subgoal(
                          step,
                          term("achieve", conjunct),
                          eventsAt(step)
                              .filter(event -> event.change().condition(table).equals(conjunct))
                              .findFirst())));
    }
    return subgoals.stream();
  }

  /** Returns the changes that the win needed, but not for a move that achieved anything of note. */
  private Stream<Subgoal> enablers() {
    List<Subgoal> subgoals = new ArrayList<>();
    for (CausalLinks.Event event : links.events()) {
      Optional<Term> milestone = milestone(event);
      int use =
          milestone.isEmpty() || isSideEffect(event)
              ? trial.size()
              : links.firstUse(event).orElse(trial.size());
      if (use < trial.size()
          && eventsAt(use)
              .noneMatch(
                  later -> milestone(later).isPresent() && links.supports(later).contains(event))) {
        subgoals.add(
            new Subgoal(
                event.step(), term("achieve", milestone.orElseThrow()), Optional.of(event)));
      }
    }
    return subgoals.stream();
  }

  /**
   * Returns the moves that the win needed for what they alone did to a routine variable, such as a
   * timer or a tank.
   */
  private Stream<Subgoal> deeds() {
    return links.events().stream()
        .filter(
            event ->
                event.change().holds()
                    && isRoutine(event.change().fact())
                    && eventsAt(event.step()).allMatch(other -> milestone(other).isEmpty()))
        .filter(event -> prolog.holds(term("isDeed", table.term(trial.get(event.step()).move()))))
        .filter(event -> links.isChosen(event) && links.firstUse(event).isPresent())
        .map(
            event ->
                new Subgoal(
                    event.step(),
                    term("doAction", table.term(trial.get(event.step()).move())),
                    Optional.empty()));
  }

  /** Tells whether a fact went, as most do, because the move made another hold. */
  private boolean isSideEffect(CausalLinks.Event event) {
    return milestone(event).filter(condition -> condition.is("not", 1)).isPresent()
        && eventsAt(event.step())
            .anyMatch(other -> other.change().holds() && milestone(other).isPresent());
  }

  private Stream<CausalLinks.Event> eventsAt(int step) {
    return links.events().stream().filter(event -> event.step() == step);
  }

  /** Returns the condition that a change meets, unless it is routine. */
  private Optional<Term> milestone(CausalLinks.Event event) {
    return isRoutine(event.change().fact()) && event.change().holds()
        ? Optional.empty()
        : prolog
            .first(term("milestone", event.change().condition(table), new Var("Condition")))
            .map(answer -> answer.arg(1));
  }

  private boolean isRoutine(int fact) {
    int variable = model.variables().of(fact);
    long changes = changesOfVariable.getOrDefault(variable, 0L);
    return model.isClock(fact)
        || (variable != StateVariables.NONE
            && changes > 3
            && changes > ROUTINE_SHARE * trial.size());
  }

  /** Adds the methods by which an event came about, and those for their subtasks. */
  private void regress(CausalLinks.Event event) {
    Optional<Term> achieved = milestone(event);
    if (achieved.isEmpty() || !regressed.add(event)) {
      return;
    }
    if (methods.size() >= MOST_METHODS) {
      model.meet(Limit.METHODS);
      return;
    }
    Term move = table.term(trial.get(event.step()).move());
    List<Term> ending =
        prolog.first(term("finalStep", move, achieved.get(), new Var("Step"))).stream()
            .map(answer -> answer.arg(2))
            .toList();
    List<MethodLifter.Lifted> variants =
        new MethodLifter(
                imagination,
                term("achieve", achieved.get()),
                move,
                table.term(event.change().fact()),
                needs(event))
            .variants(ending);
    Stream<Term> lifted =
        variants.stream()
            .map(MethodLifter.Lifted::method)
            .filter(method -> !Strategy.steps(method).isEmpty());
    lifted.forEach(method -> Subsumption.add(method, methods));
    variants.get(0).subtasks().forEach(need -> need.producer().ifPresent(this::regress));
  }

  private List<Need> needs(CausalLinks.Event event) {
    List<Need> needs = new ArrayList<>();
    IntSet produced = new IntOpenHashSet();
    for (CausalLinks.Event support : links.supports(event)) {
      if (milestone(support).isPresent() && !isSideEffect(support)) {
        int fact = support.change().fact();
        produced.add(fact);
        Need.Kind kind =
            links.isDedicated(support, event) ? Need.Kind.DEDICATED : Need.Kind.INCIDENTAL;
        needs.add(
            new Need(
                milestone(support).orElseThrow(),
                Optional.of(support),
                isCounter(fact, event) ? Need.Kind.COUNTER : kind,
                support.step()));
      }
    }
    for (int fact :
        links
            .conditions(event)
            .filter(each -> !produced.contains(each) && (!isRoutine(each) || isAbout(each, event)))
            .toArray()) {
      if (prolog.holds(term("isCondition", table.term(fact)))) {
        Need.Kind kind = canBeAdded(fact) ? Need.Kind.INCIDENTAL : Need.Kind.GIVEN;
        // What changes at most moves would not last, so it is seen to just before the move.
        boolean isFleeting = isRoutine(fact) && !isCounter(fact, event);
        needs.add(
            new Need(
                term("true", table.term(fact)),
                Optional.empty(),
                isCounter(fact, event) ? Need.Kind.COUNTER : kind,
                isFleeting ? event.step() : Need.FROM_START));
      }
    }
    return needs;
  }

  /** Tells whether a fact names an object of the one that an event changed. */
  private boolean isAbout(int fact, CausalLinks.Event event) {
    return !model.isClock(fact)
        && !Collections.disjoint(table.term(fact).args(), table.term(event.change().fact()).args());
  }

  /**
   * Tells whether an event's move exchanges a fact for another that is not like the event's, and
   * keeps in it whichever objects the event is about.
   */
  private boolean isCounter(int fact, CausalLinks.Event event) {
    Observation seen = trial.get(event.step());
    int functor = table.functorOf(fact);
    List<Term> shared = new ArrayList<>(table.term(fact).args());
    shared.retainAll(table.term(event.change().fact()).args());
    return functor != table.functorOf(event.change().fact())
        && !seen.after().contains(fact)
        && Arrays.stream(seen.added())
            .anyMatch(
                added ->
                    table.functorOf(added) == functor
                        && table.term(added).args().containsAll(shared));
  }

  private boolean canBeAdded(int fact) {
    Term holding = term("true", table.term(fact));
    return prolog.holds(term("milestone", holding, holding))
        && model.clauses().stream()
            .map(clause -> clause.clause().arg(0))
            .anyMatch(
                head ->
                    head.is(LearnedClause.ADDS, 2)
                        && Indicator.of(head.arg(1)).equals(Indicator.of(table.term(fact))));
  }
}
