package kindred.learner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * Path and quantity planning: weighted A* inside the learned model, for moves that meet a row of
 * objectives in order and then leave the game won or the avatar safe.
 */
final class Search {
  /** How many turns the avatar must be able to outlive the last objective by. */
  static final int SAFE_TURNS = 3;

  private static final double GREED = 1.5;
  private static final double HARM_COST = 3;
  private static final double DOUBT_COST = 8;
  private static final double OUT_OF_TURN_COST = 20;

  /**
   * A point in the search.
   *
   * @param stage the objectives met so far, and beyond those the turns survived
   */
  private record Node(
      Situation situation, int stage, double cost, @Nullable Forecast via, @Nullable Node parent) {}

  private record Lead(Node node, double promise) implements Comparable<Lead> {
    @Override
    public int compareTo(Lead other) {
      return Double.compare(promise, other.promise);
    }
  }

  private final World world;
  private final Model model;
  private final Random random;
  private final List<Objective> objectives;
  private final List<Objective> later;
  private final Fluents.Mask relevant;
  private int imagined;

  /** Makes a search that leaves alone, where it can, the deeds of some later objectives. */
  Search(
      World world, Model model, Random random, List<Objective> objectives, List<Objective> later) {
    this.later = later;
    this.world = world;
    this.model = model;
    this.random = random;
    this.objectives = objectives;
    Term names = Terms.list(objectives.stream().map(Objective::name).toList());
    List<Term> distractions = Facts.ask(world.prolog(), "distraction", names, Facts.WHAT);
    relevant = world.fluents().mask(fact -> isRelevant(fact, distractions));
  }

  private boolean isRelevant(Term fact, List<Term> distractions) {
    Survey survey = world.survey();
    return survey.isSignificant(fact) && Collections.disjoint(fact.args(), distractions);
  }

  /** Returns a plan, if one is found before the given number of moves has been imagined. */
  Optional<List<Forecast>> from(Situation start, int budget) {
    PriorityQueue<Lead> frontier = new PriorityQueue<>();
    Map<Long, Double> cheapest = new HashMap<>();
    frontier.add(new Lead(root(start), 0));
    while (imagined < budget && !frontier.isEmpty()) {
      Node node = frontier.poll().node();
      if (isGoal(node)) {
        return Optional.of(path(node));
      }
      for (Term move : world.judge().legalMoves(node.situation())) {
        Node next = successor(node, move);
        if (next != null && improves(next, cheapest)) {
          double guess = GREED * estimate(next.situation(), next.stage()) + random.nextDouble() / 2;
          frontier.add(new Lead(next, next.cost() + guess));
        }
      }
    }
    return Optional.empty();
  }

  int imagined() {
    return imagined;
  }

  /** Tells whether a plan still does what it was made for, at no more harm than was foreseen. */
  boolean confirms(Situation start, List<Term> plan, int harm) {
    Node node = root(start);
    int suffered = 0;
    for (Term move : plan) {
      boolean playable = world.judge().legalMoves(node.situation()).contains(move);
      node = playable && !isGoal(node) ? successor(node, move) : null;
      if (node == null) {
        return false;
      }
      suffered += node.via() == null ? 0 : node.via().harm();
    }
    return isGoal(node) && suffered <= harm;
  }

  private Node root(Situation start) {
    return new Node(start, skipWhatHolds(start, 0), 0, null, null);
  }

  private boolean isGoal(Node node) {
    return node.stage() >= objectives.size() + SAFE_TURNS
        || (node.stage() > 0 && world.judge().isWon(node.situation()));
  }

  private @Nullable Node successor(Node node, Term move) {
    boolean done = node.stage() >= objectives.size();
    boolean probing = !done && objectives.get(node.stage()).isProbe();
    if (!(probing || model.isFamiliar(move)) || model.episodes().isNogood(node.situation(), move)) {
      return null;
    }
    imagined++;
    Forecast forecast = model.forecast(node.situation(), move, objectives.get(0).isBold());
    Situation after = forecast.after();
    boolean meets = done || objectives.get(node.stage()).isMetBy().test(forecast);
    boolean probes = meets && probing;
    int stage = meets ? skipWhatHolds(after, node.stage() + 1) : node.stage();
    if ((!forecast.known() && !probes) || isDeadEnd(after, stage)) {
      return null;
    }
    double doubt = forecast.doubt() + (probes ? 0 : forecast.ignorance());
    double cost =
        node.cost()
            + (!meets && isOutOfTurn(move, node.stage()) ? OUT_OF_TURN_COST : 1)
            + HARM_COST * forecast.harm()
            + DOUBT_COST * doubt;
    return new Node(after, stage, cost, forecast, node);
  }

  /** Tells whether a move is a deed that only a later objective asks for. */
  private boolean isOutOfTurn(Term move, int stage) {
    for (int i = stage; i < objectives.size(); i++) {
      if (objectives.get(i).asksFor(move)) {
        return i > stage;
      }
    }
    return stage == 0 && later.stream().anyMatch(objective -> objective.asksFor(move));
  }

  private boolean isDeadEnd(Situation situation, int stage) {
    return world.judge().isTerminal(situation) && !(stage > 0 && world.judge().isWon(situation));
  }

  private int skipWhatHolds(Situation situation, int stage) {
    int next = stage;
    while (next < objectives.size() && objectives.get(next).holdsIn(situation)) {
      next++;
    }
    return next;
  }

  /** Estimates the moves left as a tour of the stops, each time by way of the nearest choice. */
  private double estimate(Situation situation, int stage) {
    if (world.judge().isTerminal(situation)) {
      return 0;
    }
    double moves = objectives.size() + SAFE_TURNS - stage;
    Cell at = situation.here();
    List<List<Cell>> toured = new ArrayList<>();
    for (Objective objective :
        objectives.subList(Math.min(stage, objectives.size()), objectives.size())) {
      for (Objective.Stop stop : objective.stops().apply(situation)) {
        moves += stop.work();
        if (!stop.cells().isEmpty() && !toured.contains(stop.cells())) {
          Cell next = nearest(at, stop.cells());
          moves += world.terrain().distance(at, next);
          toured.add(stop.cells());
          at = next;
        }
      }
    }
    return moves;
  }

  private Cell nearest(Cell from, List<Cell> cells) {
    return cells.size() == 1
        ? cells.get(0)
        : Collections.min(cells, Comparator.comparingInt(c -> world.terrain().distance(from, c)));
  }

  private boolean improves(Node node, Map<Long, Double> cheapest) {
    long key = node.situation().key(relevant) + node.stage();
    boolean better = node.cost() < cheapest.getOrDefault(key, Double.MAX_VALUE);
    if (better) {
      cheapest.put(key, node.cost());
    }
    return better;
  }

  private static List<Forecast> path(Node last) {
    List<Forecast> path = new ArrayList<>();
    for (Node node = last; node != null && node.via() != null; node = node.parent()) {
      path.add(node.via());
    }
    Collections.reverse(path);
    return path;
  }
}
