package kindred.prolog;

import it.unibo.tuprolog.core.Struct;
import it.unibo.tuprolog.core.Term;
import it.unibo.tuprolog.core.Truth;
import it.unibo.tuprolog.solve.classic.fsm.State;
import it.unibo.tuprolog.solve.classic.fsm.StateEnd;
import it.unibo.tuprolog.solve.classic.fsm.StateGoalSelection;
import it.unibo.tuprolog.solve.classic.fsm.StateRuleExecution;
import it.unibo.tuprolog.utils.Cursor;
import java.util.List;
import java.util.Map;
import kindred.io.InputException;
import kindred.prolog.Agenda.Kind;
import kindred.prolog.Choice.Way;
import kindred.prolog.Control.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Runs one goal on tuProlog's classic state machine, mended. tuProlog tries rules, returns from
 * frames and backtracks. This class takes over the selection of goals, so that clauses come from
 * our indexes, cuts and catches have the right scope, and built-in predicates are our own.
 */
final class Solver {
  /** The tag of a goal that only notes that a user's clause has been proved. */
  private static final String USED = "used";

  private final Prolog prolog;
  private final Machine machine = new Machine();
  private final Control control = new Control(machine);
  private final Bridge scope = machine.bindings.scope();
  private final Calls calls;
  private final Term query;
  private State state;

  Solver(Prolog prolog, kindred.term.Term goal) {
    this.prolog = prolog;
    calls = new Calls(prolog, machine, this::newName);
    scope.keepNames(goal);
    query = scope.send(goal);
    machine.goals = new Agenda(query, Kind.GOAL, null, Cursor.empty());
    state = machine.proceed();
  }

  /** Returns the goal's next instance, or null. */
  kindred.term.@Nullable Term nextAnswer() {
    while (!(state instanceof StateEnd end)) {
      try {
        state = step(state);
      } catch (PrologException e) {
        state = recover(e);
      } catch (InputException e) {
        state = recover(Errors.input(e));
      } catch (StackOverflowError e) {
        state = recover(Errors.of("resource_error", "depth"));
      }
    }
    if (!end.getSolution().isYes()) {
      return null;
    }
    machine.load(end.getContext());
    state = machine.fail();
    return machine.bindings.scope().receive(query, this::newName);
  }

  boolean hasChoices() {
    return machine.choices() != null;
  }

  private State step(State current) {
    machine.bindings.step();
    if (current instanceof StateRuleExecution execution) {
      Way way = machine.execute(execution);
      if (way != null && way.clause() != null && way.clause().source().equals(Clause.USER)) {
        noteWhenProved(way.clause());
      }
      return way == null ? machine.fail() : select();
    }
    if (current instanceof StateGoalSelection && current.getContext().getGoals().getHasNext()) {
      machine.load(current.getContext());
      return select();
    }
    return current.next();
  }

  private void noteWhenProved(Clause clause) {
    if (!prolog.session().usedClauses.contains(clause.position())) {
      Agenda body = (Agenda) machine.goals;
      Term note = Truth.TRUE.replaceTags(Map.of(USED, clause));
      machine.goals = body.part(body.goal, body.part(note, body.rest));
    }
  }

  private State recover(PrologException error) {
    if (!control.recover(prolog.session().fresh(error.ball()))) {
      throw error;
    }
    return machine.proceed();
  }

  /** Runs the frame's goals until one needs tuProlog: to try rules, to fail or to return. */
  private State select() {
    while (machine.goals instanceof Agenda at) {
      machine.bindings.step();
      machine.goals = at.rest;
      State next = run(at);
      if (next != null) {
        return next;
      }
    }
    return machine.proceed();
  }

  /** Runs one goal, and returns null if the next can follow at once. */
  private @Nullable State run(Agenda at) {
    if (at.kind == Kind.CATCH || at.kind == Kind.SOFT_CUT) {
      control.leave(at);
      return null;
    }
    if (at.goal.getTags().get(USED) instanceof Clause clause) {
      prolog.session().use(clause);
      return null;
    }
    if (Cell.isVariable(at.goal)
        || !(Cell.deref(at.goal) instanceof Struct goal && goal.getTags().isEmpty())) {
      control.call(at, at.goal, List.of());
      return null;
    }
    Outcome outcome = control.run(at, goal);
    return outcome == Outcome.NOT_CONTROL
        ? calls.call(at, goal)
        : outcome == Outcome.FAILED ? machine.fail() : null;
  }

  private String newName() {
    String name = "_G" + prolog.session().serial();
    return scope.knows(name) ? newName() : name;
  }
}
