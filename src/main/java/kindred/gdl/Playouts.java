package kindred.gdl;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Plays matches to their end with uniformly random moves. For one thread. */
public sealed interface Playouts permits CircuitPlayouts, ReasonerPlayouts {
  /** The number of moves after which a match is abandoned. */
  int LONGEST_MATCH = 10_000;

  /**
   * What some matches came to.
   *
   * @param states the number of joint moves made in all
   * @param finished the number of matches that reached a terminal state
   * @param scores each role's total over those; a missing or ambiguous goal counts as 0
   */
  record Tally(long states, int finished, List<Long> scores) {}

  /**
   * Returns playouts of a game. The fast engine compiles it to a circuit if that takes no more than
   * a few seconds, and otherwise asks a reasoner for every step.
   */
  static Playouts of(Game game, Engine engine) {
    Optional<Circuit> circuit =
        engine == Engine.FAST ? Wiring.circuit(game, Wiring.BUDGET) : Optional.empty();
    return circuit.isPresent()
        ? new CircuitPlayouts(circuit.get())
        : new ReasonerPlayouts(game.roles(), game.reasoner(engine));
  }

  /** Returns how many matches are played side by side, at about the cost of one. */
  int width();

  /**
   * Plays some matches from a state that play can reach. A match in which a role is left without a
   * legal move is abandoned.
   */
  Tally play(State start, int matches, RandomGenerator random);
}
