package kindred.prolog.classic;

import it.unibo.tuprolog.core.Rule;
import it.unibo.tuprolog.core.Struct;
import it.unibo.tuprolog.core.Term;
import it.unibo.tuprolog.core.Truth;
import it.unibo.tuprolog.solve.classic.fsm.State;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.prolog.Answers;
import kindred.prolog.Clause;
import kindred.prolog.Core;
import kindred.prolog.PrologException;
import kindred.prolog.classic.Agenda.Kind;
import kindred.prolog.classic.Alternatives.Way;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.View;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Scope;
import kindred.prolog.store.Candidates;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Entry;
import kindred.prolog.text.Modules;
import kindred.term.Atom;
import kindred.term.Indicator;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a goal calls, be it clauses, a table or the library, and offers it to tuProlog as
 * rules.
 */
final class Calls {
  /** The predicate that resolves a goal against its clauses even if it is tabled. */
  static final String RESOLVE = "$resolve";

  /** How many levels of a goal choose its clauses. */
  private static final int INDEXED_LEVELS = 3;

  private final ClassicSolver solver;
  private final View view;
  private final StateMachine machine;
  private final Supplier<String> names;

  Calls(ClassicSolver solver, View view, StateMachine machine, Supplier<String> names) {
    this.solver = solver;
    this.view = view;
    this.machine = machine;
    this.names = names;
  }

  /** Calls a goal, and returns null if it has succeeded and the next can follow at once. */
  @Nullable State call(Agenda at, Struct goal) {
    boolean untabled = goal.getArity() == 1 && goal.getFunctor().equals(RESOLVE);
    Struct called = untabled ? (Struct) Variable.deref(goal.get(0)) : goal;
    String module = at.kind == Kind.SYSTEM_GOAL ? Modules.SYSTEM : Modules.USER;
    Indicator predicate = new Indicator(called.getFunctor(), called.getArity());
    if (predicate.name().equals("nb_setarg")) {
      throw ClassicSolver.unsupported(predicate.toString());
    }
    if (!Core.isFixed(predicate)
        && view.database.linker().find(module, predicate) instanceof DefinedPredicate own
        && !own.library) {
      return own.isTabled() && !untabled
          ? answer(at, goal, received -> solver.tabled(view, own, received))
          : resolve(at, called, own);
    }
    return answer(at, goal, received -> compiled(module, received));
  }

  private Stream<kindred.term.Term> compiled(String module, kindred.term.Term goal) {
    Answers answers = view.prolog.solve(kindred.term.Struct.of(":", new Atom(module), goal));
    if (!answers.hasNext()) {
      return Stream.of();
    }
    kindred.term.Term first = answers.next();
    return (answers.mayHaveNext()
            ? Stream.iterate(
                first, Objects::nonNull, unused -> answers.hasNext() ? answers.next() : null)
            : Stream.of(first))
        .map(answer -> answer.arg(1));
  }

  private State resolve(Agenda at, Struct goal, DefinedPredicate predicate) {
    Machine compiled = new Machine(view);
    Cell head = Scope.template(Bridge.glimpse(goal, INDEXED_LEVELS)).instantiate(compiled);
    Iterator<Entry> entries = new Candidates(predicate, head, compiled);
    machine.call(at, goal);
    return machine.attempt(
        Alternatives.ways(entries, entry -> way(entry.clause.clause())), true, null);
  }

  private Way way(Clause clause) {
    Bridge renaming = machine.bindings.scope();
    Rule rule = Rule.of(renaming.open(clause.head()), renaming.send(clause.body()));
    return new Way(
        rule, clause.source().equals(Clause.BUILT_IN) ? Kind.SYSTEM_GOAL : Kind.GOAL, clause);
  }

  /** Takes a goal's answers from elsewhere. If there is just one, it leaves no choice point. */
  private @Nullable State answer(
      Agenda at, Struct goal, Function<kindred.term.Term, Stream<kindred.term.Term>> source) {
    Bridge bridge = machine.bindings.scope();
    Spliterator<kindred.term.Term> found = source.apply(bridge.receive(goal, names)).spliterator();
    long size = found.getExactSizeIfKnown();
    Iterator<kindred.term.Term> answers = Spliterators.iterator(found);
    if (size == 0 || size == 1) {
      boolean unified =
          answers.hasNext() && machine.bindings.agree(goal, bridge.open(answers.next()), true);
      return unified ? null : machine.fail();
    }
    machine.goals = at.part(goal, at.rest);
    Iterator<Way> ways =
        Alternatives.ways(
            answers,
            answer ->
                Alternatives.branch(
                    bridge.extended(machine.bindings.now()).open(answer), Truth.TRUE, at.kind));
    return machine.attempt(guarded(ways, goal), size > 0, null);
  }

  /** Turns an error that arises on backtracking into a last way, which throws it from the goal. */
  private Iterator<Way> guarded(Iterator<Way> ways, Struct goal) {
    return new Iterator<>() {
      private Iterator<Way> rest = ways;

      @Override
      public boolean hasNext() {
        try {
          return rest.hasNext();
        } catch (PrologException e) {
          Term rethrow = Struct.of("throw", machine.bindings.scope().send(e.ball()));
          rest = Stream.of(Alternatives.branch(goal, rethrow, Kind.GOAL)).iterator();
          return true;
        }
      }

      @Override
      public Way next() {
        return rest.next();
      }
    };
  }
}
