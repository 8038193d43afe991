package kindred.rules;

import java.util.Arrays;
import kindred.rules.Value.Compound;
import org.jspecify.annotations.Nullable;

/**
 * A set of facts or answers in order of arrival, indexed on demand for each mode in which it is
 * called. Once nothing more is added, threads may share it.
 */
final class Relation {
  /** Up to this many rows, a scan beats an index. */
  private static final int SMALL = 8;

  private static final Index[] NO_INDEXES = {};

  private record Index(Mode mode, HashIndex chains) {}

  private Value[] rows = new Value[2];
  private int end;

  private @Nullable HashIndex members;
  private volatile Index[] indexes = NO_INDEXES;

  /** Returns the number of rows. */
  int end() {
    return end;
  }

  /** Returns a row. */
  Value row(int index) {
    return rows[index];
  }

  /** Adds a ground or frozen row, and tells whether it is new. */
  boolean add(Value row) {
    if (find(row) != HashIndex.END) {
      return false;
    }
    if (end == rows.length) {
      resize();
    }
    if (members != null) {
      members.append(row.hash, end);
    }
    for (Index index : indexes) {
      index.chains.append(index.mode.key((Compound) row), end);
    }
    rows[end++] = row;
    return true;
  }

  private int find(Value wanted) {
    HashIndex chains = members;
    int index = chains != null ? chains.first(wanted.hash) : end - 1;
    for (; index != HashIndex.END; index = chains != null ? chains.next(index) : index - 1) {
      Value row = rows[index];
      if (row.hash == wanted.hash && Value.same(row, wanted)) {
        break;
      }
    }
    return index;
  }

  /** Makes room for at least as many rows again. */
  private void resize() {
    rows = Arrays.copyOf(rows, Math.max(SMALL, 2 * end));
    members = rows.length > SMALL ? new HashIndex(rows.length) : null;
    indexes = NO_INDEXES;
    for (int i = 0; members != null && i < end; i++) {
      members.append(rows[i].hash, i);
    }
  }

  /** Runs a step for each ground row that matches a goal, until the step asks to stop. */
  boolean lookUp(Value goal, Value[] frame, int filled, Step next, Machine machine) {
    Value called = goal instanceof Value.Slot slot ? frame[slot.index] : goal;
    if (end <= SMALL || !(called instanceof Compound compound)) {
      return scan(goal, frame, next, machine);
    }
    Mode mode = Mode.of(compound, frame, filled);
    if (mode.knowsNothing()) {
      return scan(goal, frame, next, machine);
    }
    HashIndex chains = index(mode);
    for (int i = chains.first(mode.key(compound, frame, filled));
        i != HashIndex.END;
        i = chains.next(i)) {
      if (offer(i, goal, frame, next, machine)) {
        return true;
      }
    }
    return false;
  }

  /** Runs a step for each row that matches a goal, without an index. */
  boolean scan(Value goal, Value[] frame, Step next, Machine machine) {
    for (int i = 0; i < end; i++) {
      if (offer(i, goal, frame, next, machine)) {
        return true;
      }
    }
    return false;
  }

  /** Runs a step if one row matches a goal, and tells whether the step asked to stop. */
  boolean offer(int index, Value goal, Value[] frame, Step next, Machine machine) {
    Value row = rows[index];
    Bindings bindings = machine.bindings;
    int mark = bindings.mark();
    machine.tick();
    if (bindings.match(goal, frame, Bindings.thaw(row)) && next.run(frame, machine)) {
      return true;
    }
    bindings.undo(mark);
    return false;
  }

  /** Finds or builds an index. A race between threads at worst builds one twice. */
  private HashIndex index(Mode mode) {
    Index[] known = indexes;
    for (Index index : known) {
      if (index.mode.isSameAs(mode)) {
        return index.chains;
      }
    }
    HashIndex chains = new HashIndex(rows.length);
    for (int i = 0; i < end; i++) {
      if (rows[i] instanceof Compound row) {
        chains.append(mode.key(row), i);
      }
    }
    Index[] extended = Arrays.copyOf(known, known.length + 1);
    extended[known.length] = new Index(mode, chains);
    indexes = extended;
    return chains;
  }
}
