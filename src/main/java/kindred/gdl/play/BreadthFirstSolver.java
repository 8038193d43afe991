package kindred.gdl.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntConsumer;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.circuit.CircuitBuilder;
import kindred.gdl.circuit.CircuitEvaluator;
import kindred.gdl.play.StateSpace.Edge;
import kindred.gdl.play.StateSpace.Verdict;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Breadth-first search for the shortest of the best plays of a single-player game. Every engine
 * finds the same play after the same number of states.
 */
public final class BreadthFirstSolver {
  private static final int WIN = 100;

  /** A search that outgrows this many states is worth a circuit. */
  private static final int SMALL_SEARCH = 3_000;

  /**
   * The best play that a search found.
   *
   * @param score its score, or nothing if no terminal state with a score was reached
   * @param states the number of distinct states reached
   * @param proven whether no play is better; false if the budget ran out first
   */
  public record Solution(OptionalInt score, List<Term> moves, int states, boolean proven) {}

  /** A state, and the way to it. */
  private record Node(BitSet state, @Nullable Node parent, @Nullable Term move) {}

  private final StateSpace space;
  private final Set<BitSet> seen = new HashSet<>();
  private final Queue<Node> frontier = new ArrayDeque<>();
  private OptionalInt bestScore = OptionalInt.empty();
  private @Nullable Node best;

  public BreadthFirstSolver(StateSpace space, GameState start) {
    this.space = space;
    Node root = new Node(space.encode(start), null, null);
    seen.add(root.state);
    judge(List.of(root));
  }

  /**
   * Searches until it finds a score of 100, runs out of states, or has passed a budget of them.
   *
   * @param progress is told the number of states reached, now and then
   * @throws InputException if the game has several roles
   */
  public static Solution solve(Game game, Engine engine, int budget, IntConsumer progress) {
    if (game.roles().size() != 1) {
      throw new InputException(
          Position.of(game.name()),
          "only a game with one role can be solved, and this has " + game.roles().size());
    }
    Reasoner reasoner = game.reasoner(engine);
    GameState start = reasoner.initialState();
    BreadthFirstSolver solver =
        new BreadthFirstSolver(new ReasonerSpace(reasoner, game.roles().get(0)), start);
    boolean small = solver.search(Math.min(budget, SMALL_SEARCH), progress).proven;
    if (engine == Engine.FAST && !small && budget > SMALL_SEARCH) {
      solver =
          CircuitBuilder.circuit(game, CircuitBuilder.BUDGET)
              .map(circuit -> new BreadthFirstSolver(new CircuitSpace(circuit), start))
              .orElse(solver);
    }
    return solver.search(budget, progress);
  }

  /** Goes on with the search. */
  public Solution search(int budget, IntConsumer progress) {
    while (!frontier.isEmpty() && !hasWon() && seen.size() < budget) {
      List<Node> batch = new ArrayList<>();
      while (batch.size() < CircuitEvaluator.COUNT && !frontier.isEmpty()) {
        batch.add(frontier.remove());
      }
      List<Node> children = expand(batch);
      for (int from = 0; from < children.size() && !hasWon(); from += CircuitEvaluator.COUNT) {
        judge(children.subList(from, Math.min(children.size(), from + CircuitEvaluator.COUNT)));
      }
      progress.accept(seen.size());
    }
    return new Solution(bestScore, bestMoves(), seen.size(), hasWon() || frontier.isEmpty());
  }

  private boolean hasWon() {
    return bestScore.orElse(0) >= WIN;
  }

  /** Returns the successors of some nodes that have not been seen before. */
  private List<Node> expand(List<Node> nodes) {
    List<List<Edge>> edges = space.expand(nodes.stream().map(Node::state).toList());
    List<Node> children = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      for (Edge edge : edges.get(i)) {
        if (seen.add(edge.successor())) {
          children.add(new Node(edge.successor(), nodes.get(i), edge.move()));
        }
      }
    }
    return children;
  }

  /** Keeps the best of some nodes that are terminal, and puts the others on the frontier. */
  private void judge(List<Node> nodes) {
    List<Verdict> verdicts = space.judge(nodes.stream().map(Node::state).toList());
    for (int i = 0; i < nodes.size(); i++) {
      Verdict verdict = verdicts.get(i);
      if (!verdict.terminal()) {
        frontier.add(nodes.get(i));
      } else if (verdict.score().orElse(Integer.MIN_VALUE) > bestScore.orElse(Integer.MIN_VALUE)) {
        bestScore = verdict.score();
        best = nodes.get(i);
      }
    }
  }

  private List<Term> bestMoves() {
    List<Term> moves = new ArrayList<>();
    for (Node node = best; node != null && node.move != null; node = node.parent) {
      moves.add(node.move);
    }
    Collections.reverse(moves);
    return List.copyOf(moves);
  }
}
