package kindred.planning.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Greedy best-first search with deferred evaluation and helpful moves (Richter and Helmert 2009).
 * It takes turns between the helpful moves, nearest first, and all moves, by width.
 */
public final class GreedySearch<S> {
  /** After each step toward the goal, the helpful moves get so many turns in a row. */
  private static final int BOOST = 200;

  private record Node<S>(S state, @Nullable Node<S> parent, int move, int depth) {}

  /** Some moves that have yet to be tried in a state. */
  private record Entry<S>(Node<S> node, IntArrayList moves, long priority, int serial) {}

  private final Model<S> model;
  private final Estimator<S> estimator;
  private final Heuristic<S> width;
  private final LongSet closed = new LongOpenHashSet();
  private final Queue<Entry<S>> helpful = queue();
  private final Queue<Entry<S>> all = queue();
  private int distance;
  private int nearest = Integer.MAX_VALUE;
  private int boost;

  private GreedySearch(Model<S> model, Estimator<S> estimator, Function<S, int[]> atoms) {
    this.model = model;
    this.estimator = estimator;
    width = new WidthHeuristic<>(atoms, state -> 0, state -> distance);
  }

  private static <S> Queue<Entry<S>> queue() {
    return new PriorityQueue<>(
        Comparator.<Entry<S>>comparingLong(Entry::priority).thenComparingInt(Entry::serial));
  }

  /** Searches until a goal state is met, nothing is left, or it is told to stop. */
  public static <S> BestFirstSearch.Result search(
      S start,
      Model<S> model,
      Predicate<S> isGoal,
      Estimator<S> estimator,
      Function<S, int[]> atoms,
      BooleanSupplier stop) {
    return new GreedySearch<>(model, estimator, atoms).run(start, isGoal, stop);
  }

  private BestFirstSearch.Result run(S start, Predicate<S> isGoal, BooleanSupplier stop) {
    closed.add(model.key(start));
    expand(new Node<>(start, null, 0, 0));
    for (int turn = 0; !all.isEmpty() && !stop.getAsBoolean(); turn++) {
      Queue<Entry<S>> queue = !helpful.isEmpty() && (boost-- > 0 || turn % 2 == 0) ? helpful : all;
      Entry<S> entry = queue.element();
      int move = entry.moves().popInt();
      if (entry.moves().isEmpty()) {
        queue.remove();
      }
      S next = model.next(entry.node().state(), move);
      if (next != null && closed.add(model.key(next))) {
        Node<S> node = new Node<>(next, entry.node(), move, entry.node().depth() + 1);
        if (isGoal.test(next)) {
          return new BestFirstSearch.Result(movesTo(node), 0, true);
        }
        expand(node);
      }
    }
    return new BestFirstSearch.Result(IntList.of(), Goal.UNMET, all.isEmpty());
  }

  private void expand(Node<S> node) {
    IntSet preferred = new IntOpenHashSet();
    distance = estimator.distance(node.state(), preferred);
    if (distance < nearest) {
      nearest = distance;
      boost = Math.max(0, boost) + BOOST;
    }
    int[] moves = distance == Estimator.HOPELESS ? new int[0] : model.moves(node.state());
    offer(all, node, new IntArrayList(moves), width.priority(node.state(), 0));
    offer(
        helpful,
        node,
        IntArrayList.toList(Arrays.stream(moves).filter(preferred::contains)),
        distance);
  }

  private void offer(Queue<Entry<S>> queue, Node<S> node, IntArrayList moves, long priority) {
    if (!moves.isEmpty()) {
      queue.add(new Entry<>(node, moves, priority, closed.size()));
    }
  }

  private static IntList movesTo(Node<?> end) {
    int[] moves = new int[end.depth()];
    for (Node<?> node = end; node != null && node.depth() > 0; node = node.parent()) {
      moves[node.depth() - 1] = node.move();
    }
    return IntList.of(moves);
  }
}
