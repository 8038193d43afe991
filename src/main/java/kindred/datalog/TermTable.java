package kindred.datalog;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** Gives each ground term a number, so that equal terms are equal ints. For one thread. */
public final class TermTable {
  /** Stands for no term. */
  public static final int NONE = -1;

  private final Object2IntMap<Term> ids = new Object2IntOpenHashMap<>();
  private final Object2IntMap<Indicator> functorIds = new Object2IntOpenHashMap<>();
  private final Long2IntMap compounds = new Long2IntOpenHashMap();
  private final List<Indicator> indicators = new ArrayList<>();
  private final List<Term> terms = new ArrayList<>();
  private final IntArrayList functors = new IntArrayList();
  private long rowsRead;
  private int[][] arguments = new int[256][];
  private int[][] singletons = new int[256][];

  /** Returns the number of a term. */
  public int id(Term term) {
    int known = ids.getOrDefault(term, NONE);
    return known != NONE ? known : add(term);
  }

  /** Returns the numbers of some terms. */
  public int[] ids(Collection<? extends Term> some) {
    return some.stream().mapToInt(this::id).toArray();
  }

  private int add(Term term) {
    int[] args = ids(term.args());
    int id = terms.size();
    if (id == arguments.length) {
      arguments = Arrays.copyOf(arguments, 2 * id);
      singletons = Arrays.copyOf(singletons, 2 * id);
    }
    terms.add(term);
    functors.add(functor(Indicator.of(term)));
    arguments[id] = args;
    singletons[id] = new int[] {id};
    ids.put(term, id);
    compounds.put(hash(functorOf(id), args, 0), id);
    return id;
  }

  /** Returns the term with a number. */
  public Term term(int id) {
    return terms.get(id);
  }

  /** Returns the terms with some numbers. */
  public List<Term> terms(int[] some) {
    return Arrays.stream(some).mapToObj(terms::get).toList();
  }

  /** Returns how many terms have a number. */
  public int size() {
    return terms.size();
  }

  /** Returns the number of a name and arity. Functors are numbered apart from terms. */
  public int functor(Indicator indicator) {
    int known = functorIds.getOrDefault(indicator, NONE);
    if (known == NONE) {
      known = indicators.size();
      functorIds.put(indicator, known);
      indicators.add(indicator);
    }
    return known;
  }

  /** Returns the name and arity with a number. */
  public Indicator indicator(int functor) {
    return indicators.get(functor);
  }

  /** Returns the number of a term's functor. */
  public int functorOf(int id) {
    return functors.getInt(id);
  }

  /** Returns the numbers of a term's arguments, which the caller must not change. */
  public int[] argumentsOf(int id) {
    return arguments[id];
  }

  /**
   * Returns the term with a functor and some arguments, which may be a number if there are none.
   */
  public Term apply(int functor, List<Term> args) {
    int known = args.isEmpty() ? find(functor, new int[0], 0) : NONE;
    return known != NONE ? term(known) : Terms.term(indicator(functor).name(), args);
  }

  /** Returns the row that holds just one term. */
  int[] singleton(int id) {
    return singletons[id];
  }

  /** Returns the number of the compound whose arguments are a row from some column on. */
  int compose(int functor, int[] row, int from) {
    int known = find(functor, row, from);
    return known != NONE
        ? known
        : id(
            new Struct(
                indicator(functor).name(), terms(Arrays.copyOfRange(row, from, row.length))));
  }

  /** Does the same, but returns {@link #NONE} if the compound has no number yet. */
  int find(int functor, int[] row, int from) {
    return compounds.getOrDefault(hash(functor, row, from), NONE);
  }

  /** Returns a hash of a row from some column on, wide enough to stand for it. */
  public static long hash(long seed, int[] row, int from) {
    long hash = HashCommon.murmurHash3(seed + 1);
    for (int i = from; i < row.length; i++) {
      hash = HashCommon.mix(hash + row[i] + 2);
    }
    return hash;
  }

  /** Returns how many rows the queries on these terms have read, as a measure of their work. */
  public long rowsRead() {
    return rowsRead;
  }

  void countRead(int rows) {
    rowsRead += 1 + rows;
  }
}
