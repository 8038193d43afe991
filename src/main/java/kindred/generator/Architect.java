package kindred.generator;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.generator.Board.Square;

/** Lays out a random map for a design. Whether it can be won is for a walkthrough to show. */
final class Architect {
  private static final double CLUTTER = 0.12;
  private static final int WIDE_DOORWAY = 3;

  /** A weapon lies this close to the start, since its enemy is already on the way. */
  private static final int WITHIN_REACH = 2;

  private final Design design;
  private final Random random;
  private final Board board;
  private final Set<Square> reserved = new HashSet<>();

  private Architect(Design design, Random random) {
    this.design = design;
    this.random = random;
    board = new Board(design.size(), new HashSet<>(), new LinkedHashMap<>());
  }

  static Board draw(Design design, Random random) {
    return new Architect(design, random).draw();
  }

  private Board draw() {
    List<Idea> ideas = design.ideas();
    IntStream.range(0, ideas.size()).forEach(i -> buildDoorway(ideas.get(i), partition(i + 1)));
    put("hero", square -> square.x() <= Math.max(1, partition(1) / 3));
    for (int i = 0; i < ideas.size(); i++) {
      Predicate<Square> place = isChase(ideas.get(i)) ? this::isNearHero : room(i);
      ideas.get(i).items.forEach(item -> put(item, place));
    }
    design.family().prizes().forEach(prize -> put(prize, room(ideas.size())));
    addDecoys();
    board.squares().stream()
        .filter(square -> isFree(square) && random.nextDouble() < CLUTTER)
        .forEach(board.walls()::add);
    return board.turned(random.nextInt(8));
  }

  /** Returns the column of the wall before a room. The last room is the narrowest. */
  private int partition(int room) {
    int count = design.ideas().size();
    int last = design.size() - Math.max(1, design.size() / 6);
    return room == 0
        ? 0
        : room > count
            ? design.size() + 1
            : last - (count - room) * Math.max(2, last / (count + 1));
  }

  private Predicate<Square> room(int number) {
    return square -> square.x() > partition(number) && square.x() < partition(number + 1);
  }

  private boolean isChase(Idea idea) {
    return idea.isFight() && design.family() == Family.WARGAME;
  }

  private boolean isNearHero(Square square) {
    Square hero = Objects.requireNonNull(board.things().get("hero"));
    return room(0).test(square)
        && Math.abs(square.x() - hero.x()) + Math.abs(square.y() - hero.y()) <= WITHIN_REACH;
  }

  private void buildDoorway(Idea idea, int column) {
    int width = idea.isWide() ? WIDE_DOORWAY : idea == Idea.ARMOUR ? 2 : 1;
    int top = 1 + random.nextInt(design.size() - width + 1);
    for (int y = 1; y <= design.size(); y++) {
      if (y < top || y >= top + width) {
        board.walls().add(new Square(column, y));
      } else {
        reserved.addAll(
            List.of(new Square(column - 1, y), new Square(column, y), new Square(column + 1, y)));
      }
    }
    for (int i = 0; i < (idea.isWide() ? width : 1); i++) {
      board
          .things()
          .put(
              idea.obstacle + (idea.isWide() ? String.valueOf(i + 1) : ""),
              new Square(column, top + i));
    }
  }

  private void addDecoys() {
    List<String> sorts =
        design.isHard() ? List.of("junk", "idol", "pit", "junk", "idol") : List.of("junk");
    int wanted =
        Math.min(design.entities() - board.things().size(), design.size() * design.size() / 5);
    for (int i = 0; i < wanted; i++) {
      put(sorts.get(i % sorts.size()) + (i + 1), room(random.nextInt(design.ideas().size())));
    }
  }

  /** Puts a thing in a free cell of some place or, if that is full, of any. */
  private void put(String name, Predicate<Square> place) {
    List<Square> free = board.squares().stream().filter(this::isFree).toList();
    List<Square> fitting = free.stream().filter(place).toList();
    List<Square> choices = fitting.isEmpty() ? free : fitting;
    board.things().put(name, choices.get(random.nextInt(choices.size())));
  }

  private boolean isFree(Square square) {
    return board.isFloor(square)
        && !reserved.contains(square)
        && !board.things().containsValue(square);
  }
}
