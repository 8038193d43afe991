package kindred.prolog.engine;

import kindred.prolog.PrologException;
import kindred.prolog.builtins.Check;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.text.Modules;
import org.jspecify.annotations.Nullable;

/** The choice point that runs a cleanup goal once the guarded goal can give no more answers. */
public final class Cleanup extends Choice {
  private final Cell catcher;
  private final Cell cleanup;

  private Cleanup(Cell catcher, Cell cleanup, Frame frame) {
    super(frame, true);
    this.catcher = catcher;
    this.cleanup = cleanup;
  }

  /** Calls {@code setup_call_catcher_cleanup(Setup, Goal, Catcher, Cleanup)}. */
  public static Instruction call(Machine machine, Cell[] args, Instruction next) {
    if (!machine.once(args[0])) {
      return Instruction.FAIL;
    }
    Check.callable(Check.unqualified(args[3]));
    Cleanup guard = new Cleanup(args[2], args[3], machine.frame);
    machine.push(guard);
    return machine.solve(args[1], Modules.USER, ControlInstructions.then(guard::leave, next));
  }

  private void leave(Machine machine) {
    if (machine.choice() == this) {
      machine.pop();
      run(new Symbol("exit"), machine);
    }
  }

  @Override
  protected Instruction retry(Machine machine) {
    machine.pop();
    run(new Symbol("fail"), machine);
    return Instruction.FAIL;
  }

  @Override
  protected void discard(Machine machine, @Nullable PrologException cause) {
    if (cause == null) {
      run(new Symbol("!"), machine);
      return;
    }
    machine.undoTo(this);
    try {
      run(new Compound("exception", Scope.template(cause.ball()).instantiate(machine)), machine);
    } catch (PrologException later) {
      // The error that is on its way out takes precedence.
    }
  }

  private void run(Cell reason, Machine machine) {
    machine.once(new Compound(",", new Compound("=", catcher, reason), cleanup));
  }
}
