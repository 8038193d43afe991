package kindred.planning.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BestFirstSearchTest {
  private static final int NODES = 40;

  /** A graph in which a move is the node that it leads to. */
  private record Graph(List<IntList> edges) implements Model<Integer> {
    static Graph random(long seed) {
      Random random = new Random(seed);
      return new Graph(
          Stream.generate(() -> IntList.of(random.ints(random.nextInt(4), 0, NODES).toArray()))
              .limit(NODES)
              .toList());
    }

    @Override
    public int[] moves(Integer node) {
      return edges.get(node).toIntArray();
    }

    @Override
    public Integer next(Integer node, int move) {
      return move;
    }

    @Override
    public long key(Integer node) {
      return node;
    }

    /** Returns the fewest moves from the first node to the last, or -1. */
    int distance() {
      Set<Integer> layer = Set.of(0);
      for (int depth = 0; depth <= NODES; depth++) {
        if (layer.contains(NODES - 1)) {
          return depth;
        }
        layer =
            layer.stream()
                .flatMap(node -> edges.get(node).intStream().boxed())
                .collect(Collectors.toSet());
      }
      return -1;
    }
  }

  private static BestFirstSearch.Result search(Graph graph, Heuristic<Integer> heuristic) {
    return BestFirstSearch.search(
        0,
        graph,
        (from, move, to, toBeat) -> to == NODES - 1 ? 0 : Goal.UNMET,
        heuristic,
        () -> false);
  }

  @Property(tries = 300, seed = "1")
  void uniformCostFindsAShortestPlan(@ForAll long seed) {
    Graph graph = Graph.random(seed);
    BestFirstSearch.Result found = search(graph, Heuristic.uniformCost());
    assertEquals(graph.distance(), found.isFound() ? found.moves().size() : -1);
  }

  @Property(tries = 300, seed = "2")
  void widthSearchFindsAPlanIfThereIsOne(@ForAll long seed) {
    Graph graph = Graph.random(seed);
    BestFirstSearch.Result found =
        search(
            graph,
            new WidthHeuristic<>(
                node -> new int[] {node % 5, 5 + node / 5}, node -> 0, node -> NODES - node));
    assertEquals(graph.distance() >= 0, found.isFound());
    int node = 0;
    for (int move : found.moves().toIntArray()) {
      assertTrue(graph.edges().get(node).contains(move));
      node = move;
    }
  }

  @Property(tries = 300, seed = "3")
  void greedySearchFindsAPlanIfThereIsOneWhateverTheEstimate(@ForAll long seed) {
    Graph graph = Graph.random(seed);
    Random random = new Random(seed);
    Estimator<Integer> misleading =
        (node, helpful) -> {
          helpful.add(random.nextInt(NODES));
          return random.nextInt(NODES);
        };
    BestFirstSearch.Result found =
        GreedySearch.search(
            0, graph, node -> node == NODES - 1, misleading, node -> new int[] {node}, () -> false);
    assertEquals(graph.distance() >= 0, found.isFound());
    int node = 0;
    for (int move : found.moves().toIntArray()) {
      assertTrue(graph.edges().get(node).contains(move));
      node = move;
    }
    assertEquals(found.isFound(), node == NODES - 1);
  }

  @Test
  void aSearchThatIsStoppedSaysSoAndKeepsTheBestItMet() {
    Graph line =
        new Graph(
            IntStream.range(0, NODES).mapToObj(node -> IntList.of((node + 1) % NODES)).toList());
    int[] expansions = {0};
    BestFirstSearch.Result found =
        BestFirstSearch.search(
            0,
            line,
            (from, move, to, toBeat) -> NODES - to,
            Heuristic.uniformCost(),
            () -> ++expansions[0] > 3);
    assertEquals(new BestFirstSearch.Result(IntList.of(1, 2, 3), NODES - 3, false), found);
  }
}
