package kindred.prolog.tabling;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.ObjectOpenCustomHashSet;
import java.util.Arrays;
import java.util.Set;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Template;
import kindred.prolog.store.ClauseList;
import org.jspecify.annotations.Nullable;

/** The answers of one table, as patterns, in the order of their finding and without variants. */
final class AnswerList {
  private static final Hash.Strategy<Cell> VARIANTS =
      new Hash.Strategy<>() {
        @Override
        public int hashCode(Cell pattern) {
          return Template.hash(pattern);
        }

        @Override
        public boolean equals(@Nullable Cell a, @Nullable Cell b) {
          if (a == null || b == null) {
            return a == null && b == null;
          }
          return hashCode(a) == hashCode(b) && CellOrder.compare(a, b) == 0;
        }
      };

  private @Nullable Cell[] patterns = new Cell[1];

  /** The same patterns, for look-up. It is made once the list is long. */
  private @Nullable Set<Cell> known;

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
        if (VARIANTS.equals(patterns[i], pattern)) {
          return false;
        }
      }
    } else if (!known().add(pattern)) {
      return false;
    }
    add(answer);
    return true;
  }

  private Set<Cell> known() {
    if (known == null) {
      known = new ObjectOpenCustomHashSet<>(patterns, 0, size, Hash.FAST_LOAD_FACTOR, VARIANTS);
    }
    return known;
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
    known = null;
  }
}
