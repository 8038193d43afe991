package kindred.go.cases;

import java.util.Objects;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import org.jspecify.annotations.Nullable;

/** The groups of a position: live chains that are hard to cut apart, with the space around them. */
final class Groups {
  /** The measures of one group. */
  static final class Group {
    int stones;

    /** The points close by that it reaches before the enemy does. */
    int room;

    /** The points close by that the enemy is far from. */
    int eyeSpace;

    /** The liberties of its chains. */
    int liberties;

    /** Returns its safety, from 0 to 15. */
    int strength() {
      return Math.min(15, (3 * eyeSpace + room + liberties) / 5);
    }
  }

  private static final int REACH = 3;

  private final Influence influence;
  private final int[] parent = new int[Points.COUNT];
  private final @Nullable Group[] byPoint = new Group[Points.COUNT];

  Groups(Board board, int[] points, Chains chains, Influence influence) {
    this.influence = influence;
    for (Chain chain : chains.all) {
      for (int stone : chain.stones) {
        parent[stone] = chain.stones[0];
      }
    }
    for (int point : points) {
      if (influence.live[point] == Colour.EMPTY) {
        link(board, chains, point, Colour.BLACK);
        link(board, chains, point, Colour.WHITE);
      }
    }
    chains.all.stream().filter(chain -> chain.fate != Chain.Fate.LOST).forEach(this::enrol);
    measureSpace(points, Colour.BLACK);
    measureSpace(points, Colour.WHITE);
  }

  /** Returns the group of a live stone. */
  @Nullable Group at(int stone) {
    return byPoint[stone];
  }

  /** Joins a player's stones across an empty point, where the enemy could not cut them there. */
  private void link(Board board, Chains chains, int point, Colour player) {
    if (influence.distance(player, point) > 1) {
      return;
    }
    boolean uncontested = influence.distance(player.opposite(), point) > 1;
    boolean guarded = uncontested || chains.libertiesAfter(board, player.opposite(), point) <= 1;
    for (int side = 0; side < 4; side++) {
      int stone = Points.beside(point, side);
      for (int other = 0; influence.live[stone] == player && other < 4; other++) {
        int next = Points.beside(point, other);
        if (influence.live[next] == player) {
          if (guarded || isDiagonal(point, stone, next)) {
            join(stone, next);
          }
        } else if (uncontested && influence.distance(player.opposite(), next) > 1) {
          joinBeyond(stone, next);
        }
      }
    }
  }

  /** Tells whether two stones beside a point share a second liberty, across from it. */
  private boolean isDiagonal(int point, int one, int other) {
    return one != other
        && one + other != 2 * point
        && influence.live[one + other - point] == Colour.EMPTY;
  }

  /** Joins a stone to those beside a second empty point: a knight's move or a two-point jump. */
  private void joinBeyond(int stone, int gap) {
    for (int side = 0; influence.live[gap] == Colour.EMPTY && side < 4; side++) {
      if (influence.live[Points.beside(gap, side)] == influence.live[stone]) {
        join(stone, Points.beside(gap, side));
      }
    }
  }

  private void join(int one, int other) {
    parent[root(one)] = root(other);
  }

  private int root(int stone) {
    int root = stone;
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  private void enrol(Chain chain) {
    int root = root(chain.stones[0]);
    Group group = Objects.requireNonNullElseGet(byPoint[root], Group::new);
    byPoint[root] = group;
    group.stones += chain.stones.length;
    group.liberties += chain.liberties.length;
    for (int stone : chain.stones) {
      byPoint[stone] = group;
    }
  }

  /** Gives each point within reach to the group that is nearest, if no other is as near. */
  private void measureSpace(int[] points, Colour player) {
    @Nullable Group[] claims = byPoint.clone();
    for (int distance = 1; distance <= REACH; distance++) {
      for (int point : points) {
        if (influence.distance(player, point) == distance) {
          Group group = claimant(claims, player, point);
          claims[point] = group;
          int lead = influence.distance(player.opposite(), point) - distance;
          if (group != null && lead > 0) {
            group.room++;
            group.eyeSpace += lead >= 3 && influence.wideControl(player, point) > 0.6f ? 1 : 0;
          }
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // A group is its own identity.
  private @Nullable Group claimant(@Nullable Group[] claims, Colour player, int point) {
    Group claimant = null;
    for (int side = 0; side < 4; side++) {
      int next = Points.beside(point, side);
      if (influence.distance(player, next) < influence.distance(player, point)) {
        if (claims[next] == null || (claimant != null && claimant != claims[next])) {
          return null;
        }
        claimant = claims[next];
      }
    }
    return claimant;
  }
}
