package kindred.prolog.store;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Slot;
import kindred.prolog.heap.Template;
import org.jspecify.annotations.Nullable;

/**
 * Clauses by the hash of one part of their heads. A clause that has a variable there is in every
 * bucket, so an index with many such clauses gives up.
 */
final class Index {
  /** How many arguments of one compound can be indexed. */
  static final int WIDEST = 255;

  private static final int BITS = 8;

  /** The argument numbers that lead to the part, as digits. */
  final int path;

  /** Whether the hash is of the whole part, rather than of its name and arity. */
  final boolean whole;

  final @Nullable Index next;
  private final ClauseList open = new ClauseList();
  private final Int2ObjectMap<ClauseList> buckets = new Int2ObjectOpenHashMap<>();
  private int clauses;
  private long copies;
  private boolean abandoned;

  Index(int path, boolean whole, @Nullable Index next, int expected) {
    this.path = path;
    this.whole = whole;
    this.next = next;
    this.clauses = expected;
  }

  static int path(int parent, int argument) {
    return (parent << BITS) + argument + 1;
  }

  boolean isSelective() {
    return !abandoned && buckets.size() > open.size();
  }

  /** Returns the clauses that may have a key, or all if this index has given up. */
  ClauseList lookUp(int key, ClauseList all) {
    ClauseList bucket = abandoned ? all : buckets.get(key);
    return bucket == null ? open : bucket;
  }

  void add(Entry entry, boolean first) {
    if (abandoned) {
      return;
    }
    Cell part = part(entry.clause.head, path);
    int key =
        whole && part instanceof Compound compound
            ? (compound.isFrozen() ? Template.hash(compound) : 0)
            : part.key();
    if (key != 0) {
      bucket(key).add(entry, first);
    } else {
      open.add(entry, first);
      copies += buckets.size();
      buckets.values().forEach(bucket -> bucket.add(entry, first));
    }
    abandoned = copies > 4096 + 16L * ++clauses;
  }

  /** Returns the part of a head that a path leads to, or a variable if the way is not there. */
  private static Cell part(Cell head, int path) {
    if (path == 0) {
      return head;
    }
    Cell parent = part(head, path >>> BITS);
    int argument = (path & ((1 << BITS) - 1)) - 1;
    return argument < parent.arity() ? parent.arg(argument) : new Slot(0, true);
  }

  private ClauseList bucket(int key) {
    ClauseList bucket = buckets.get(key);
    if (bucket == null) {
      bucket = open.size() == 0 ? new ClauseList() : new ClauseList(open);
      copies += open.size();
      buckets.put(key, bucket);
    }
    return bucket;
  }
}
