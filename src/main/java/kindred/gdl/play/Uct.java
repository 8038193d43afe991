package kindred.gdl.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.play.Playouts.Tally;
import kindred.term.Term;

/**
 * Monte Carlo tree search with upper confidence bounds (Kocsis and Szepesvari's UCT). Each role
 * keeps its own statistics and chooses apart from the others, so moves may be simultaneous. A new
 * leaf is valued by as many playouts as run side by side.
 */
final class Uct implements Player {
  /** The weight of exploration, for scores from 0 to 100. */
  private static final double EXPLORATION = 50;

  /** The record of one move by one role in one state. */
  private static final class Arm {
    final Term move;
    int visits;
    double total;

    Arm(Term move) {
      this.move = move;
    }

    double upperBound(int parentVisits) {
      return visits == 0
          ? Double.POSITIVE_INFINITY
          : total / visits + EXPLORATION * Math.sqrt(Math.log(parentVisits) / visits);
    }
  }

  private final class Node {
    final GameState state;
    final List<List<Arm>> arms = new ArrayList<>();
    final Map<List<Term>, Node> children = new HashMap<>();
    int visits;

    Node(GameState state) {
      this.state = state;
      for (Term role : reasoner.isTerminal(state) ? List.<Term>of() : roles) {
        arms.add(reasoner.legalMoves(state, role).stream().map(Arm::new).toList());
      }
    }

    boolean isLeaf() {
      return arms.isEmpty() || arms.contains(List.of());
    }
  }

  private final List<Term> roles;
  private final Reasoner reasoner;
  private final Playouts playouts;
  private final int effort;
  private final RandomGenerator random;
  private long spent;

  Uct(List<Term> roles, Reasoner reasoner, Playouts playouts, int effort, RandomGenerator random) {
    this.roles = roles;
    this.reasoner = reasoner;
    this.playouts = playouts;
    this.effort = effort;
    this.random = random;
  }

  @Override
  public Term choose(GameState state, Term role, List<Term> legalMoves) {
    Node root = new Node(state);
    if (legalMoves.size() == 1 || root.isLeaf()) {
      return legalMoves.get(0);
    }
    root.visits = 1;
    for (spent = 0; spent < effort; ) {
      simulate(root);
    }
    Comparator<Arm> byVisits = Comparator.comparingInt(arm -> arm.visits);
    return root.arms.get(roles.indexOf(role)).stream()
        .max(byVisits.thenComparingDouble(arm -> arm.total))
        .orElseThrow()
        .move;
  }

  /** Descends to a leaf, values it, and credits the moves on the way. Returns each role's score. */
  private double[] simulate(Node node) {
    spent++;
    if (node.visits++ == 0 || node.isLeaf()) {
      return estimate(node.state);
    }
    List<Arm> chosen = node.arms.stream().map(arms -> select(arms, node.visits)).toList();
    Node child =
        node.children.computeIfAbsent(
            chosen.stream().map(arm -> arm.move).toList(),
            jointMove -> new Node(reasoner.next(node.state, jointMove)));
    double[] scores = simulate(child);
    for (int i = 0; i < scores.length; i++) {
      chosen.get(i).visits++;
      chosen.get(i).total += scores[i];
    }
    return scores;
  }

  /** Returns the arm with the highest bound. Starting anywhere keeps roles out of lockstep. */
  private Arm select(List<Arm> arms, int parentVisits) {
    int start = random.nextInt(arms.size());
    return IntStream.range(start, start + arms.size())
        .mapToObj(i -> arms.get(i % arms.size()))
        .max(Comparator.comparingDouble(arm -> arm.upperBound(parentVisits)))
        .orElseThrow();
  }

  private double[] estimate(GameState state) {
    int matches = playouts.width();
    Tally tally = playouts.play(state, matches, random);
    spent += tally.states() / matches;
    return tally.scores().stream().mapToDouble(total -> (double) total / matches).toArray();
  }
}
