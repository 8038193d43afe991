package kindred.prolog;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of one predicate, in order. Any argument is indexed once a goal binds it, and a goal
 * sees the clauses as they were when it was called: Prolog's logical update view.
 */
final class Procedure {
  /** A clause in its place. */
  static final class Entry {
    final Clause clause;
    private final long rank;
    private long erasedAt = Long.MAX_VALUE;

    private Entry(Clause clause, long rank) {
      this.clause = clause;
      this.rank = rank;
    }
  }

  private static final int FEW = 8;
  private static final int WHOLE_HEAD = -1;
  private static final int COMPARED_DEPTH = 3;

  private final Map<Integer, Index> indexes = new HashMap<>();
  private Chain all = new Chain();
  private long clock;
  private int live;
  private boolean hidden;

  Procedure(List<Clause> clauses) {
    clauses.forEach(clause -> add(clause, false));
  }

  /** Keeps calls away from these clauses, which a data file stated of a predicate that is fixed. */
  void hide() {
    hidden = true;
  }

  boolean isHidden() {
    return hidden;
  }

  void add(Clause clause, boolean first) {
    Entry entry = new Entry(clause, first ? - ++clock : ++clock);
    all.add(entry, first);
    for (Index index : indexes.values()) {
      index.add(entry, first);
    }
    live++;
  }

  /** Erases an entry, and tells whether it was still there. */
  boolean erase(Entry entry) {
    if (entry.erasedAt != Long.MAX_VALUE) {
      return false;
    }
    entry.erasedAt = ++clock;
    if (--live < all.size() / 2 - FEW) {
      Chain kept = new Chain();
      entries().forEach(each -> kept.add(each, false));
      all = kept;
      indexes.clear();
    }
    return true;
  }

  List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(live);
    new Scan(all, clock, clause -> true).forEachRemaining(entries::add);
    return entries;
  }

  /** Returns the visible entries whose heads may unify with a goal. */
  Iterator<Entry> candidates(Term goal, Predicate<Clause> visible) {
    Chain best = all;
    if (goal.isGround() && all.size() > FEW) {
      best = index(WHOLE_HEAD).lookUp(goal);
    }
    for (int i = 0; i < goal.arity() && best.size() > FEW && !goal.isGround(); i++) {
      Chain chain = goal.arg(i).isGround() ? index(i).lookUp(goal.arg(i)) : all;
      best = chain.size() < best.size() ? chain : best;
    }
    return scan(best, goal, visible);
  }

  /** Does the same with no index, and so changes nothing. */
  Iterator<Entry> scan(Term goal, Predicate<Clause> visible) {
    return scan(all, goal, visible);
  }

  private Iterator<Entry> scan(Chain chain, Term goal, Predicate<Clause> visible) {
    return new Scan(chain, clock, c -> mayUnify(goal, c.head(), COMPARED_DEPTH) && visible.test(c));
  }

  private Index index(int position) {
    Index index = indexes.get(position);
    if (index == null) {
      index = new Index(position);
      for (Entry entry : entries()) {
        index.add(entry, false);
      }
      indexes.put(position, index);
    }
    return index;
  }

  private static boolean mayUnify(Term a, Term b, int depth) {
    if (a instanceof Var || b instanceof Var || depth == 0) {
      return true;
    }
    if (!(a instanceof Struct && b instanceof Struct)) {
      return a.equals(b);
    }
    boolean alike = a.is(b.name(), b.arity());
    for (int i = 0; alike && i < a.arity(); i++) {
      alike = mayUnify(a.arg(i), b.arg(i), depth - 1);
    }
    return alike;
  }

  /** The entries by the value of one argument, and apart from them those where it is not ground. */
  private static final class Index {
    private final int position;
    private final Map<Term, Chain> byValue = new HashMap<>();
    private final Chain open = new Chain();

    Index(int position) {
      this.position = position;
    }

    void add(Entry entry, boolean first) {
      Term key = position == WHOLE_HEAD ? entry.clause.head() : entry.clause.head().arg(position);
      (key.isGround() ? byValue.computeIfAbsent(key, unused -> new Chain()) : open)
          .add(entry, first);
    }

    Chain lookUp(Term value) {
      Chain exact = byValue.get(value);
      if (exact == null || open.size() == 0) {
        return exact == null ? open : exact;
      }
      List<Entry> both = new ArrayList<>(exact.list());
      both.addAll(open.list());
      both.sort(Comparator.comparingLong(entry -> entry.rank));
      Chain merged = new Chain();
      both.forEach(entry -> merged.add(entry, false));
      return merged;
    }
  }

  /** A sequence that grows at both ends and never overwrites a slot, so scans need no copy. */
  private static final class Chain {
    private Entry[] slots = new Entry[1];
    private int start;
    private int end;
    private int firstLive;

    int size() {
      return end - start;
    }

    List<Entry> list() {
      return Arrays.asList(slots).subList(start, end);
    }

    void add(Entry entry, boolean first) {
      if (first ? start == 0 : end == slots.length) {
        int shift = first ? size() + 1 : 0;
        Entry[] grown = new Entry[slots.length + size() + 1];
        System.arraycopy(slots, start, grown, start + shift, size());
        slots = grown;
        start += shift;
        end += shift;
      }
      slots[first ? --start : end++] = entry;
      firstLive = first ? start : firstLive;
    }

    /** Returns the first slot that is not erased, which keeps a queue of clauses linear. */
    int firstLive() {
      while (firstLive < end && slots[firstLive].erasedAt != Long.MAX_VALUE) {
        firstLive++;
      }
      return firstLive;
    }
  }

  /** The wanted entries of a chain, as they were at one time. */
  private static final class Scan implements Iterator<Entry> {
    private final Entry[] slots;
    private final int end;
    private final long time;
    private final Predicate<Clause> wanted;
    private int at;
    private @Nullable Entry found;

    Scan(Chain chain, long time, Predicate<Clause> wanted) {
      this.slots = chain.slots;
      this.at = chain.firstLive();
      this.end = chain.end;
      this.time = time;
      this.wanted = wanted;
    }

    @Override
    public boolean hasNext() {
      while (found == null && at < end) {
        Entry entry = slots[at++];
        found = entry.erasedAt > time && wanted.test(entry.clause) ? entry : null;
      }
      return found != null;
    }

    @Override
    public Entry next() {
      Entry entry = hasNext() ? found : null;
      if (entry == null) {
        throw new NoSuchElementException();
      }
      found = null;
      return entry;
    }
  }
}
