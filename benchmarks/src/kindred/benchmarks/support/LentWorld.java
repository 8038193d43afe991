package kindred.benchmarks.support;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;

/** A black box that its user cannot close, and whose moves are counted. */
public record LentWorld(World world, AtomicInteger moves) implements World {
  @Override
  public Description description() {
    return world.description();
  }

  @Override
  public Percept reset(long seed) {
    return world.reset(seed);
  }

  @Override
  public Percept step(Term move) {
    moves.incrementAndGet();
    return world.step(move);
  }

  @Override
  public List<Term> goal() {
    return world.goal();
  }
}
