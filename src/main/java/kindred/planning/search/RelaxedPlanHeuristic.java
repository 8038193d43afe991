package kindred.planning.search;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The length of a plan in which nothing is ever deleted (Hoffmann and Nebel 2001), by the cheapest
 * achievers under the additive heuristic. Atoms are small numbers.
 */
public final class RelaxedPlanHeuristic {
  /** A move adds some atoms where some others hold. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Operator(int move, int[] conditions, int[] additions) {}

  private static final int UNREACHED = Integer.MAX_VALUE;
  private static final int MOST_COST = 1 << 24;

  private final Operator[] operators;
  private final int[] goal;
  private final int[][] triggered;
  private final int[] unconditional;
  private final int[] conditionCounts;
  private final int[] missing;
  private final int[] operatorCosts;
  private final int[] costs;
  private final int[] achievers;
  private final BitSet wanted = new BitSet();
  private final LongHeapPriorityQueue open = new LongHeapPriorityQueue();

  /** Takes operators whose conditions are distinct, and one more than the highest atom. */
  public RelaxedPlanHeuristic(List<Operator> operators, int[] goal, int atoms) {
    this.operators = operators.toArray(Operator[]::new);
    this.goal = goal;
    Int2ObjectMap<IntList> users = new Int2ObjectOpenHashMap<>();
    for (int i = 0; i < this.operators.length; i++) {
      for (int atom : this.operators[i].conditions()) {
        users.computeIfAbsent(atom, unused -> new IntArrayList()).add(i);
      }
    }
    triggered = new int[atoms][];
    Arrays.setAll(triggered, atom -> users.getOrDefault(atom, IntList.of()).toIntArray());
    conditionCounts =
        operators.stream().mapToInt(operator -> operator.conditions().length).toArray();
    unconditional =
        IntStream.range(0, conditionCounts.length).filter(i -> conditionCounts[i] == 0).toArray();
    missing = conditionCounts.clone();
    operatorCosts = conditionCounts.clone();
    costs = new int[atoms];
    achievers = new int[atoms];
    Arrays.stream(goal).forEach(wanted::set);
  }

  /** Returns how many operators there are. */
  public int size() {
    return operators.length;
  }

  /** Returns the length of a relaxed plan from some atoms, and adds its moves to a set. */
  public int distance(int[] atoms, IntSet moves) {
    if (!explore(atoms)) {
      return Estimator.HOPELESS;
    }
    BitSet planned = new BitSet();
    IntArrayList needed = new IntArrayList(goal);
    while (!needed.isEmpty()) {
      int atom = needed.popInt();
      if (costs[atom] > 0 && !planned.get(achievers[atom])) {
        planned.set(achievers[atom]);
        moves.add(operators[achievers[atom]].move());
        needed.addElements(needed.size(), operators[achievers[atom]].conditions());
      }
    }
    return moves.size();
  }

  /** Gives atoms their costs, the cheapest first, and tells whether all of the goal's got one. */
  private boolean explore(int[] atoms) {
    Arrays.fill(costs, UNREACHED);
    Arrays.fill(operatorCosts, 1);
    System.arraycopy(conditionCounts, 0, missing, 0, missing.length);
    open.clear();
    for (int atom : atoms) {
      reach(atom, 0, 0);
    }
    Arrays.stream(unconditional).forEach(this::apply);
    int left = wanted.cardinality();
    while (left > 0 && !open.isEmpty()) {
      long entry = open.dequeueLong();
      int atom = (int) entry;
      if (entry >> 32 == costs[atom]) {
        left -= wanted.get(atom) ? 1 : 0;
        for (int operator : triggered[atom]) {
          operatorCosts[operator] += costs[atom];
          if (--missing[operator] == 0) {
            apply(operator);
          }
        }
      }
    }
    return left == 0;
  }

  private void apply(int operator) {
    for (int atom : operators[operator].additions()) {
      reach(atom, Math.min(operatorCosts[operator], MOST_COST), operator);
    }
  }

  private void reach(int atom, int cost, int achiever) {
    if (atom >= 0 && cost < costs[atom]) {
      costs[atom] = cost;
      achievers[atom] = achiever;
      open.enqueue(((long) cost << 32) | atom);
    }
  }
}
