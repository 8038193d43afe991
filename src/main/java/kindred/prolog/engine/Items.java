package kindred.prolog.engine;

import java.util.Iterator;
import java.util.function.Predicate;

/** The items that a predicate in Java has yet to try. */
final class Items<T> extends Choice {
  private final Iterator<T> items;
  private final boolean eager;
  private final Predicate<T> test;
  private final Instruction next;

  Items(Iterator<T> items, boolean eager, Predicate<T> test, Instruction next, Frame frame) {
    super(frame);
    this.items = items;
    this.eager = eager;
    this.test = test;
    this.next = next;
  }

  @Override
  protected Instruction retry(Machine machine) {
    machine.countRedo();
    return tryNext(machine);
  }

  Instruction tryNext(Machine machine) {
    if (!items.hasNext()) {
      machine.pop();
      return Instruction.FAIL;
    }
    T item = items.next();
    if (eager && !items.hasNext()) {
      machine.pop();
    }
    return test.test(item) ? next : Instruction.FAIL;
  }
}
