package kindred.prolog.tabling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Template;
import kindred.prolog.store.DefinedPredicate;
import kindred.term.Term;

/** The tables of one predicate, by the variant of their calls. */
public final class Tables {
  final DefinedPredicate predicate;
  final Map<Template, Table> byCall = new HashMap<>();
  int incomplete;
  private boolean stale;

  /** Starts with no table. */
  public Tables(DefinedPredicate predicate) {
    this.predicate = predicate;
  }

  void invalidate() {
    stale = true;
    predicate.readers.invalidate();
  }

  /** Calls the predicate: takes a table's answers, waits for them, or starts to fill a table. */
  public Instruction call(Machine machine, Cell[] args, Instruction next, Frame frame) {
    predicate.readers.note(machine.evaluation.reader);
    if (stale && incomplete == 0) {
      byCall.clear();
      stale = false;
    }
    Cell[] general = Arrays.copyOf(args, predicate.arity);
    Term modes = predicate.modes().orElse(null);
    List<Cell> aggregated = modes == null ? List.of() : Aggregation.free(modes, general, machine);
    List<Ref> variables = new ArrayList<>();
    Template call = Template.plain(Compound.of("call", general), variables);
    Cell[] wanted = variables.toArray(new Cell[variables.size()]);
    Aggregation aggregation =
        modes == null ? null : new Aggregation(modes, general, aggregated, wanted);
    Cell tuple = Compound.of("answer", wanted);
    Table table = byCall.get(call);
    machine.frame = frame;
    if (table != null) {
      return table.consume(machine, tuple, next, frame);
    }
    table = new Table(this, call, aggregation);
    byCall.put(call, table);
    return new Generator(table, tuple, next, frame, machine.evaluation).start(machine);
  }
}
