package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * Which way each move heads and where the walls are. A wall is known where a move is illegal, or
 * where the avatar has walked into it.
 */
final class Terrain {
  private static final int SURVEYED_CELLS = 2_500;
  private static final int DETOUR = 10;

  private final Survey survey;
  private final Judge judge;
  private final Knowledge knowledge;
  private final Situation start;
  private final Map<Term, Cell> headings = new HashMap<>();
  private final Map<Term, Cell> directions = new HashMap<>();
  private final Set<List<Cell>> walls = new HashSet<>();
  private final Map<Cell, List<Cell>> exits = new HashMap<>();
  private final Map<Cell, Map<Cell, Integer>> distances = new HashMap<>();
  private final Map<List<Cell>, Boolean> views = new HashMap<>();

  Terrain(Survey survey, Judge judge, Knowledge knowledge, Situation start) {
    this.survey = survey;
    this.judge = judge;
    this.knowledge = knowledge;
    this.start = start;
    survey.facts("heading").forEach(fact -> head(fact.arg(0), Cell.of(fact.arg(1), fact.arg(2))));
  }

  boolean isMovement(Term move) {
    return survey.classifies("movementAction", move);
  }

  /** Returns how far a move takes the avatar, if it is known to take it anywhere. */
  @Nullable Cell heading(Term move) {
    return headings.get(move);
  }

  /** Returns the way that a move points, if one of its arguments is a direction. */
  @Nullable Cell direction(Term move) {
    for (Term argument : move.args()) {
      if (directions.containsKey(argument)) {
        return directions.get(argument);
      }
    }
    return null;
  }

  boolean isDirection(Term symbol) {
    return directions.containsKey(symbol);
  }

  /** Returns the cell that a move would take the avatar to, if nothing stood there. */
  Cell aim(Cell from, Term move) {
    Cell heading = headings.get(move);
    boolean stays = heading == null || (!walls.isEmpty() && walls.contains(List.of(from, heading)));
    return heading == null || stays ? from : from.plus(heading);
  }

  /** Learns from a movement where it heads, or that a wall stopped it. */
  void observe(Situation before, Term move, Situation after) {
    if (!isMovement(move) || before.avatar() == null || after.avatar() == null) {
      return;
    }
    Cell from = before.here();
    Cell step = after.here().minus(from);
    Cell expected = headings.get(move);
    if (!step.equals(Cell.ZERO) && !step.equals(expected)) {
      head(move, step);
      Term fact = term("heading", move, Int.of(step.x()), Int.of(step.y()));
      knowledge.settle("heading", old -> old.arg(0).equals(move), List.of(fact));
    } else if (step.equals(Cell.ZERO) && expected != null && isEmpty(before, from.plus(expected))) {
      walls.add(List.of(from, expected));
      knowledge.learn(term("wallBetween", from.toTerm(), from.plus(expected).toTerm()));
      forgetMap();
    }
  }

  private static boolean isEmpty(Situation situation, Cell cell) {
    return situation.things().stream().noneMatch(thing -> thing.cell().equals(cell));
  }

  private void head(Term move, Cell heading) {
    headings.put(move, heading);
    if (move.arity() == 1 && !Facts.isNumber(move.arg(0))) {
      directions.put(move.arg(0), heading);
    }
    forgetMap();
  }

  private void forgetMap() {
    exits.clear();
    distances.clear();
    views.clear();
  }

  /** Tells whether no wall stands between a cell and its neighbour. */
  boolean isOpen(Cell from, Cell to) {
    return exits(from).contains(to);
  }

  private List<Cell> exits(Cell cell) {
    return exits.computeIfAbsent(cell, this::findExits);
  }

  private List<Cell> findExits(Cell cell) {
    Thing avatar = start.avatar();
    if (avatar == null) {
      return List.of();
    }
    return judge.legalMoves(start.edit().move(avatar, cell).done()).stream()
        .map(move -> aim(cell, move))
        .filter(next -> !next.equals(cell))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Tells whether the rectangle that two cells span has no wall inside it. */
  boolean inSight(Cell a, Cell b) {
    return views.computeIfAbsent(List.of(a, b), unused -> isClear(a, b));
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

  /** Estimates the moves between two cells, taking the way there to be as long as the way back. */
  int distance(Cell from, Cell to) {
    Integer steps = distances.computeIfAbsent(to, this::flood).get(from);
    return steps == null ? from.distanceTo(to) + DETOUR : steps;
  }

  /** Returns a fact {@code (passage FROM TO)} for each step that can be reached from the start. */
  List<Term> passages() {
    return flood(start.here()).keySet().stream()
        .flatMap(
            from -> exits(from).stream().map(to -> term("passage", from.toTerm(), to.toTerm())))
        .sorted()
        .toList();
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
