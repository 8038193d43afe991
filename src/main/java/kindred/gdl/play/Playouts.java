package kindred.gdl.play;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.circuit.Circuit;
import kindred.gdl.circuit.CircuitBuilder;

/** Plays matches to their end with uniformly random moves. For one thread. */
public sealed interface Playouts permits ChangeoverPlayouts, CircuitPlayouts, ReasonerPlayouts {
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
   * Returns playouts of a game, ready to play. The fast engine compiles a small game to a circuit
   * at once. A large one begins on a reasoner while another thread builds its circuit, and stays
   * there if that would take more than a few seconds. Results never depend on that thread's timing.
   */
  static Playouts of(Game game, Engine engine) {
    Playouts reasoning = new ReasonerPlayouts(game.roles(), game.reasoner(engine));
    if (engine != Engine.FAST) {
      return reasoning;
    }
    Optional<Circuit> small = CircuitBuilder.circuit(game, CircuitBuilder.QUICK_BUDGET);
    return small.isPresent()
        ? new CircuitPlayouts(small.get())
        : new ChangeoverPlayouts(
            reasoning, () -> CircuitBuilder.circuit(game, CircuitBuilder.BUDGET));
  }

  /** Waits for any circuit that is being built, and returns the fastest playouts of the game. */
  default Playouts atFullSpeed() {
    return this;
  }

  /** Returns how many matches are played side by side, at about the cost of one. It may grow. */
  int width();

  /**
   * Plays some matches from a state that play can reach. A match in which a role is left without a
   * legal move is abandoned.
   */
  Tally play(GameState start, int matches, RandomGenerator random);
}
