package kindred.go.cases;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.board.Points;
import kindred.go.board.Symmetry;
import kindred.io.InputException;
import kindred.io.Spelling;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Term;

/** One thing that a form keeps of a case. */
sealed interface Aspect {
  /**
   * A step beyond which repeated division could overflow, and which no count on a board reaches.
   */
  int MOST_STEP = 1_000_000;

  /** A place in the window, from its centre. */
  record Offset(int dx, int dy) {
    /**
     * Returns the point at this offset from another, or {@link Points#PASS} if it is off a board.
     */
    int from(int centre, int size) {
      return Points.within(size, Points.x(centre) + dx, Points.y(centre) + dy);
    }

    Offset turned(Symmetry symmetry) {
      return new Offset(symmetry.x(dx, dy), symmetry.y(dx, dy));
    }
  }

  /** Some points of the window, as one plane describes them. */
  record Patch(Plane plane, Set<Offset> region) implements Aspect {}

  /** A fact that turns with the board. */
  record Turning(OrientedFeature bearing) implements Aspect {}

  /** A feature, capped at a value and then divided into steps. */
  record Measure(Feature feature, int cap, int step) implements Aspect {

    /** Writes the range of values that match a case's. */
    String describe(PointCase at) {
      int low = Math.min(at.get(feature), cap) / step * step;
      int high = low + step - 1;
      String range = high >= cap ? low + "+" : step == 1 ? "" + low : low + "-" + high;
      return feature.word() + (feature == Feature.STRONGEST_SCHEMA ? "" : " " + range);
    }
  }

  /** A feature that a theory defines, with its place among those. */
  record Defined(String name, int index) implements Aspect {}

  /** Reads an aspect as the theory of forms writes it. */
  static Aspect of(Term term, List<String> userFeatures) {
    Optional<Plane> plane = named(Plane.values(), term.name());
    if (term.arity() == 1 && plane.isPresent()) {
      return new Patch(plane.get(), region(term.arg(0)));
    }
    if (term.is("feature", 1) && userFeatures.contains(term.arg(0).name())) {
      return new Defined(term.arg(0).name(), userFeatures.indexOf(term.arg(0).name()));
    }
    return named(OrientedFeature.values(), term.name())
        .<Aspect>map(Turning::new)
        .orElseGet(() -> measure(term));
  }

  private static Measure measure(Term term) {
    if (term.is("//", 2)) {
      Measure whole = measure(term.arg(0));
      int step = Math.min(MOST_STEP, whole.step * number(term.arg(1), 1, 1000));
      return new Measure(whole.feature, whole.cap, step);
    }
    if (term.is("min", 2)) {
      Measure whole = measure(term.arg(0));
      int cap = Math.min(whole.cap, whole.step * number(term.arg(1), 1, 1000));
      return new Measure(whole.feature, cap, whole.step);
    }
    List<String> known = Feature.ALL.stream().map(Feature::word).toList();
    return Feature.named(term.name())
        .filter(unused -> term instanceof Atom)
        .map(feature -> new Measure(feature, Integer.MAX_VALUE, 1))
        .orElseThrow(
            () ->
                new InputException(
                    "a form cannot keep %s; did you mean %s?"
                        .formatted(term, Spelling.nearest(term.name(), known).orElseThrow())));
  }

  private static Set<Offset> region(Term term) {
    int most = Windows.RADIUS;
    if (term.is("circle", 1)) {
      int radius = number(term.arg(0), 2, 3 * most);
      int centre = Points.at(most, most);
      return box(-most, -most, most, most)
          .filter(o -> Points.distance(centre, Points.at(most + o.dx, most + o.dy)) <= radius)
          .collect(Collectors.toUnmodifiableSet());
    }
    if (term.is("box", 4)) {
      int[] sides = term.args().stream().mapToInt(side -> number(side, -most, most)).toArray();
      if (sides[0] > sides[2] || sides[1] > sides[3]) {
        throw new InputException(
            "a box needs Left =< Right and Top =< Bottom, as in box(-1, -2, 1, 0): " + term);
      }
      return box(sides[0], sides[1], sides[2], sides[3]).collect(Collectors.toUnmodifiableSet());
    }
    throw new InputException(
        "a region is circle(Radius) or box(Left, Top, Right, Bottom): " + term);
  }

  private static Stream<Offset> box(int left, int top, int right, int bottom) {
    return IntStream.rangeClosed(top, bottom)
        .boxed()
        .flatMap(dy -> IntStream.rangeClosed(left, right).mapToObj(dx -> new Offset(dx, dy)));
  }

  private static int number(Term term, int least, int most) {
    if (term instanceof Int whole
        && term.compareTo(Int.of(least)) >= 0
        && term.compareTo(Int.of(most)) <= 0) {
      return whole.intValue();
    }
    throw new InputException(
        "a form needs a number from %d to %d, not %s".formatted(least, most, term));
  }

  private static <E extends Enum<E>> Optional<E> named(E[] values, String word) {
    return Stream.of(values)
        .filter(e -> e.name().toLowerCase(Locale.ROOT).equals(word))
        .findFirst();
  }
}
