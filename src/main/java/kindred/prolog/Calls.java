package kindred.prolog;

import it.unibo.tuprolog.core.Rule;
import it.unibo.tuprolog.core.Struct;
import it.unibo.tuprolog.core.Term;
import it.unibo.tuprolog.core.Truth;
import it.unibo.tuprolog.solve.classic.fsm.State;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.prolog.Agenda.Kind;
import kindred.prolog.Choice.Way;
import kindred.prolog.Library.Relation;
import kindred.term.Indicator;
import org.jspecify.annotations.Nullable;

/** Finds what a goal calls, be it clauses, a table or Java, and offers it to tuProlog as rules. */
final class Calls {
  /** The predicate that resolves a goal against its clauses even if it is tabled. */
  static final String RESOLVE = "$resolve";

  /** How many levels of a goal choose its clauses. */
  private static final int INDEXED_LEVELS = 3;

  private final Prolog prolog;
  private final Machine machine;
  private final Supplier<String> names;

  Calls(Prolog prolog, Machine machine, Supplier<String> names) {
    this.prolog = prolog;
    this.machine = machine;
    this.names = names;
  }

  /** Calls a goal, and returns null if it has succeeded and the next can follow at once. */
  @Nullable State call(Agenda at, Struct goal) {
    Indicator predicate = new Indicator(goal.getFunctor(), goal.getArity());
    if (goal.getArity() == 1 && goal.getFunctor().equals(RESOLVE)) {
      Struct inner = (Struct) Cell.deref(goal.get(0));
      return resolve(at, inner, prolog.database().candidates(glimpse(inner), prolog.visible()));
    }
    Database database = prolog.database();
    Procedure own = database.procedure(predicate);
    if (own != null && !own.isHidden() && !passesOver(at, predicate)) {
      return database.isTabled(predicate)
          ? answer(at, goal, predicate, (received, caller) -> caller.tabled(received))
          : resolve(at, goal, own.candidates(glimpse(goal), prolog.visible()));
    }
    Relation relation = relation(predicate);
    if (relation != null) {
      return answer(at, goal, predicate, relation);
    }
    Procedure library = Builtins.procedure(predicate);
    if (library == null) {
      throw Errors.unknown(predicate, prolog.knownPredicates());
    }
    return resolve(at, goal, library.scan(glimpse(goal), clause -> true));
  }

  private @Nullable Relation relation(Indicator predicate) {
    Relation supplied = prolog.database().rulebase().relations().get(predicate);
    return supplied != null ? supplied : Builtins.RELATIONS.get(predicate);
  }

  /** Tells whether a built-in clause passes over a user's definition of a library predicate. */
  private boolean passesOver(Agenda at, Indicator predicate) {
    return at.kind == Kind.SYSTEM_GOAL
        && !prolog.database().rulebase().hasBuiltIn(predicate)
        && (relation(predicate) != null || Builtins.procedure(predicate) != null);
  }

  private static kindred.term.Term glimpse(Struct goal) {
    return Bridge.glimpse(goal, INDEXED_LEVELS);
  }

  private State resolve(Agenda at, Struct goal, Iterator<Procedure.Entry> entries) {
    machine.call(at, goal);
    return machine.attempt(Choice.ways(entries, entry -> way(entry.clause)), true, null);
  }

  private Way way(Clause clause) {
    Bridge renaming = machine.bindings.scope();
    Rule rule = Rule.of(renaming.open(clause.head()), renaming.send(clause.body()));
    return new Way(
        rule, clause.source().equals(Clause.BUILT_IN) ? Kind.SYSTEM_GOAL : Kind.GOAL, clause);
  }

  /** Calls a predicate in Java. One that has just one answer leaves no choice point. */
  private @Nullable State answer(Agenda at, Struct goal, Indicator predicate, Relation relation) {
    Bridge bridge = machine.bindings.scope();
    kindred.term.Term received = bridge.receive(goal, names);
    Spliterator<? extends kindred.term.Term> found;
    Iterator<kindred.term.Term> answers;
    try {
      found = relation.answers(received, prolog).spliterator();
      long size = found.getExactSizeIfKnown();
      answers = Spliterators.iterator(found);
      if (size == 0 || size == 1) {
        boolean unified =
            answers.hasNext()
                && machine.bindings.agree(goal, head(goal, received, answers.next(), bridge), true);
        return unified ? null : machine.fail();
      }
    } catch (PrologException e) {
      throw Errors.in(predicate, e);
    }
    machine.goals = at.part(goal, at.rest);
    Iterator<Way> ways =
        Choice.ways(
            answers,
            answer -> {
              Bridge own = bridge.extended(machine.bindings.now());
              return Choice.branch(head(goal, received, answer, own), Truth.TRUE, at.kind);
            });
    return machine.attempt(guarded(ways, goal), found.hasCharacteristics(Spliterator.SIZED), null);
  }

  /** Turns an error that arises on backtracking into a last way, which throws it from the goal. */
  private Iterator<Way> guarded(Iterator<Way> ways, Struct goal) {
    return new Iterator<>() {
      private Iterator<Way> rest = ways;

      @Override
      public boolean hasNext() {
        try {
          return rest.hasNext();
        } catch (InputException e) {
          PrologException error = e instanceof PrologException thrown ? thrown : Errors.input(e);
          Term rethrow = Struct.of("throw", machine.bindings.scope().send(error.ball()));
          rest = Stream.of(Choice.branch(goal, rethrow, Kind.GOAL)).iterator();
          return true;
        }
      }

      @Override
      public Way next() {
        return rest.next();
      }
    };
  }

  /** Returns an answer as a head for tuProlog, reusing the goal's arguments that it left alone. */
  @SuppressWarnings("ReferenceEquality") // Comparing large arguments would cost their size.
  private static Struct head(
      Struct goal, kindred.term.Term received, kindred.term.Term answer, Bridge bridge) {
    List<Term> args = new ArrayList<>(goal.getArgs());
    for (int i = 0; i < args.size(); i++) {
      if (answer.arg(i) != received.arg(i)) {
        args.set(i, bridge.send(answer.arg(i)));
      }
    }
    return Struct.of(goal.getFunctor(), args);
  }
}
