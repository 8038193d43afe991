package kindred.learner.strategy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.explore.Imagination;
import kindred.learner.model.Change;
import kindred.learner.model.Observation;
import kindred.learner.model.TransitionModel;

/**
 * Which changes of a won trial its later moves relied on. A change is taken back in imagination,
 * and the rest of the trial is played again in the model.
 */
final class CausalLinks {
  /** A change, and the place in the trial of the move that made it. */
  record Event(int step, Change change) {}

  private final TransitionModel model;
  private final Imagination imagination;
  private final Predicate<Transition> isRisky;
  private final List<Observation> trial;
  private final List<Event> events = new ArrayList<>();

  CausalLinks(Imagination imagination, Predicate<Transition> isRisky, List<Observation> trial) {
    this.isRisky = isRisky;
    this.imagination = imagination;
    this.trial = trial;
    model = imagination.model();
    for (int step = 0; step < trial.size(); step++) {
      for (Change change : Change.all(trial.get(step), model.variables())) {
        events.add(new Event(step, change));
      }
    }
  }

  /** Returns every change, in order. */
  List<Event> events() {
    return events;
  }

  /**
   * Returns the first move that goes otherwise without a change, if the win is lost or put at risk
   * without it. The place after the last move stands for the goal.
   */
  OptionalInt firstUse(Event event) {
    State state = event.change().undoneIn(trial.get(event.step()).after());
    int first = trial.size();
    for (int step = event.step() + 1; step < trial.size(); step++) {
      Observation seen = trial.get(step);
      if (state.equals(seen.before())) {
        return OptionalInt.empty();
      }
      if (!imagination.isPlayable(state, seen.move())
          || isRisky.test(imagination.of(state, seen.move()))) {
        return OptionalInt.of(Math.min(first, step));
      }
      state = insteadOf(seen, state);
      first = state.equals(event.change().undoneIn(seen.after())) ? first : Math.min(first, step);
    }
    return imagination.referee().isWin(state) ? OptionalInt.empty() : OptionalInt.of(first);
  }

  /**
   * Returns what a move would have led to in another state: what it did, as altered by the clauses.
   */
  private State insteadOf(Observation seen, State other) {
    State expected = model.predict(seen.transition().before(), seen.move()).after().state();
    State altered = model.predict(new FactIndex(model.table(), other), seen.move()).after().state();
    return seen.after()
        .replacing(
            fact -> expected.contains(fact) && !altered.contains(fact), altered.minus(expected));
  }

  /** Tells whether some other move that was legal would not have made a change. */
  boolean isChosen(Event event) {
    State before = trial.get(event.step()).before();
    return Arrays.stream(imagination.referee().legalMoves(before))
        .anyMatch(move -> !event.change().standsIn(imagination.of(before, move).after().state()));
  }

  /** Tells whether a move would not have made a change in another state. */
  boolean fails(Event event, State other) {
    Observation seen = trial.get(event.step());
    return !isLegal(event.step(), other) || !event.change().standsIn(insteadOf(seen, other));
  }

  /**
   * Returns the changes that still stood at an event's move, and without which it would have
   * failed.
   */
  List<Event> supports(Event event) {
    State before = trial.get(event.step()).before();
    Map<Integer, Event> latest = new LinkedHashMap<>();
    events.stream()
        .filter(earlier -> earlier.step() < event.step())
        .forEach(earlier -> latest.put(earlier.change().fact(), earlier));
    return latest.values().stream()
        .filter(
            earlier ->
                earlier.change().fact() != event.change().fact()
                    && earlier.change().standsIn(before))
        .filter(earlier -> fails(event, earlier.change().undoneIn(before)))
        .sorted(Comparator.comparingInt(Event::step))
        .toList();
  }

  /**
   * Tells whether a change was made for the sake of an event: after the event's own condition was
   * last lost and, if the event's move uses it up, with no use by another move between.
   */
  boolean isDedicated(Event support, Event event) {
    boolean isUsedUp = !support.change().standsIn(trial.get(event.step()).after());
    return IntStream.rangeClosed(support.step(), event.step())
            .noneMatch(step -> event.change().standsIn(trial.get(step).before()))
        && !(isUsedUp
            && IntStream.range(support.step() + 1, event.step())
                .anyMatch(
                    step -> !isLegal(step, support.change().undoneIn(trial.get(step).before()))));
  }

  /** Returns the facts without which a move of the trial would not have been legal. */
  IntStream enablers(int step) {
    State before = trial.get(step).before();
    return Arrays.stream(before.facts())
        .filter(fact -> !isLegal(step, before.replacing(other -> other == fact)));
  }

  private boolean isLegal(int step, State other) {
    return imagination.referee().isLegal(imagination.index(other), trial.get(step).move());
  }

  /** Returns the facts before an event's move without which it would have failed. */
  IntStream conditions(Event event) {
    State before = trial.get(event.step()).before();
    return Arrays.stream(before.facts())
        .filter(
            fact ->
                fact != event.change().fact()
                    && fails(event, before.replacing(other -> other == fact)));
  }
}
