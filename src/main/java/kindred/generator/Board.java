package kindred.generator;

import static kindred.term.Terms.term;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.term.Term;

/**
 * A map: rooms in a row, with an obstacle in each doorway and its remedy in the room before.
 *
 * @param things where each thing starts; the cells of a wide obstacle are numbered from 1
 */
record Board(int size, Set<Square> walls, Map<String, Square> things) {
  /** A cell, counting from 1. */
  record Square(int x, int y) {
    Square towards(Way way) {
      return new Square(x + way.dx, y + way.dy);
    }
  }

  /** A direction. */
  enum Way {
    NORTH(0, -1),
    SOUTH(0, 1),
    WEST(-1, 0),
    EAST(1, 0);

    final int dx;
    final int dy;

    Way(int dx, int dy) {
      this.dx = dx;
      this.dy = dy;
    }

    Term symbol() {
      return term(Convention.word(this));
    }
  }

  boolean isInside(Square square) {
    return Math.min(square.x(), square.y()) >= 1 && Math.max(square.x(), square.y()) <= size;
  }

  boolean isFloor(Square square) {
    return isInside(square) && !walls.contains(square);
  }

  List<Square> squares() {
    return IntStream.range(0, size * size)
        .mapToObj(i -> new Square(1 + i % size, 1 + i / size))
        .toList();
  }

  /** Returns the things whose names are a word, with or without a number. */
  List<String> named(String word) {
    return things.keySet().stream().filter(name -> stem(name).equals(word)).toList();
  }

  static String stem(String name) {
    return name.replaceFirst("[0-9]+$", "");
  }

  /** Returns the board mirrored and turned in one of the eight ways. */
  Board turned(int way) {
    UnaryOperator<Square> turn =
        square -> {
          int x = (way & 1) == 0 ? square.x() : size + 1 - square.x();
          int y = (way & 2) == 0 ? square.y() : size + 1 - square.y();
          return (way & 4) == 0 ? new Square(x, y) : new Square(y, x);
        };
    Map<String, Square> moved = new LinkedHashMap<>();
    things.forEach((name, square) -> moved.put(name, turn.apply(square)));
    return new Board(size, walls.stream().map(turn).collect(Collectors.toSet()), moved);
  }

  /** Returns the steps from each cell that can reach a goal without entering some others. */
  Map<Square, Integer> distancesTo(Square goal, Set<Square> shunned) {
    Map<Square, Integer> steps = new HashMap<>(Map.of(goal, 0));
    Deque<Square> frontier = new ArrayDeque<>(List.of(goal));
    while (!frontier.isEmpty()) {
      Square square = frontier.poll();
      for (Way way : Way.values()) {
        Square next = square.towards(way);
        if (isFloor(next)
            && !shunned.contains(next)
            && steps.putIfAbsent(next, steps.getOrDefault(square, 0) + 1) == null) {
          frontier.add(next);
        }
      }
    }
    return steps;
  }

  /** Draws the map: # for a wall, @ for the hero, and each other thing by its first letter. */
  List<String> picture() {
    Map<Square, String> marks = new HashMap<>();
    walls.forEach(wall -> marks.put(wall, "#"));
    things.forEach(
        (name, square) -> marks.put(square, name.equals("hero") ? "@" : name.substring(0, 1)));
    return IntStream.rangeClosed(1, size)
        .mapToObj(
            y ->
                IntStream.rangeClosed(1, size)
                    .mapToObj(x -> marks.getOrDefault(new Square(x, y), "."))
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
