package kindred.learner.baseline;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;
import org.junit.jupiter.api.Test;

class QLearningTest {
  /** One move, to the left or to the right. Only the goal says which wins. */
  private static final class Fork implements World {
    private static final List<Term> WAYS = List.of(term("left"), term("right"));
    private Term wanted = WAYS.get(0);

    @Override
    public Description description() {
      return new Description("fork", Map.of(), List.of(), List.of(), List.of(), 100);
    }

    @Override
    public Percept reset(long seed) {
      wanted = WAYS.get(Math.floorMod(seed, 2));
      return new Percept(List.of(), WAYS, 0, false);
    }

    @Override
    public Percept step(Term move) {
      return new Percept(List.of(move), List.of(), move.equals(wanted) ? 100 : 0, true);
    }

    @Override
    public List<Term> goal() {
      return List.of(wanted);
    }
  }

  @Test
  void itTellsGoalsApart() {
    World fork = new Fork();
    QLearning learner = new QLearning(new Random(1), 0.1);
    LongStream.range(0, 20).forEachOrdered(seed -> Baseline.attempt(fork, learner, seed));
    assertEquals(
        10,
        LongStream.range(0, 10)
            .filter(seed -> Baseline.attempt(fork, learner.greedy(), seed).won())
            .count());
  }
}
