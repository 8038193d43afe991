package kindred.planning.search;

import static org.junit.jupiter.api.Assertions.assertEquals;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kindred.planning.search.RelaxedPlanHeuristic.Operator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RelaxedPlanHeuristicTest {
  private static final int ATOMS = 14;

  private static int[] atoms(Random random, int most) {
    return random.ints(1 + random.nextInt(most), 0, ATOMS).distinct().toArray();
  }

  private static boolean reaches(List<Operator> operators, int[] start, int[] goal) {
    IntSet reached = new IntOpenHashSet(start);
    for (int round = 0; round < ATOMS; round++) {
      for (Operator operator : operators) {
        if (reached.containsAll(IntList.of(operator.conditions()))) {
          reached.addAll(IntList.of(operator.additions()));
        }
      }
    }
    return reached.containsAll(IntList.of(goal));
  }

  @Property(tries = 500, seed = "1")
  void itsMovesReachTheGoalExactlyWhenAnyDo(@ForAll long seed) {
    Random random = new Random(seed);
    List<Operator> operators =
        IntStream.range(0, 20)
            .mapToObj(move -> new Operator(move, atoms(random, 2), atoms(random, 2)))
            .toList();
    int[] goal = atoms(random, 3);
    RelaxedPlanHeuristic heuristic = new RelaxedPlanHeuristic(operators, goal, ATOMS);
    for (int i = 0; i < 3; i++) {
      int[] start = atoms(random, 4);
      IntSet moves = new IntOpenHashSet();
      boolean isReachable = reaches(operators, start, goal);
      assertEquals(isReachable, heuristic.distance(start, moves) != Estimator.HOPELESS);
      assertEquals(
          isReachable, reaches(moves.intStream().mapToObj(operators::get).toList(), start, goal));
    }
  }

  @Test
  void aMoveThatTwoGoalsNeedCountsOnce() {
    List<Operator> fork =
        List.of(
            new Operator(0, new int[] {0}, new int[] {1}),
            new Operator(1, new int[] {1}, new int[] {2}),
            new Operator(2, new int[] {1}, new int[] {3}));
    assertEquals(
        3,
        new RelaxedPlanHeuristic(fork, new int[] {2, 3}, 4)
            .distance(new int[] {0}, new IntOpenHashSet()));
  }
}
