package kindred.learner.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;

/** A player to compare with. It plays until its first win, or until its moves run out. */
public enum Baseline {
  RANDOM("random play", 20_000),
  Q_LEARNING("Q-learning", 20_000),
  UCT("UCT", 400);

  /** A trial is cut after so many moves. */
  private static final int LONGEST_TRIAL = 200;

  private static final double EXPLORATION = 0.1;

  /** One trial: its score, and how many moves were really played. */
  public record Attempt(int score, int moves, boolean won) {}

  private final String title;
  private final int budget;

  Baseline(String title, int budget) {
    this.title = title;
    this.budget = budget;
  }

  /** Returns its name in tables and charts. */
  public String title() {
    return title;
  }

  /** Plays a world, of which it may need two instances. */
  public List<Attempt> play(Supplier<World> instances, long seed) {
    Random random = new Random(seed);
    try (World world = instances.get();
        World simulator = instances.get()) {
      Policy policy =
          switch (this) {
            case RANDOM -> state -> state.legal().get(random.nextInt(state.legal().size()));
            case Q_LEARNING -> new QLearning(random, EXPLORATION);
            case UCT -> new Uct(simulator, random);
          };
      List<Attempt> attempts = new ArrayList<>();
      for (int moves = 0;
          moves < budget
              && attempts.stream()
                  .skip(Math.max(0, attempts.size() - 1))
                  .noneMatch(Attempt::won); ) {
        attempts.add(attempt(world, policy, random.nextLong()));
        moves += Math.max(1, attempts.get(attempts.size() - 1).moves());
      }
      return attempts;
    }
  }

  /** Plays one trial by a policy. */
  public static Attempt attempt(World world, Policy policy, long seed) {
    policy.begin(seed);
    Percept state = world.reset(seed);
    policy.aimAt(world.goal());
    int moves = 0;
    for (; moves < LONGEST_TRIAL && !state.isOver(); moves++) {
      Term move = policy.choose(state);
      Percept next = world.step(move);
      policy.observe(state, move, next);
      state = next;
    }
    return new Attempt(
        state.score(),
        moves,
        state.isOver() && state.score() >= world.description().winningScore());
  }
}
