package kindred.go.advice;

import java.util.List;

/**
 * A schema or exemplar that matches a candidate move.
 *
 * @param name its name in the library
 * @param description what it says of the position
 * @param points the points of this board that it covers
 * @param weight how much it adds to the move's score
 * @param cases how many expert moves it was formed from; an exemplar has one
 * @param game the title of a game in which an expert played so
 * @param move the number of that move
 */
public record Precedent(
    String name,
    String description,
    List<Integer> points,
    double weight,
    int cases,
    String game,
    int move) {
  /** The count at which a library stops counting. */
  public static final int MOST_COUNTED = 0xFFFF;

  /** Copies the points. */
  public Precedent {
    points = List.copyOf(points);
  }

  /** Returns {@code exemplar} or {@code schema}, and the name. */
  public String title() {
    return (cases == 1 ? "exemplar " : "schema ") + name;
  }

  /** Says who played so. */
  public String history() {
    String count =
        cases == 1
            ? "played"
            : "played %,d%s times, as".formatted(cases, cases == MOST_COUNTED ? "+" : "");
    return "%s at move %d of %s".formatted(count, move, game);
  }

  @Override
  public String toString() {
    return "%s (%s): %s".formatted(title(), description, history());
  }
}
