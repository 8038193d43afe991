package kindred.learner.strategy;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.learner.explore.Imagination;
import kindred.learner.explore.MovePlanner;
import kindred.learner.model.Observation;
import kindred.term.Str;
import kindred.term.Term;

/**
 * A problem that has been played, as a strategy is tested in it.
 *
 * @param imagination its model and referee, which knows its goal
 * @param wins the moves of each trial that was won
 */
public record TrainingProblem(
    String name,
    Imagination imagination,
    MovePlanner planner,
    State start,
    List<List<Observation>> wins) {
  TermTable table() {
    return imagination.model().table();
  }

  /** Returns the coded literals of the goal. */
  IntList goal() {
    return MethodInterpreter.literals(imagination.referee().goal(), table());
  }

  /** Returns the provenance of what is learned from its wins. */
  Term origin() {
    return term("learnedEarlier", new Str(name));
  }
}
