package kindred.prolog.engine;

import kindred.prolog.PrologException;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Heap;
import kindred.prolog.heap.Scope;
import kindred.prolog.text.Modules;
import org.jspecify.annotations.Nullable;

/** The choice point of {@code catch/3}. It takes errors only while its goal is running. */
public final class Catch extends Choice implements Heap.Undo {
  private final Cell catcher;
  private final Cell recovery;
  private final Instruction next;
  private boolean active = true;
  private boolean removed;

  private Catch(Cell catcher, Cell recovery, Instruction next, Frame frame) {
    super(frame, true);
    this.catcher = catcher;
    this.recovery = recovery;
    this.next = next;
  }

  /** Calls {@code catch(Goal, Catcher, Recovery)}. */
  public static Instruction call(Machine machine, Cell[] args, Instruction next) {
    Catch handler = new Catch(args[1], args[2], next, machine.frame);
    machine.push(handler);
    return machine.solve(args[0], Modules.USER, ControlInstructions.then(handler::leave, next));
  }

  private void leave(Machine machine) {
    if (machine.choice() == this) {
      machine.pop();
    } else {
      active = false;
      machine.onBacktracking(this);
    }
  }

  boolean isActive() {
    return active;
  }

  /** Unifies the catcher with an error, or else leaves it as it was. */
  boolean catches(PrologException error, Machine machine) {
    Cell ball = Scope.template(error.ball()).instantiate(machine);
    return machine.unifier(catcher, ball) != null && machine.unify(catcher, ball);
  }

  Instruction recovery() {
    return ControlInstructions.calling(recovery, next);
  }

  @Override
  protected Instruction retry(Machine machine) {
    machine.pop();
    return Instruction.FAIL;
  }

  @Override
  protected void discard(Machine machine, @Nullable PrologException cause) {
    removed = true;
  }

  @Override
  public void undo() {
    active = true;
  }

  @Override
  public boolean matters() {
    return !removed;
  }
}
