package kindred.datalog;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The facts of a state as relations, each built when it is first asked for. */
public final class FactIndex {
  /** A relation with more rows than this is searched through a hash table. */
  private static final int MOST_SCANNED = 24;

  private final TermTable table;
  private final State state;
  private final RowCache byFunctor = new RowCache();
  private final RowCache derived = new RowCache();
  private int @Nullable [][] all;
  private @Nullable Long2ObjectMap<int[][]> byArgument;

  /** Indexes a state. */
  public FactIndex(TermTable table, State state) {
    this.table = table;
    this.state = state;
  }

  /** Returns the numbers of the terms. */
  public TermTable table() {
    return table;
  }

  /** Returns the state. */
  public State state() {
    return state;
  }

  /** Returns the rows of the derived relations that depend on this state alone. */
  RowCache derived() {
    return derived;
  }

  /** Returns a row for each fact, which holds the whole fact. */
  int[][] all() {
    if (all == null) {
      all = new int[state.facts().length][];
      Arrays.setAll(all, i -> table.singleton(state.facts()[i]));
    }
    return all;
  }

  /** Returns the arguments of the facts with a functor, leaving out some that miss a pattern. */
  int[][] rows(int functor, int[] pattern) {
    if (state.facts().length > MOST_SCANNED && isComplete(pattern)) {
      int fact = table.find(functor, pattern, 0);
      return state.contains(fact) ? new int[][] {table.argumentsOf(fact)} : Relation.EMPTY;
    }
    int[][] rows = byFunctor.get(functor);
    if (rows == null) {
      rows = gather(functor);
      byFunctor.put(functor, rows);
    }
    for (int i = 0; rows.length > MOST_SCANNED && i < pattern.length; i++) {
      if (pattern[i] != TermTable.NONE) {
        return having(functor, rows, i, pattern[i]);
      }
    }
    return rows;
  }

  private static boolean isComplete(int[] pattern) {
    for (int value : pattern) {
      if (value == TermTable.NONE) {
        return false;
      }
    }
    return true;
  }

  private int[][] gather(int functor) {
    int[][] rows = new int[state.facts().length][];
    int count = 0;
    for (int fact : state.facts()) {
      if (table.functorOf(fact) == functor) {
        rows[count++] = table.argumentsOf(fact);
      }
    }
    return Arrays.copyOf(rows, count);
  }

  private int[][] having(int functor, int[][] rows, int column, int value) {
    if (byArgument == null) {
      byArgument = new Long2ObjectOpenHashMap<>();
    }
    long key = ((long) functor << 40) | ((long) column << 32) | value;
    int[][] found = byArgument.get(key);
    if (found == null) {
      int[][] matching = new int[rows.length][];
      int count = 0;
      for (int[] row : rows) {
        if (row[column] == value) {
          matching[count++] = row;
        }
      }
      found = Arrays.copyOf(matching, count);
      byArgument.put(key, found);
    }
    return found;
  }
}
