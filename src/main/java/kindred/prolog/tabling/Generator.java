package kindred.prolog.tabling;

import java.util.Arrays;
import java.util.Objects;
import kindred.prolog.PrologException;
import kindred.prolog.engine.Choice;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.store.DefinedPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The choice point of the call that fills a table. Failure comes back here once the clauses have
 * run. If they depend on no older incomplete table, this call leads its component: it resumes the
 * suspended calls until none has work, and all the tables since its own are complete.
 */
final class Generator extends Choice {
  /** Adds the values in the bottom frame of a tabled clause to its table, and fails. */
  private static final Instruction ADD_ANSWER =
      new Instruction() {
        @Override
        public Instruction execute(Machine machine) {
          TableScheduler evaluation = machine.evaluation;
          Table table = Objects.requireNonNull(evaluation.current);
          if (table.add(machine.frame.slots[0], machine)) {
            for (int i = 0; i < table.waiting.size(); i++) {
              evaluation.schedule(table.waiting.get(i));
            }
          }
          Generator innermost = Objects.requireNonNull(evaluation.generator);
          if (table.call.size() == 0 && innermost.table == table && innermost.resolving) {
            machine.cutTo(innermost.height()); // A ground call can have no other answer.
          }
          return FAIL;
        }
      };

  private final Table table;
  private final Cell tuple;
  private final Instruction next;
  private final TableScheduler evaluation;
  private final @Nullable Generator outer;
  private final @Nullable Table caller;
  private final int firstTask;
  private int nextTask;
  private int oldest;
  private boolean resolving = true;
  private @Nullable Suspension resumed;

  Generator(Table table, Cell tuple, Instruction next, Frame frame, TableScheduler evaluation) {
    super(frame, true);
    this.table = table;
    this.tuple = tuple;
    this.next = next;
    this.evaluation = evaluation;
    this.outer = evaluation.generator;
    this.caller = evaluation.current;
    this.firstTask = evaluation.agenda.size();
    this.nextTask = firstTask;
    this.oldest = evaluation.stack.size();
  }

  /** Runs the predicate's clauses on a copy of the call. */
  Instruction start(Machine machine) {
    table.place = oldest;
    table.owner.incomplete++;
    evaluation.stack.add(table);
    evaluation.generator = this;
    evaluation.enter(table);
    machine.push(this);
    DefinedPredicate predicate = table.owner.predicate;
    Cell[] variables = table.call.newSlots();
    Cell[] args =
        Arrays.copyOf(machine.build(table.call.pattern(), variables).args(), predicate.frameSize);
    Cell[] slots = {Compound.of("answer", variables)};
    return machine.resolve(
        predicate, args, ADD_ANSWER, new Frame(slots, Instruction.FAIL, Frame.ROOT, 0));
  }

  void dependOn(int place) {
    oldest = Math.min(oldest, place);
  }

  @Override
  protected Instruction retry(Machine machine) {
    resolving = false;
    Suspension task = nextTask();
    if (task != null) {
      evaluation.enter(task.owner);
      return task.resume(machine);
    }
    machine.pop();
    if (oldest == table.place) {
      finish(true);
      evaluation.agenda.subList(firstTask, evaluation.agenda.size()).clear();
    }
    leave();
    return table.consume(machine, tuple, next, frame);
  }

  /** Returns a suspended call that has an answer to take, as long as this call is a leader. */
  private @Nullable Suspension nextTask() {
    while (resumed == null || !resumed.hasWork()) {
      if (resumed != null) {
        resumed.scheduled = false;
        resumed = null;
      }
      if (oldest < table.place || nextTask == evaluation.agenda.size()) {
        return null;
      }
      resumed = evaluation.agenda.get(nextTask++);
    }
    return resumed;
  }

  @Override
  protected void discard(Machine machine, @Nullable PrologException cause) {
    finish(false);
    leave();
    if (outer == null) {
      evaluation.agenda.clear();
    }
  }

  private void finish(boolean completed) {
    for (int i = evaluation.stack.size() - 1; i >= table.place; i--) {
      evaluation.stack.remove(i).finish(completed);
    }
  }

  private void leave() {
    evaluation.generator = outer;
    evaluation.enter(caller);
    if (outer != null && !table.abandoned) {
      outer.dependOn(oldest);
    }
  }
}
