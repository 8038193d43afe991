package kindred.learner.model;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.Consumer;

/**
 * Spares the search for clauses where it has not paid. A change is never the seed twice in vain,
 * and a predicate that has had many searches gets them ever more rarely.
 */
final class Effort {
  private static final int FREE_SEARCHES = 24;

  private final LongSet failed = new LongOpenHashSet();
  private final Int2IntMap searches = new Int2IntOpenHashMap();
  private final Int2IntMap lastSearch = new Int2IntOpenHashMap();
  private final Consumer<Limit> limits;
  private int revisions;

  /** Takes who is to hear that a search was left out. */
  Effort(Consumer<Limit> limits) {
    this.limits = limits;
  }

  void beginRevision() {
    revisions++;
  }

  boolean allows(int transition, int fact, int predicate) {
    int pause = Math.max(0, searches.get(predicate) - FREE_SEARCHES) / 8;
    int since = revisions - lastSearch.get(predicate);
    boolean isPaused = since > 0 && since <= pause;
    if (isPaused) {
      limits.accept(Limit.CLAUSE_SEARCH);
    }
    return !isPaused && !failed.contains(((long) transition << 32) | fact);
  }

  void spend(int transition, int fact, int predicate, boolean succeeded) {
    searches.mergeInt(predicate, 1, Integer::sum);
    lastSearch.put(predicate, revisions);
    if (!succeeded) {
      failed.add(((long) transition << 32) | fact);
    }
  }
}
