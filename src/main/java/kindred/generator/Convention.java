package kindred.generator;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.term.Int;
import kindred.term.Term;

/** One way of writing a game. */
public record Convention(
    Positions positions,
    Coordinates coordinates,
    Walls walls,
    Moves moves,
    Items items,
    Clock clock) {
  /** The way of the paper's games. */
  static final Convention PLAIN =
      new Convention(
          Positions.FIRST,
          Coordinates.NUMBERS,
          Walls.CELLS,
          Moves.DIRECTIONS,
          Items.ENTERING,
          Clock.UP);

  /** Where a position has its thing; {@code OWN} gives the hero a predicate of its own. */
  enum Positions {
    FIRST,
    LAST,
    MIDDLE,
    NESTED,
    OWN,
    CONTENTS
  }

  enum Coordinates {
    NUMBERS,
    SYMBOLS
  }

  enum Walls {
    CELLS,
    EDGES,
    FLUENT_CELLS,
    FLUENT_EDGES
  }

  enum Moves {
    DIRECTIONS,
    ATOMS,
    COORDINATES
  }

  enum Items {
    ENTERING,
    ACTION
  }

  enum Clock {
    UP,
    DOWN
  }

  static Convention random(Random random) {
    return new Convention(
        any(Positions.values(), random),
        any(Coordinates.values(), random),
        any(Walls.values(), random),
        any(Moves.values(), random),
        any(Items.values(), random),
        any(Clock.values(), random));
  }

  /** Reads choices such as {@code nested} and {@code atoms}; what they leave open is plain. */
  public static Convention of(List<String> words) {
    List<String> known =
        Stream.<Enum<?>[]>of(
                Positions.values(),
                Coordinates.values(),
                Walls.values(),
                Moves.values(),
                Items.values(),
                Clock.values())
            .flatMap(Stream::of)
            .map(Convention::word)
            .toList();
    for (String word : words) {
      if (!known.contains(word)) {
        throw new InputException(
            "unknown convention '" + word + "'; choose among " + String.join(", ", known));
      }
    }
    return new Convention(
        named(Positions.values(), words),
        named(Coordinates.values(), words),
        named(Walls.values(), words),
        named(Moves.values(), words),
        named(Items.values(), words),
        named(Clock.values(), words));
  }

  static String word(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean hasEdgeWalls() {
    return walls == Walls.EDGES || walls == Walls.FLUENT_EDGES;
  }

  boolean hasFluentWalls() {
    return walls == Walls.FLUENT_CELLS || walls == Walls.FLUENT_EDGES;
  }

  /** Returns the plain convention in which a game takes as many moves as in this one. */
  Convention plain() {
    return new Convention(
        PLAIN.positions, PLAIN.coordinates, PLAIN.walls, PLAIN.moves, items, PLAIN.clock);
  }

  Term column(int x) {
    return coordinates == Coordinates.NUMBERS ? Int.of(x) : term("c" + x);
  }

  Term row(int y) {
    return coordinates == Coordinates.NUMBERS ? Int.of(y) : term("r" + y);
  }

  /** Rewrites each {@code (at THING X Y)} inside a term. */
  Term place(Term term) {
    if (!term.is("at", 3)) {
      return term.arity() == 0
          ? term
          : term(term.name(), term.args().stream().map(this::place).toList());
    }
    Term thing = term.arg(0);
    Term x = term.arg(1);
    Term y = term.arg(2);
    return switch (positions) {
      case FIRST -> term;
      case LAST -> term("at", y, x, thing);
      case MIDDLE -> term("at", x, thing, y);
      case NESTED -> term("at", thing, term("square", x, y));
      case OWN -> thing.is("hero", 0) ? term("whereabouts", x, y) : term;
      case CONTENTS -> term("at", x, y, thing);
    };
  }

  @Override
  public String toString() {
    return Stream.<Enum<?>>of(positions, coordinates, walls, moves, items, clock)
        .map(Convention::word)
        .collect(Collectors.joining(","));
  }

  private static <T> T any(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  private static <T extends Enum<T>> T named(T[] choices, List<String> words) {
    List<T> named = Stream.of(choices).filter(choice -> words.contains(word(choice))).toList();
    if (named.size() > 1) {
      throw new InputException(
          "the conventions '%s' and '%s' rule each other out; choose one"
              .formatted(word(named.get(0)), word(named.get(1))));
    }
    return named.isEmpty() ? choices[0] : named.get(0);
  }
}
