package kindred.go.board;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a board as text. */
public final class Diagram {
  private Diagram() {}

  /** Draws Black as X and White as O, the last move in brackets, and some points by their ranks. */
  public static String of(Situation situation, List<Integer> ranked) {
    int size = situation.size();
    String letters =
        IntStream.range(0, size)
            .mapToObj(x -> " " + Points.column(x) + " ")
            .collect(Collectors.joining("", "   ", ""))
            .stripTrailing();
    StringJoiner lines = new StringJoiner("\n").add(letters);
    for (int y = 0; y < size; y++) {
      StringBuilder line = new StringBuilder("%2d ".formatted(size - y));
      for (int x = 0; x < size; x++) {
        line.append(cell(situation, Points.at(x, y), ranked));
      }
      lines.add(line.append(' ').append(size - y));
    }
    return lines.add(letters).toString();
  }

  private static String cell(Situation situation, int point, List<Integer> ranked) {
    Colour colour = situation.board().at(point);
    if (colour.isStone()) {
      String stone = colour == Colour.BLACK ? "X" : "O";
      return point == situation.recent(1) ? "(" + stone + ")" : " " + stone + " ";
    }
    int rank = ranked.indexOf(point) + 1;
    boolean star = Handicap.isStar(point, situation.size());
    return rank > 0 ? "%-3s".formatted("%2d".formatted(rank)) : star ? " + " : " . ";
  }
}
