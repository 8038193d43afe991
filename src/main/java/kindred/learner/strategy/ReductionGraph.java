package kindred.learner.strategy;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import kindred.datalog.FactIndex;
import kindred.datalog.State;
import kindred.datalog.Transition;

/**
 * The ways in which methods reduce literals to others in one state, as an AND/OR graph. It is grown
 * backward, a level at a time, until the literal in question has a cost: one for its method, plus
 * the costs of that method's subgoals. So a recursive method takes the shortest way.
 */
final class ReductionGraph {
  private static final int UNKNOWN = Integer.MAX_VALUE;
  private static final int SEARCH_COST = 100;

  /** A method, a binding under which it applies, and the subgoals that it leaves. */
  static final class Reduction {
    final CompiledMethod method;
    final int[] values;
    private final Node parent;
    private final Node[] subgoals;

    private Reduction(CompiledMethod method, int[] values, Node parent, Node[] subgoals) {
      this.method = method;
      this.values = values;
      this.parent = parent;
      this.subgoals = subgoals;
    }

    private int cost() {
      long sum = 1;
      for (Node subgoal : subgoals) {
        sum += subgoal.cost;
      }
      return (int) Math.min(sum, UNKNOWN);
    }
  }

  private static final class Node {
    final int literal;
    final List<Reduction> reductions = new ArrayList<>(0);
    final List<Reduction> users = new ArrayList<>(0);
    boolean isExpanded;
    int lastVisit;
    int cost;

    Node(int literal, int cost) {
      this.literal = literal;
      this.cost = cost;
    }
  }

  private final Transition state;
  private final IntFunction<List<CompiledMethod>> methodsFor;
  private final Int2ObjectMap<Node> nodes = new Int2ObjectOpenHashMap<>();
  private int visit;
  private long size;

  ReductionGraph(FactIndex state, IntFunction<List<CompiledMethod>> methodsFor) {
    this.state = Transition.at(state);
    this.methodsFor = methodsFor;
  }

  State state() {
    return state.before().state();
  }

  /** Returns how many reductions it holds. */
  long size() {
    return size;
  }

  /**
   * Returns the cheapest reductions of a literal that come down to what holds, the best first.
   *
   * @param maySearch whether, failing those, they may come down to tasks that no method is for
   */
  List<Reduction> cheapest(int literal, int most, boolean maySearch) {
    Node root = node(literal);
    root.lastVisit = ++visit;
    for (List<Node> level = List.of(root); root.cost == UNKNOWN && !level.isEmpty(); ) {
      level.forEach(this::expand);
      level = root.cost == UNKNOWN ? below(level) : List.of();
    }
    if (root.cost == UNKNOWN && maySearch) {
      for (Node node : nodes.values()) {
        if (node.cost == UNKNOWN && methodsFor.apply(node.literal).isEmpty()) {
          node.cost = SEARCH_COST;
          node.users.forEach(ReductionGraph::propagate);
        }
      }
    }
    return root.reductions.stream()
        .filter(reduction -> reduction.cost() < UNKNOWN)
        .sorted(Comparator.comparingInt(Reduction::cost))
        .limit(most)
        .toList();
  }

  private List<Node> below(List<Node> level) {
    List<Node> next = new ArrayList<>();
    for (Node node : level) {
      for (Reduction reduction : node.reductions) {
        for (Node subgoal : reduction.subgoals) {
          if (subgoal.cost == UNKNOWN && subgoal.lastVisit != visit) {
            subgoal.lastVisit = visit;
            next.add(subgoal);
          }
        }
      }
    }
    return next;
  }

  private Node node(int literal) {
    Node known = nodes.get(literal);
    if (known == null) {
      known = new Node(literal, CompiledMethod.holds(literal, state()) ? 0 : UNKNOWN);
      nodes.put(literal, known);
    }
    return known;
  }

  private void expand(Node node) {
    if (!node.isExpanded) {
      node.isExpanded = true;
      int fact = node.literal < 0 ? ~node.literal : node.literal;
      for (CompiledMethod method : methodsFor.apply(node.literal)) {
        method.forEachBinding(state, fact, values -> add(node, method, values));
      }
    }
  }

  private void add(Node parent, CompiledMethod method, int[] values) {
    int[] literals = method.subgoals(values);
    Node[] subgoals = new Node[literals.length];
    Arrays.setAll(subgoals, i -> node(literals[i]));
    Reduction reduction = new Reduction(method, values, parent, subgoals);
    parent.reductions.add(reduction);
    for (Node subgoal : subgoals) {
      if (subgoal.cost > 0) {
        subgoal.users.add(reduction);
      }
    }
    size++;
    if (reduction.cost() < parent.cost) {
      propagate(reduction);
    }
  }

  private static void propagate(Reduction cheaper) {
    Deque<Reduction> open = new ArrayDeque<>(List.of(cheaper));
    while (!open.isEmpty()) {
      Reduction reduction = open.remove();
      if (reduction.cost() < reduction.parent.cost) {
        reduction.parent.cost = reduction.cost();
        open.addAll(reduction.parent.users);
      }
    }
  }
}
