package kindred.prolog.classic;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.prolog.Errors;
import kindred.prolog.Library;
import kindred.prolog.PrologException;
import kindred.prolog.engine.Foreign;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Procedure;
import kindred.prolog.engine.View;
import kindred.prolog.heap.Cell;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.text.Variables;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Var;

/** Stands in for a session's predicates, so that tuProlog's own state machine resolves them. */
public final class ClassicSolver implements UnaryOperator<Procedure> {
  /** The built-in predicates whose effect cannot cross to tuProlog's immutable terms. */
  private static final Set<String> IN_PLACE = Set.of("put_attr", "setarg", "b_setval");

  private final Map<View, LinearTabling> tables = new HashMap<>();

  @Override
  public Procedure apply(Procedure procedure) {
    boolean own = procedure instanceof DefinedPredicate definition && !definition.library;
    if (!own && !IN_PLACE.contains(procedure.indicator.name())) {
      return procedure;
    }
    return new Procedure(procedure.indicator) {
      @Override
      public Instruction call(Machine machine, Cell[] args, Instruction next, Frame frame) {
        if (!own) {
          throw unsupported(indicator.toString());
        }
        Library.Relation relation =
            (goal, prolog) -> stream(new Resolution(ClassicSolver.this, machine.view, goal));
        return new Foreign(indicator, relation).call(machine, args, next, frame);
      }
    }.withMetaArgumentsOf(procedure);
  }

  static PrologException unsupported(String what) {
    return Errors.unsupported("on tuProlog's own solver, " + what);
  }

  /** Returns the answers to a goal of a tabled predicate. */
  Stream<Term> tabled(View view, DefinedPredicate predicate, Term goal) {
    if (predicate.modes().isPresent()) {
      throw unsupported("a table with modes");
    }
    LinearTabling tabling =
        tables.computeIfAbsent(
            view,
            unused ->
                new LinearTabling(
                    each ->
                        stream(new Resolution(this, view, Struct.of(Calls.RESOLVE, each)))
                            .iterator()));
    tabling.forgetUnless(view.database.version());
    return tabling.answers(goal).map(answer -> fresh(answer, view));
  }

  /** Returns a copy of a term that shares no variable with any other. */
  static Term fresh(Term term, View view) {
    Map<Var, Term> names = new HashMap<>();
    return Variables.mapVariables(
        term, old -> names.computeIfAbsent(old, v -> new Var(view.database.session.newName())));
  }

  /**
   * Returns a goal's answers. If the first leaves no choice, the stream says that it is the last.
   */
  private static Stream<Term> stream(Resolution resolution) {
    Term first = resolution.nextAnswer();
    return first == null || !resolution.hasChoices()
        ? Stream.ofNullable(first)
        : Stream.iterate(first, Objects::nonNull, unused -> resolution.nextAnswer());
  }
}
