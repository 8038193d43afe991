package kindred.learner.strategy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.explore.Plan;
import kindred.term.Term;

/** Moves that are played in imagination, one after another, and may be taken back. */
final class Rehearsal {
  private final List<State> states = new ArrayList<>();
  private final List<Plan.Step> steps = new ArrayList<>();
  private List<Plan.Step> takenBack = List.of();

  Rehearsal(State start) {
    states.add(start);
  }

  State state() {
    return states.get(steps.size());
  }

  /** Returns the state after some of the moves. */
  State stateAfter(int moves) {
    return states.get(moves);
  }

  List<Plan.Step> steps() {
    return steps;
  }

  int length() {
    return steps.size();
  }

  void play(Transition move, List<Term> purpose, Optional<Term> method) {
    states.add(move.after().state());
    steps.add(new Plan.Step(move.move(), purpose, method));
  }

  /** Says that a method called for the last move. */
  void creditLast(Term method) {
    Plan.Step last = steps.remove(steps.size() - 1);
    steps.add(
        new Plan.Step(last.move(), last.purpose(), last.method().or(() -> Optional.of(method))));
  }

  /** Returns the most moves that have stood at any time. */
  List<Plan.Step> furthest() {
    return steps.size() > takenBack.size() ? steps : takenBack;
  }

  /** Takes back all but the first moves, and tells whether there were more. */
  boolean rewindTo(int length) {
    boolean isLonger = steps.size() > length;
    takenBack = isLonger && steps.size() > takenBack.size() ? List.copyOf(steps) : takenBack;
    steps.subList(length, steps.size()).clear();
    states.subList(length + 1, states.size()).clear();
    return isLonger;
  }
}
