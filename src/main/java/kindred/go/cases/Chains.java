package kindred.go.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import org.jspecify.annotations.Nullable;

/** The chains of a position. */
final class Chains {
  final List<Chain> all = new ArrayList<>();

  private final @Nullable Chain[] byPoint = new Chain[Points.COUNT];
  private final int[] marks = new int[Points.COUNT];
  private int mark;

  Chains(Board board, int[] points, Tactics tactics) {
    int[] found = new int[Points.COUNT];
    for (int point : points) {
      if (!board.isEmpty(point) && byPoint[point] == null) {
        int[] stones = Arrays.copyOf(found, board.chain(point, found));
        int[] liberties = Arrays.copyOf(found, board.liberties(point, found.length, found));
        Chain chain = new Chain(board.at(point), stones, liberties, tactics);
        all.add(chain);
        for (int stone : stones) {
          byPoint[stone] = chain;
        }
      }
    }
  }

  @Nullable Chain at(int point) {
    return byPoint[point];
  }

  /** Returns the chain on one side of a point, unless it is also on an earlier side. */
  @Nullable Chain distinctBeside(int point, int side) {
    Chain chain = byPoint[Points.beside(point, side)];
    for (int earlier = 0; chain != null && earlier < side; earlier++) {
      chain = chain == byPoint[Points.beside(point, earlier)] ? null : chain;
    }
    return chain;
  }

  /** Returns the enemy chains that touch a chain. */
  List<Chain> enemiesOf(Chain chain) {
    if (chain.enemies.isEmpty()) {
      for (int stone : chain.stones) {
        for (int side = 0; side < 4; side++) {
          Chain next = byPoint[Points.beside(stone, side)];
          if (next != null && next.colour != chain.colour && !chain.enemies.contains(next)) {
            chain.enemies.add(next);
          }
        }
      }
    }
    return chain.enemies;
  }

  /** Returns the chains that have a stone on one of some points. */
  List<Chain> on(int[] points) {
    List<Chain> found = new ArrayList<>();
    for (int point : points) {
      Chain chain = byPoint[point];
      if (chain != null && !found.contains(chain)) {
        found.add(chain);
      }
    }
    return found;
  }

  /** Counts the liberties that a stone on an empty point would have, captures aside. */
  int libertiesAfter(Board board, Colour player, int point) {
    marks[point] = ++mark;
    int count = 0;
    for (int side = 0; side < 4; side++) {
      int next = Points.beside(point, side);
      Chain chain = byPoint[next];
      if (chain == null) {
        count += board.isEmpty(next) ? countOnce(next) : 0;
      } else if (chain.colour == player) {
        for (int liberty : chain.liberties) {
          count += countOnce(liberty);
        }
      } else if (chain.liberties.length == 1) {
        count++;
      }
    }
    return count;
  }

  private int countOnce(int point) {
    int fresh = marks[point] == mark ? 0 : 1;
    marks[point] = mark;
    return fresh;
  }
}
