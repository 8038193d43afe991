package kindred.gdl.play;

import java.util.List;
import java.util.random.RandomGenerator;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.term.Term;

/** A way of choosing moves. */
@FunctionalInterface
public interface Player {
  /** Returns one of a role's legal moves, of which there is at least one. */
  Term choose(GameState state, Term role, List<Term> legalMoves);

  /** Returns a player to whom every move is as good as another. */
  static Player random(RandomGenerator random) {
    return (state, role, legalMoves) -> legalMoves.get(random.nextInt(legalMoves.size()));
  }

  /** Returns a player that searches with UCT, simulating about a number of steps for each move. */
  static Player uct(Game game, Engine engine, int effort, RandomGenerator random) {
    return new Uct(game.roles(), game.reasoner(engine), Playouts.of(game, engine), effort, random);
  }
}
