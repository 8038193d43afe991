package kindred.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Tarjan's algorithm for the strongly connected components of a graph, without recursion. It needs
 * no stored graph. JGraphT, which does, added 0.1 s to the start of every game and 11% to building
 * the circuit of checkers.
 */
public final class Components<T> {
  private static final int FINISHED = Integer.MAX_VALUE;

  private final Function<T, ? extends Collection<T>> successors;
  private final Map<T, Integer> lowLinks = new HashMap<>();
  private final List<T> stack = new ArrayList<>();
  private final Deque<Visit<T>> path = new ArrayDeque<>();
  private final List<List<T>> components = new ArrayList<>();

  private record Visit<T>(T node, int index, Iterator<T> successors) {}

  private Components(Function<T, ? extends Collection<T>> successors) {
    this.successors = successors;
  }

  /** Returns the components that some nodes reach, each after all those that it points to. */
  public static <T> List<List<T>> of(
      Collection<T> nodes, Function<T, ? extends Collection<T>> successors) {
    Components<T> search = new Components<>(successors);
    nodes.forEach(search::explore);
    return search.components;
  }

  private void explore(T root) {
    enter(root);
    while (!path.isEmpty()) {
      Visit<T> visit = path.element();
      if (visit.successors.hasNext()) {
        T next = visit.successors.next();
        if (!enter(next)) {
          lowLinks.merge(visit.node, lowLink(next), Math::min);
        }
      } else {
        leave(path.pop());
      }
    }
  }

  private boolean enter(T node) {
    boolean unseen = lowLinks.putIfAbsent(node, stack.size()) == null;
    if (unseen) {
      path.push(new Visit<>(node, stack.size(), successors.apply(node).iterator()));
      stack.add(node);
    }
    return unseen;
  }

  private void leave(Visit<T> visit) {
    if (lowLink(visit.node) < visit.index) {
      lowLinks.merge(path.element().node, lowLink(visit.node), Math::min);
      return;
    }
    List<T> members = stack.subList(visit.index, stack.size());
    members.forEach(member -> lowLinks.put(member, FINISHED));
    components.add(List.copyOf(members));
    members.clear();
  }

  private int lowLink(T node) {
    return lowLinks.getOrDefault(node, FINISHED);
  }
}
