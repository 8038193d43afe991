package kindred.learner;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import kindred.term.Term;

/**
 * Something for the path planner to bring about.
 *
 * @param name the term that the theories know it by
 * @param isMetBy tells whether a move meets it
 * @param stops lists, in order, the places probably still to be visited
 * @param lasts tells whether it holds in a situation; never, if it is an event rather than a state
 */
record Objective(
    Term name,
    Predicate<Forecast> isMetBy,
    Function<Situation, List<Stop>> stops,
    Predicate<Situation> lasts) {

  /** A choice of cells to visit, and the moves reckoned for what is to be done there and after. */
  record Stop(List<Cell> cells, int work) {}

  static Objective state(
      Term name, Predicate<Situation> holds, Function<Situation, List<Stop>> stops) {
    return new Objective(name, forecast -> holds.test(forecast.after()), stops, holds);
  }

  static Objective event(
      Term name, Predicate<Forecast> isMetBy, Function<Situation, List<Stop>> stops) {
    return new Objective(name, isMetBy, stops, situation -> false);
  }

  Objective named(Term other) {
    return new Objective(other, isMetBy, stops, lasts);
  }

  /** Tells whether harm from other agents is to count as a cost, but not as a danger. */
  boolean isBold() {
    return name.is("boldly", 1);
  }

  /** Tells whether this is to play a move of the same action as some move. */
  boolean asksFor(Term move) {
    return name.is("perform", 1) && name.arg(0).name().equals(move.name());
  }

  boolean holdsIn(Situation situation) {
    return lasts.test(situation);
  }

  /** Tells whether this is an experiment, which may end in a move of unknown effect. */
  boolean isProbe() {
    return (isBold() ? name.arg(0) : name).name().startsWith("try");
  }
}
