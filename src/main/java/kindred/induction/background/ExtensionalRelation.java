package kindred.induction.background;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import kindred.induction.ModeDeclaration;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** A relation that is given by its tuples. Each index is built when it is first needed. */
public final class ExtensionalRelation implements IndexedRelation {
  private static final int SMALL_ARITY = 8;
  private static final long DENSE_SLOTS = 4096;

  private final ModeDeclaration shape;
  private final Collection<Term> facts;
  private final SymbolTable symbols;
  private @Nullable List<int[]> distinctTuples;
  private final Map<Long, Index> indexes = new ConcurrentHashMap<>();
  private final Map<Tuple, List<Tuple>> constants = new ConcurrentHashMap<>();
  private final AtomicReferenceArray<@Nullable Index> common;

  /** Keeps the facts that have a mode's shape, each once. */
  public ExtensionalRelation(ModeDeclaration shape, Collection<Term> facts, SymbolTable symbols) {
    this.shape = shape;
    this.facts = facts;
    this.symbols = symbols;
    this.common = new AtomicReferenceArray<>(1 << Math.min(shape.arity(), SMALL_ARITY));
  }

  public synchronized List<int[]> tuples() {
    if (distinctTuples == null) {
      Set<Tuple> distinct = new LinkedHashSet<>();
      for (Term fact : facts) {
        shape.match(fact).ifPresent(values -> distinct.add(new Tuple(symbols.ids(values))));
      }
      distinctTuples = distinct.stream().map(Tuple::values).toList();
    }
    return distinctTuples;
  }

  /**
   * Returns the commonest values of some places, counted once for all tasks that share these facts.
   */
  public List<Tuple> commonest(int[] places) {
    return constants.computeIfAbsent(new Tuple(places), unused -> commonest(tuples(), places));
  }

  public static List<Tuple> commonest(List<int[]> tuples, int[] places) {
    Map<Tuple, Integer> counts = new LinkedHashMap<>();
    for (int[] tuple : tuples) {
      counts.merge(new Tuple(IntStream.of(places).map(at -> tuple[at]).toArray()), 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .sorted(Map.Entry.<Tuple, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public Term goal(List<Term> values) {
    return shape.fill(values);
  }

  @Override
  public Index index(long bound) {
    Index index = bound < common.length() ? common.get((int) bound) : null;
    if (index == null) {
      index = indexes.computeIfAbsent(bound, this::build);
      if (bound < common.length()) {
        common.set((int) bound, index);
      }
    }
    return index;
  }

  private Index build(long bound) {
    List<int[]> tuples = tuples();
    int[] places = BitSet.valueOf(new long[] {bound}).stream().toArray();
    Map<Tuple, List<int[]>> groups = new LinkedHashMap<>();
    for (int[] tuple : tuples) {
      int[] key = new int[places.length];
      Arrays.setAll(key, i -> tuple[places[i]]);
      groups.computeIfAbsent(new Tuple(key), unused -> new ArrayList<>(2)).add(tuple);
    }
    List<int[][]> answers = groups.values().stream().map(g -> g.toArray(int[][]::new)).toList();
    Grid grid = new Grid(places, tuples);
    return grid.size <= Math.max(DENSE_SLOTS, 8.0 * tuples.size())
        ? grid.fill(answers)
        : new Hashed(places, answers);
  }

  /** An index with a slot for every key within the ranges of the bound places. */
  private static final class Grid implements Index {
    private final int[] places;
    private final int[] least;
    private final int[] range;
    private double size = 1;
    private int[][][] slots = {};

    Grid(int[] places, List<int[]> tuples) {
      this.places = places;
      least = new int[places.length];
      range = new int[places.length];
      for (int i = 0; i < places.length && !tuples.isEmpty(); i++) {
        int place = places[i];
        var values = tuples.stream().mapToInt(tuple -> tuple[place]).summaryStatistics();
        least[i] = values.getMin();
        range[i] = values.getMax() - values.getMin() + 1;
        size *= range[i];
      }
    }

    Grid fill(List<int[][]> groups) {
      slots = new int[(int) size][][];
      Arrays.fill(slots, NO_TUPLES);
      groups.forEach(group -> slots[slot(group[0])] = group);
      return this;
    }

    private int slot(int[] call) {
      int slot = 0;
      for (int i = 0; i < places.length; i++) {
        int offset = call[places[i]] - least[i];
        if (offset < 0 || offset >= range[i]) {
          return -1;
        }
        slot = slot * range[i] + offset;
      }
      return slot;
    }

    @Override
    public int[][] answers(int[] call) {
      int slot = slot(call);
      return slot < 0 ? NO_TUPLES : slots[slot];
    }
  }

  /** An index by open addressing, which makes no object for a look-up. */
  private static final class Hashed implements Index {
    private final int[] places;
    private final int[][][] slots;

    /** Each slot's hash, or 0 if it is free, so that a miss fetches no tuple from memory. */
    private final int[] hashes;

    Hashed(int[] places, List<int[][]> groups) {
      this.places = places;
      slots = new int[4 * Integer.highestOneBit(groups.size() + 1)][][];
      hashes = new int[slots.length];
      for (int[][] group : groups) {
        int slot = slot(group[0]);
        slots[slot] = group;
        hashes[slot] = hash(group[0]);
      }
    }

    private int hash(int[] call) {
      int hash = 0;
      for (int place : places) {
        hash = Tuple.mix(hash, call[place]);
      }
      return hash | Integer.MIN_VALUE;
    }

    private int slot(int[] call) {
      int hash = hash(call);
      int slot = hash & (slots.length - 1);
      while (hashes[slot] != 0 && !(hashes[slot] == hash && agree(slots[slot][0], call))) {
        slot = (slot + 1) & (slots.length - 1);
      }
      return slot;
    }

    private boolean agree(int[] tuple, int[] call) {
      for (int place : places) {
        if (tuple[place] != call[place]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int[][] answers(int[] call) {
      int slot = slot(call);
      return hashes[slot] == 0 ? NO_TUPLES : slots[slot];
    }
  }
}
