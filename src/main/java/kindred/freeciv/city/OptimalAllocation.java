package kindred.freeciv.city;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.freeciv.CityGame;
import kindred.freeciv.city.CityModel.State;

/**
 * The best possible allocation, by dynamic programming over turns. Always working the richest tiles
 * is not always best: a city that grows past what it can feed loses its granary to famine.
 */
final class OptimalAllocation {
  private record Allocation(int idle, int food) {}

  private record Step(int food, State next) {}

  private final CityModel model;
  private final Map<State, List<Step>> steps = new HashMap<>();
  private final Map<Integer, Set<Integer>> harvests = new HashMap<>();

  OptimalAllocation(CityModel model) {
    this.model = model;
  }

  /** Returns the greatest total of food over a game. */
  int food() {
    Map<State, Integer> totals = Map.of(model.start(), 0);
    for (int turn = 0; turn < CityGame.TURNS; turn++) {
      totals = advance(totals);
    }
    return totals.values().stream().mapToInt(total -> total).max().orElseThrow();
  }

  /** Takes the best total with which each state can be reached one turn further. */
  private Map<State, Integer> advance(Map<State, Integer> totals) {
    Map<State, Integer> next = new HashMap<>();
    totals.forEach(
        (state, total) ->
            steps
                .computeIfAbsent(state, this::steps)
                .forEach(step -> next.merge(step.next, total + step.food, Math::max)));
    return next;
  }

  /** Returns every harvest that so many citizens can bring in, some perhaps being idle. */
  private Set<Integer> harvests(int size) {
    int centre = model.output(size, List.of()).food();
    Set<Allocation> allocations = new HashSet<>(Set.of(new Allocation(size, centre)));
    for (Place place : model.workable(size)) {
      int more = model.output(size, List.of(place)).food() - centre;
      allocations.addAll(
          allocations.stream()
              .filter(some -> some.idle > 0)
              .map(some -> new Allocation(some.idle - 1, some.food + more))
              .toList());
    }
    return allocations.stream()
        .map(a -> model.harvest(size, a.idle, a.food))
        .collect(Collectors.toSet());
  }

  private List<Step> steps(State state) {
    return state.size() == 0
        ? List.of(new Step(0, state))
        : harvests.computeIfAbsent(state.size(), this::harvests).stream()
            .map(food -> new Step(food, model.after(state, food)))
            .toList();
  }
}
