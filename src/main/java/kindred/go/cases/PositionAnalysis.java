package kindred.go.cases;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import org.jspecify.annotations.Nullable;

/** One position as the player to move sees it. It lasts until its extractor sees the next. */
final class PositionAnalysis {
  static final int NEVER = 1000;

  private static final int RECENT_MOVES = 8;

  final Situation situation;
  final Board board;
  final Colour player;
  final int[] points;
  final Orientations orientations;
  final Tactics tactics;
  final Chains chains;
  final Influence influence;
  final Groups groups;

  private final int[] playedAt = new int[Points.COUNT];
  private final int[] recent = new int[RECENT_MOVES + 1];
  private final int turn;
  private final Map<Plane, Windows> windows = new EnumMap<>(Plane.class);
  private final List<Chain> nearLastMove;
  private @Nullable PointCase circumstances;

  PositionAnalysis(Situation situation, Orientations orientations, Tactics tactics) {
    this.situation = situation;
    this.orientations = orientations;
    this.tactics = tactics;
    board = situation.board();
    player = situation.player();
    points = board.points();
    chains = new Chains(board, points, tactics);
    influence = new Influence(board, points, chains);
    groups = new Groups(board, points, chains, influence);
    int number = 0;
    for (Step.Move move : situation.moves()) {
      playedAt[move.point()] = ++number;
    }
    turn = number + 1;
    Arrays.setAll(recent, ago -> ago == 0 ? Points.PASS : situation.recent(ago));
    nearLastMove = chains.on(orientations.around(recent[1]));
  }

  /** Returns the chains up to a knight's move from the last move. */
  List<Chain> nearLastMove() {
    return nearLastMove;
  }

  /** Returns the number of the move to be played. */
  int turn() {
    return turn;
  }

  /** Returns the point played so many moves ago, from 1 to 8. */
  int recent(int ago) {
    return recent[ago];
  }

  /** Returns how many moves ago a point was last played on. */
  int age(int point) {
    return playedAt[point] == 0 ? NEVER : turn - playedAt[point];
  }

  /** Returns the strength of a stone's group, which is 0 if the stone is lost. */
  int strength(int stone) {
    Groups.Group group = groups.at(stone);
    return group == null ? 0 : group.strength();
  }

  Windows windows(Plane plane) {
    Windows known = windows.get(plane);
    if (known == null) {
      known = new Windows(this, plane);
      windows.put(plane, known);
    }
    return known;
  }

  /** Returns a case that holds the features which are the same at every point. */
  PointCase circumstances() {
    if (circumstances == null) {
      circumstances = new PointCase(this, Points.PASS);
      GlobalFeatures.describe(this, circumstances);
    }
    return circumstances;
  }
}
