package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kindred.learner.explore.MovePlanner;
import kindred.learner.model.Observation;
import kindred.learner.model.TransitionModel;
import kindred.learner.strategy.MethodLibrary;
import kindred.learner.strategy.Strategy;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.OpenRules;
import kindred.world.World;

/**
 * What {@code prolog/learner/experiments.pl} is told of the trial in progress, as {@code
 * circumstance/1}.
 */
final class Circumstances {
  /** For so many moves, a curious learner puts the win off. */
  private static final int CURIOSITY = 100;

  private final World world;
  private final TransitionModel model;
  private final MovePlanner planner;
  private final MethodLibrary methods;

  Circumstances(World world, TransitionModel model, MovePlanner planner, MethodLibrary methods) {
    this.world = world;
    this.model = model;
    this.planner = planner;
    this.methods = methods;
  }

  /**
   * Returns the circumstances of an episode, in which the learner may be curious, or have won
   * before.
   */
  List<Term> of(Episode episode, Optional<Term> precedent, boolean isCurious, boolean hasWon) {
    List<Term> facts = new ArrayList<>();
    methods.strategy().tops().forEach(top -> facts.add(term("strategy", Strategy.task(top))));
    precedent.ifPresent(move -> facts.add(term("precedent", move)));
    facts.add(term("longerSearches", Int.of(planner.longerSearches())));
    if (hasWon) {
      facts.add(term("won"));
    }
    if (isTimeUnknown()) {
      facts.add(term("timeUnknown"));
    }
    if (episode.length() == 0) {
      facts.add(term("atStart"));
    }
    if (isTimed(episode)) {
      facts.add(term("clockRuns"));
    } else if (world.rules().isEmpty() && !world.description().moves().isEmpty()) {
      List<Term> unexplained = unexplainedActions();
      if (unexplained.isEmpty() && model.exceptions().isEmpty()) {
        facts.add(term("explained"));
      }
      if (isCurious && episode.length() < CURIOSITY) {
        unexplained.forEach(action -> facts.add(term("unexplained", action)));
        confoundedActions().forEach(action -> facts.add(term("confounded", action)));
        facts.addAll(actsOnUnnamed() ? List.of(term("actsOnUnnamed")) : List.of());
      }
    }
    return facts.stream().distinct().toList();
  }

  /** Tells whether the rules have a clock of which the model knows nothing. */
  private boolean isTimeUnknown() {
    return model
        .program()
        .prolog()
        .answers(term("known", term("clockPred", new Var("Clock"))))
        .stream()
        .map(answer -> answer.arg(0).arg(0).name())
        .anyMatch(
            clock ->
                model.clauses().stream()
                    .noneMatch(clause -> clause.clause().arg(0).arg(1).name().equals(clock)));
  }

  /** Returns the names of the declared actions of which the model knows no effect. */
  private List<Term> unexplainedActions() {
    Set<Indicator> explained =
        model.clauses().stream()
            .map(clause -> Indicator.of(clause.clause().arg(0).arg(0)))
            .collect(Collectors.toSet());
    return world.description().moves().stream()
        .filter(action -> !explained.contains(Indicator.of(action)))
        .map(action -> action.arity() == 0 ? action : term(action.name()))
        .toList();
  }

  /** Returns the names of the actions whose every move so far has had one object in two places. */
  private List<Term> confoundedActions() {
    Map<String, Boolean> isConfounded = new TreeMap<>();
    for (Observation seen : model.experience().observations()) {
      Term move = model.table().term(seen.transition().move());
      isConfounded.merge(
          move.name(), Set.copyOf(move.args()).size() < move.arity(), Boolean::logicalAnd);
    }
    return isConfounded.keySet().stream()
        .filter(isConfounded::get)
        .map(name -> term(name))
        .toList();
  }

  /** Tells whether some action is believed to change facts about objects that it does not name. */
  private boolean actsOnUnnamed() {
    return model.clauses().stream()
        .map(clause -> clause.clause().arg(0))
        .anyMatch(head -> !Terms.variables(head.arg(0)).containsAll(Terms.variables(head.arg(1))));
  }

  /** Tells whether a clock runs that the rules of the end can read. */
  boolean isTimed(Episode episode) {
    return Arrays.stream(episode.state().facts())
        .filter(model::isClock)
        .mapToObj(fact -> Indicator.of(model.table().term(fact)).mostGeneral())
        .anyMatch(
            clock ->
                world
                    .rules()
                    .map(rules -> rules.consults(OpenRules.Question.TERMINAL, clock))
                    .orElse(true));
  }
}
