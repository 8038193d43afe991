package kindred.prolog.engine;

import kindred.prolog.heap.Cell;
import kindred.prolog.store.DefinedPredicate;
import kindred.prolog.store.Entry;

/** The clauses that a call has yet to try. */
final class RemainingClauses extends Choice {
  private final DefinedPredicate callee;
  private final Entry[] entries;
  private final int at;
  private final int end;
  private final int key;
  private final long time;
  private final Cell[] args;
  private final Instruction next;

  RemainingClauses(
      DefinedPredicate callee,
      Entry[] entries,
      int at,
      int end,
      int key,
      long time,
      Cell[] args,
      Instruction next,
      Frame frame) {
    super(frame);
    this.callee = callee;
    this.entries = entries;
    this.at = at;
    this.end = end;
    this.key = key;
    this.time = time;
    this.args = args;
    this.next = next;
  }

  @Override
  protected Instruction retry(Machine machine) {
    machine.pop();
    return machine.attempt(callee, entries, at, end, key, time, args, next, frame);
  }
}
