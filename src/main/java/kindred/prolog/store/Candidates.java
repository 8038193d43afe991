package kindred.prolog.store;

import java.util.Iterator;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;

/** The visible clauses that may match a head, as they were when the search began. */
public final class Candidates implements Iterator<Entry> {
  private final Machine machine;
  private final Entry[] entries;
  private final Cell[] args;
  private final int end;
  private final int key;
  private final long time;
  private int at;

  /** Starts a search among the clauses that a machine sees. */
  public Candidates(DefinedPredicate definition, Cell head, Machine machine) {
    this.machine = machine;
    args = head.args();
    ClauseList list = definition.candidates(args);
    entries = list.entries();
    end = list.end();
    key = Entry.keyOf(args, args.length);
    time = definition.time();
    at = machine.candidate(entries, list.start(), end, key, time, args);
  }

  @Override
  public boolean hasNext() {
    return at < end;
  }

  @Override
  public Entry next() {
    Entry entry = entries[at];
    at = machine.candidate(entries, at + 1, end, key, time, args);
    return entry;
  }
}
