package kindred.gdl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntConsumer;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Breadth-first search for the shortest of the best plays of a single-player game. */
public final class Solver {
  private static final int WIN = 100;

  /**
   * The best play that a search found.
   *
   * @param score its score, or nothing if no terminal state with a score was reached
   * @param states the number of distinct states reached
   * @param proven whether no play is better; false if the budget ran out first
   */
  public record Solution(OptionalInt score, List<Term> moves, int states, boolean proven) {}

  /** A state as the numbers of its facts, and the way to it. */
  private record Node(BitSet facts, @Nullable Node parent, @Nullable Term move) {}

  private final Reasoner reasoner;
  private final Term role;
  private final Map<Term, Integer> numbers = new HashMap<>();
  private final List<Term> facts = new ArrayList<>();
  private final Set<BitSet> seen = new HashSet<>();
  private final Queue<Node> frontier = new ArrayDeque<>();
  private OptionalInt bestScore = OptionalInt.empty();
  private @Nullable Node best;

  private Solver(Reasoner reasoner, Term role) {
    this.reasoner = reasoner;
    this.role = role;
  }

  /**
   * Searches until it finds a score of 100, runs out of states, or has reached a budget of them.
   *
   * @param progress is told the number of states reached, after each one is expanded
   * @throws InputException if the game has several roles
   */
  public static Solution solve(Game game, Reasoner reasoner, int budget, IntConsumer progress) {
    if (game.roles().size() != 1) {
      throw new InputException(
          Position.of(game.name()),
          "only a game with one role can be solved, and this has " + game.roles().size());
    }
    return new Solver(reasoner, game.roles().get(0)).search(budget, progress);
  }

  private Solution search(int budget, IntConsumer progress) {
    reach(reasoner.initialState(), null, null);
    while (!frontier.isEmpty() && !hasWon() && seen.size() < budget) {
      expand(frontier.remove());
      progress.accept(seen.size());
    }
    return new Solution(bestScore, bestMoves(), seen.size(), hasWon() || frontier.isEmpty());
  }

  private boolean hasWon() {
    return bestScore.orElse(0) >= WIN;
  }

  /** Makes every move before judging any successor, so that the moves share the state's tables. */
  private void expand(Node node) {
    State state = new State(node.facts.stream().mapToObj(facts::get).toList());
    List<Term> moves = reasoner.legalMoves(state, role);
    List<State> successors = moves.stream().map(m -> reasoner.next(state, List.of(m))).toList();
    for (int i = 0; i < moves.size() && !hasWon(); i++) {
      reach(successors.get(i), node, moves.get(i));
    }
  }

  private void reach(State state, @Nullable Node parent, @Nullable Term move) {
    Node node = new Node(encode(state), parent, move);
    if (!seen.add(node.facts)) {
      return;
    }
    if (!reasoner.isTerminal(state)) {
      frontier.add(node);
      return;
    }
    OptionalInt score = reasoner.goal(state, role);
    if (score.orElse(Integer.MIN_VALUE) > bestScore.orElse(Integer.MIN_VALUE)) {
      bestScore = score;
      best = node;
    }
  }

  private BitSet encode(State state) {
    BitSet bits = new BitSet(facts.size());
    for (Term fact : state.facts()) {
      int number = numbers.computeIfAbsent(fact, unseen -> facts.size());
      if (number == facts.size()) {
        facts.add(fact);
      }
      bits.set(number);
    }
    return bits;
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
