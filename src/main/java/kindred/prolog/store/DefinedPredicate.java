package kindred.prolog.store;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Procedure;
import kindred.prolog.heap.Cell;
import kindred.prolog.tabling.Readers;
import kindred.term.Indicator;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** A predicate that is defined by clauses, in one session. */
public final class DefinedPredicate extends Procedure {
  /** The tables that have called this predicate since it last changed. */
  public final Readers readers = new Readers();

  /** Whether this is a predicate of the standard library. */
  public final boolean library;

  boolean dynamic;
  boolean tabled;
  @Nullable Term modes;
  private ClauseList all = new ClauseList();
  private long time;
  private int live;

  DefinedPredicate(Indicator indicator, List<StoredClause> clauses, boolean library) {
    super(indicator);
    this.library = library;
    for (StoredClause clause : clauses) {
      all.add(new Entry(clause), false);
    }
    live = clauses.size();
  }

  @Override
  public Instruction call(Machine machine, Cell[] args, Instruction next, Frame frame) {
    return tabled
        ? machine.view.tables(this).call(machine, args, next, frame)
        : machine.resolve(this, args, next, frame);
  }

  /** Returns a list that holds at least the clauses that match a call. */
  public ClauseList candidates(Cell[] args) {
    return all.size() > ClauseList.FEW ? all.narrow(args, arity, 0, 1) : all;
  }

  /** Returns the time by which a call tells the clauses that were erased before it began. */
  public long time() {
    return time;
  }

  /** Returns the clauses that have not been erased, in order. */
  public List<Entry> entries() {
    return all.live();
  }

  /** Tells whether some clause that has not been erased passes a test. */
  public boolean anyEntry(Predicate<Entry> test) {
    return Arrays.stream(all.entries(), all.start(), all.end())
        .anyMatch(entry -> !entry.isErased() && test.test(entry));
  }

  /** Tells whether the predicate was declared dynamic, or made by asserting. */
  public boolean isDynamic() {
    return dynamic;
  }

  /** Tells whether the predicate is tabled. */
  public boolean isTabled() {
    return tabled;
  }

  /** Returns the head that gives the modes of a table, such as {@code cost(_, min)}, if any. */
  public Optional<Term> modes() {
    return Optional.ofNullable(modes);
  }

  void add(StoredClause clause, boolean first) {
    all.add(new Entry(clause), first);
    live++;
  }

  boolean erase(Entry entry) {
    if (entry.isErased()) {
      return false;
    }
    entry.erasedAt = ++time;
    if (--live < all.size() / 2 - ClauseList.FEW) {
      replace(entries());
    }
    return true;
  }

  void replace(List<Entry> entries) {
    all = new ClauseList();
    entries.forEach(entry -> all.add(entry, false));
    live = entries.size();
  }
}
