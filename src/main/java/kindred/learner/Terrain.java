package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kindred.learner.Fluents.Thing;
import kindred.prolog.Prolog;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The map as it is believed to be: where each step leads, what is in sight, and how far away. */
final class Terrain {
  private static final int SURVEYED_CELLS = 4_000;
  private static final int DETOUR = 10;

  /** How far past all that it has seen the learner looks for a way, where no move is illegal. */
  private static final int MARGIN = 3;

  /** What has been worked out about one cell. */
  private static final class Spot {
    final Map<Term, Cell> aims = new HashMap<>();
    final Map<Cell, Boolean> views = new HashMap<>();
    @Nullable List<Cell> exits;
    @Nullable Map<Cell, Integer> distances;
  }

  private final Judge judge;
  private final Compass compass;
  private final Walls walls;
  private final Situation start;
  private final Knowledge knowledge;
  private final boolean isFenced;
  private final Map<Cell, Spot> spots = new HashMap<>();

  Terrain(Prolog prolog, Survey survey, Judge judge, Knowledge knowledge, Situation start) {
    this.judge = judge;
    this.start = start;
    this.knowledge = knowledge;
    compass = new Compass(survey, knowledge);
    walls = new Walls(prolog, survey, compass, knowledge, start);
    isFenced =
        survey.facts("conditionOf").stream()
            .anyMatch(
                f ->
                    survey.says("spatialLocationPred", f.arg(0))
                        && survey.says("movementAction", f.arg(1)));
  }

  Compass compass() {
    return compass;
  }

  /** Returns the cell that a move would take the avatar to, if nothing stood there. */
  Cell aim(Cell from, Term move) {
    return spot(from)
        .aims
        .computeIfAbsent(
            move,
            unused -> {
              Cell heading = compass.heading(move);
              Cell to = heading == null ? from : compass.step(from, heading);
              return walls.blocks(from, to) ? from : to;
            });
  }

  /** Learns from a movement where it heads, or that a wall stopped it. */
  void observe(Situation before, Term move, Situation after) {
    if (!compass.isMovement(move) || before.avatar() == null || after.avatar() == null) {
      return;
    }
    Cell from = before.here();
    boolean isNews = compass.observe(move, from, after.here());
    Cell heading = compass.heading(move);
    Cell to = heading == null ? from : compass.step(from, heading);
    boolean stopped = after.here().equals(from);
    if (!to.equals(from) && (!stopped || walls.isMarked(to) || before.at(to).isEmpty())) {
      isNews |= walls.observe(from, to, stopped);
    }
    if (isNews) {
      spots.clear();
      knowledge.clearCaches();
    }
  }

  /** Tells whether no wall stands between a cell and its neighbour. */
  boolean isOpen(Cell from, Cell to) {
    return exits(from).contains(to);
  }

  /** Tells whether the rectangle that two cells span has no wall inside it. */
  boolean inSight(Cell a, Cell b) {
    Map<Cell, Boolean> views = spot(a).views;
    Boolean clear = views.get(b);
    if (clear == null) {
      clear = isClear(a, b);
      views.put(b, clear);
    }
    return clear;
  }

  /** Estimates the moves between two cells, taking the way there to be as long as the way back. */
  int distance(Cell from, Cell to) {
    Integer steps = distancesTo(to).get(from);
    return steps == null ? from.distanceTo(to) + DETOUR : steps;
  }

  /** Returns the number of cells that can be reached from the start. */
  int size() {
    return distancesTo(start.here()).size();
  }

  /** Returns a fact {@code (passage FROM TO)} for each step that can be reached from the start. */
  List<Term> passages() {
    return flood(start.here()).keySet().stream()
        .filter(from -> isFenced || walls.beyond(from) <= 0)
        .flatMap(
            from -> exits(from).stream().map(to -> term("passage", from.toTerm(), to.toTerm())))
        .sorted()
        .toList();
  }

  private Map<Cell, Integer> distancesTo(Cell cell) {
    Spot goal = spot(cell);
    if (goal.distances == null) {
      goal.distances = flood(cell);
    }
    return goal.distances;
  }

  private Spot spot(Cell cell) {
    return spots.computeIfAbsent(cell, unused -> new Spot());
  }

  private List<Cell> exits(Cell cell) {
    Spot spot = spot(cell);
    if (spot.exits == null) {
      spot.exits = findExits(cell);
    }
    return spot.exits;
  }

  private List<Cell> findExits(Cell cell) {
    Thing avatar = start.avatar();
    if (avatar == null || (!isFenced && walls.beyond(cell) > MARGIN)) {
      return List.of();
    }
    return judge.legalMoves(start.edit().move(avatar, cell).done()).stream()
        .map(move -> aim(cell, move))
        .filter(next -> !next.equals(cell))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private boolean isClear(Cell a, Cell b) {
    int right = Math.max(a.x(), b.x());
    int bottom = Math.max(a.y(), b.y());
    for (int x = Math.min(a.x(), b.x()); x <= right; x++) {
      for (int y = Math.min(a.y(), b.y()); y <= bottom; y++) {
        Cell cell = new Cell(x, y);
        if ((x < right && !isOpen(cell, new Cell(x + 1, y)))
            || (y < bottom && !isOpen(cell, new Cell(x, y + 1)))) {
          return false;
        }
      }
    }
    return true;
  }

  private Map<Cell, Integer> flood(Cell origin) {
    Map<Cell, Integer> steps = new HashMap<>(Map.of(origin, 0));
    Deque<Cell> frontier = new ArrayDeque<>(List.of(origin));
    while (!frontier.isEmpty() && steps.size() < SURVEYED_CELLS) {
      Cell cell = frontier.poll();
      for (Cell next : exits(cell)) {
        if (steps.putIfAbsent(next, steps.getOrDefault(cell, 0) + 1) == null) {
          frontier.add(next);
        }
      }
    }
    return steps;
  }
}
