package kindred.learner.baseline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import kindred.term.Term;
import kindred.world.Percept;

/**
 * Tabular Q-learning (Watkins 1989), with a table for each goal. A move earns the gain in score,
 * less a small cost.
 */
public final class QLearning implements Policy {
  private static final double RATE = 0.5;
  private static final double DISCOUNT = 0.99;
  private static final double MOVE_COST = 0.1;

  private final Map<List<Term>, Map<Set<Term>, Map<Term, Double>>> tables = new HashMap<>();
  private Map<Set<Term>, Map<Term, Double>> values = new HashMap<>();
  private final Random random;
  private final double exploration;

  /**
   * Takes the chance of a move at random. Untried moves are tried anyway, as they have cost
   * nothing.
   */
  public QLearning(Random random, double exploration) {
    this.random = random;
    this.exploration = exploration;
  }

  /** Returns the policy that plays the best moves known, and learns nothing. */
  public Policy greedy() {
    return new Policy() {
      @Override
      public void aimAt(List<Term> goal) {
        QLearning.this.aimAt(goal);
      }

      @Override
      public Term choose(Percept state) {
        return QLearning.this.choose(state, 0);
      }
    };
  }

  @Override
  public void aimAt(List<Term> goal) {
    values = tables.computeIfAbsent(goal, unused -> new HashMap<>());
  }

  @Override
  public Term choose(Percept state) {
    return choose(state, exploration);
  }

  private Term choose(Percept state, double chance) {
    Map<Term, Double> row = row(state);
    double best = best(state);
    List<Term> choices =
        random.nextDouble() < chance
            ? state.legal()
            : state.legal().stream().filter(move -> row.getOrDefault(move, 0.0) == best).toList();
    return choices.get(random.nextInt(choices.size()));
  }

  @Override
  public void observe(Percept before, Term move, Percept after) {
    double target =
        after.score()
            - before.score()
            - MOVE_COST
            + (after.terminal() ? 0 : DISCOUNT * best(after));
    double old = row(before).getOrDefault(move, 0.0);
    row(before).put(move, old + RATE * (target - old));
  }

  private Map<Term, Double> row(Percept state) {
    return values.computeIfAbsent(Set.copyOf(state.facts()), unused -> new HashMap<>());
  }

  private double best(Percept state) {
    Map<Term, Double> row = row(state);
    return state.legal().stream().mapToDouble(move -> row.getOrDefault(move, 0.0)).max().orElse(0);
  }
}
