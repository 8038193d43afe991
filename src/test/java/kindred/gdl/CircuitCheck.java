package kindred.gdl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import kindred.gdl.circuit.Circuit;
import kindred.gdl.circuit.Circuit.Ports;
import kindred.gdl.circuit.CircuitEvaluator;
import kindred.term.Term;

/** Holds a circuit to the reasoner's answers. */
final class CircuitCheck {
  private final Game game;
  private final Reasoner reasoner;
  private final Circuit circuit;
  private final CircuitEvaluator lanes;
  private int lane;

  CircuitCheck(Game game, Reasoner reasoner, Circuit circuit) {
    this.game = game;
    this.reasoner = reasoner;
    this.circuit = circuit;
    lanes = new CircuitEvaluator(circuit);
  }

  /** Compares the two along a random match. */
  void playRandomly(long seed, int mostMoves) {
    SplittableRandom random = new SplittableRandom(seed);
    GameState state = reasoner.initialState();
    for (int move = 0; move < mostMoves && !reasoner.isTerminal(state); move++) {
      List<Term> jointMove = new ArrayList<>();
      for (Term role : game.roles()) {
        List<Term> legal = reasoner.legalMoves(state, role);
        if (legal.isEmpty()) {
          compare(state, List.of());
          return;
        }
        jointMove.add(legal.get(random.nextInt(legal.size())));
      }
      compare(state, jointMove);
      state = reasoner.next(state, jointMove);
    }
    compare(state, List.of());
  }

  /** Compares the two in a state and, if a move is given, on its successor, in the next lane. */
  void compare(GameState state, List<Term> jointMove) {
    lane = (lane + 1) % CircuitEvaluator.COUNT;
    lanes.clear(circuit.fluents(), 1L << lane);
    lanes.raise(circuit.encode(state), 1L << lane);
    lanes.judge();
    boolean terminal = (lanes.read(circuit.terminal()) >>> lane & 1) != 0;
    assertEquals(reasoner.isTerminal(state), terminal, state::toString);
    for (int i = 0; i < game.roles().size(); i++) {
      Term role = game.roles().get(i);
      Ports moves = circuit.moves().get(i);
      assertEquals(Set.copyOf(reasoner.goalValues(state, role)), read(circuit.goals().get(i)));
      if (!jointMove.isEmpty()) {
        assertEquals(Set.copyOf(reasoner.legalMoves(state, role)), read(moves), state::toString);
        lanes.raise(moves.inputs[moves.terms.indexOf(jointMove.get(i))], 1L << lane);
      }
    }
    if (!jointMove.isEmpty()) {
      lanes.move();
      Set<Term> next = read(circuit.fluents());
      next.addAll(circuit.constants());
      assertEquals(reasoner.next(state, jointMove), reasoner.state(next), state::toString);
      lanes.advance();
    }
  }

  private Set<Term> read(Ports ports) {
    Set<Term> terms = new HashSet<>();
    lanes.read(ports, CircuitEvaluator.COUNT).get(lane).stream()
        .forEach(i -> terms.add(ports.terms.get(i)));
    return terms;
  }
}
