package kindred.learner.explore;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.model.Experience;
import kindred.learner.model.Observation;
import kindred.learner.model.Referee;
import kindred.prolog.Expect;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;

/** Judges how dangerous imagined steps are, by the risks and penalties that the theories name. */
public final class RiskModel {
  private record Penalty(Predicate<Transition> test, int moves) {}

  private final Imagination imagination;
  private final Referee referee;
  private final Objectives objectives;
  private final List<Predicate<Transition>> risks;
  private final List<Penalty> penalties;

  RiskModel(Imagination imagination, Objectives objectives) {
    this.imagination = imagination;
    this.objectives = objectives;
    referee = imagination.referee();
    Prolog prolog = imagination.model().program().prolog();
    risks =
        prolog.answers(term("risk", new Var("Objective"))).stream()
            .map(answer -> objectives.test(answer.arg(0)))
            .toList();
    penalties =
        prolog.answers(term("penalty", new Var("Objective"), new Var("Moves"))).stream()
            .map(
                answer ->
                    new Penalty(objectives.test(answer.arg(0)), Expect.integer(answer.arg(1))))
            .toList();
  }

  /** Returns the test for the steps that may be taken in some manner. */
  public Predicate<Transition> steps(Manner manner) {
    return switch (manner) {
      case CAREFUL, SHORTEST -> step -> !isRisky(step) && survives(step);
      case SURVIVING -> this::survives;
      case BOLD, THOROUGH -> step -> true;
      case PROVEN -> provenSteps();
    };
  }

  /** Tells whether a step risks harm of a kind that has not been tried. */
  public boolean isRisky(Transition step) {
    for (Predicate<Transition> risk : risks) {
      if (risk.test(step)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether any of some moves that can be played does. */
  public boolean isRisky(State start, IntList moves) {
    return along(imagination.follow(start, moves).orElseThrow(), moves).anyMatch(this::isRisky);
  }

  private boolean survives(Transition step) {
    State next = step.after().state();
    return !referee.isTerminal(next) || referee.isWin(next);
  }

  /**
   * Returns the test for a step that has been played, and from which played steps lead to a win.
   */
  private Predicate<Transition> provenSteps() {
    Experience experience = imagination.model().experience();
    Map<State, List<State>> sources =
        experience.observations().stream()
            .collect(
                Collectors.groupingBy(
                    Observation::after,
                    Collectors.mapping(Observation::before, Collectors.toList())));
    Set<State> winnable =
        sources.keySet().stream()
            .filter(referee::isWin)
            .collect(Collectors.toCollection(HashSet::new));
    Deque<State> open = new ArrayDeque<>(winnable);
    while (!open.isEmpty()) {
      sources.getOrDefault(open.remove(), List.of()).stream()
          .filter(winnable::add)
          .forEach(open::add);
    }
    return step ->
        experience.of(step.before().state(), step.move()) != null
            && winnable.contains(step.after().state());
  }

  /** Returns how many more moves a search would rather play than a step. */
  int penalty(Transition step) {
    int moves = 0;
    for (Penalty penalty : penalties) {
      moves += penalty.test().test(step) ? penalty.moves() : 0;
    }
    return moves;
  }

  /** Returns the penalties of some moves that can be played. */
  public int danger(State start, IntList moves) {
    return along(imagination.follow(start, moves).orElseThrow(), moves)
        .mapToInt(this::penalty)
        .sum();
  }

  /** Tells whether any of some moves that can be played meets a primitive objective. */
  public boolean meets(State start, IntList moves, Term objective) {
    return along(imagination.follow(start, moves).orElseThrow(), moves)
        .anyMatch(objectives.test(objective));
  }

  /** Tells whether some moves are expected to win, with no step of untried danger. */
  public boolean winsSafely(State start, IntList moves) {
    return imagination
        .follow(start, moves)
        .filter(
            way ->
                referee.isWin(way.get(moves.size())) && along(way, moves).noneMatch(this::isRisky))
        .isPresent();
  }

  private Stream<Transition> along(List<State> way, IntList moves) {
    return IntStream.range(0, moves.size())
        .mapToObj(i -> imagination.of(way.get(i), moves.getInt(i)));
  }
}
