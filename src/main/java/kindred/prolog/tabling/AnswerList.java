package kindred.prolog.tabling;

import java.util.Arrays;
import java.util.Objects;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Template;
import kindred.prolog.store.ClauseList;
import org.jspecify.annotations.Nullable;

/** The answers of one table, as patterns, in the order of their finding and without variants. */
final class AnswerList {
  private @Nullable Cell[] patterns = new Cell[1];

  /** An open hash table of places in the list, each plus one. It is made once the list is long. */
  private int @Nullable [] places;

  private int size;
  private int mostVariables;

  int size() {
    return size;
  }

  /** Returns an answer, or null if a better has replaced it. */
  @Nullable Cell get(int place) {
    return patterns[place];
  }

  /** Unifies an answer with the variables of a call. */
  boolean unify(int place, Cell tuple, Machine machine) {
    Cell pattern = patterns[place];
    return pattern != null && machine.match(pattern, tuple, newSlots());
  }

  Cell[] newSlots() {
    return mostVariables == 0 ? Cell.NONE : new Cell[mostVariables];
  }

  /** Adds an answer unless it is a variant of an earlier one, and tells whether it was added. */
  boolean addIfNew(Template answer) {
    Cell pattern = answer.pattern();
    if (size < ClauseList.FEW) {
      for (int i = 0; i < size; i++) {
        if (isAt(i, pattern)) {
          return false;
        }
      }
    } else {
      int[] table = places == null || 2 * size >= places.length ? rehash() : places;
      int at = first(pattern, table);
      for (; table[at] != 0; at = (at + 1) & (table.length - 1)) {
        if (isAt(table[at] - 1, pattern)) {
          return false;
        }
      }
      table[at] = size + 1;
    }
    add(answer);
    return true;
  }

  private boolean isAt(int place, Cell pattern) {
    Cell known = Objects.requireNonNull(patterns[place]);
    return Template.hash(known) == Template.hash(pattern) && CellOrder.compare(known, pattern) == 0;
  }

  private static int first(Cell pattern, int[] table) {
    return (Template.hash(pattern) * 0x9E3779B1)
        >>> (Integer.numberOfLeadingZeros(table.length) + 1);
  }

  private int[] rehash() {
    int[] table = new int[8 * Integer.highestOneBit(size)];
    for (int i = 0; i < size; i++) {
      int at = first(Objects.requireNonNull(patterns[i]), table);
      while (table[at] != 0) {
        at = (at + 1) & (table.length - 1);
      }
      table[at] = i + 1;
    }
    places = table;
    return table;
  }

  /** Adds an answer that is known to be new. */
  void add(Template answer) {
    if (size == patterns.length) {
      patterns = Arrays.copyOf(patterns, 2 * size);
    }
    patterns[size++] = answer.pattern();
    mostVariables = Math.max(mostVariables, answer.size());
  }

  void remove(int place) {
    patterns[place] = null;
  }

  /** Drops what only adding needs, and the gaps that removed answers have left. */
  void seal() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (patterns[i] != null) {
        patterns[kept++] = patterns[i];
      }
    }
    size = kept;
    places = null;
  }
}
