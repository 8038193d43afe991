package kindred.prolog.tabling;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kindred.prolog.Errors;
import kindred.prolog.engine.Choice;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.term.Atom;
import kindred.term.Struct;
import org.jspecify.annotations.Nullable;

/** The tables of a session that are being filled, and the suspended calls that have work to do. */
public final class TableScheduler {
  /** The tables of the predicate whose clause is running, or null if that is not tabled. */
  public @Nullable Tables reader;

  /** The incomplete tables, oldest first. */
  final List<Table> stack = new ArrayList<>();

  /** The suspended calls that have answers to take, in the order in which they came to. */
  final List<Suspension> agenda = new ArrayList<>();

  /** The innermost call that is filling its table. */
  @Nullable Generator generator;

  /** The table to which the running clause adds its answers. */
  @Nullable Table current;

  /** Tells whether a choice point is that of the innermost call that is filling its table. */
  public boolean isGenerator(Choice choice) {
    return choice == generator;
  }

  void enter(@Nullable Table table) {
    current = table;
    reader = table == null ? null : table.owner;
  }

  /** Keeps the rest of the running clause, to be run with each answer of an incomplete table. */
  void suspend(Table table, Cell tuple, Instruction next, Frame frame, Machine machine) {
    for (Choice at = machine.choice(); at != generator; at = at.previous()) {
      if (at.needsAllAnswers()) {
        throw Errors.error(
            Struct.of(
                "permission_error",
                new Atom("negate"),
                new Atom("incomplete_table"),
                Errors.indicator(table.owner.predicate.indicator)));
      }
    }
    Objects.requireNonNull(generator).dependOn(table.place);
    Suspension suspension =
        new Suspension(table, Objects.requireNonNull(current), tuple, next, frame, machine);
    table.waiting.add(suspension);
    schedule(suspension);
  }

  void schedule(Suspension suspension) {
    if (!suspension.scheduled && suspension.hasWork()) {
      suspension.scheduled = true;
      agenda.add(suspension);
    }
  }
}
