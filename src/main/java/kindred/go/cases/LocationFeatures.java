package kindred.go.cases;

import kindred.go.board.Points;

/** Describes where a point lies: from the edges, the recent moves and the nearest stones. */
final class LocationFeatures {
  private static final int FARTHEST = 24;

  private LocationFeatures() {}

  static void describe(PositionAnalysis position, PointCase at) {
    int point = at.point();
    int across = line(Points.x(point), position.board.size());
    int down = line(Points.y(point), position.board.size());
    at.set(Feature.LINE, Math.min(across, down));
    at.set(Feature.CROSS_LINE, Math.max(across, down));
    at.set(Feature.LAST_DISTANCE, distance(point, position.recent(1)));
    at.set(Feature.PREVIOUS_DISTANCE, distance(point, position.recent(2)));
    at.set(Feature.THIRD_DISTANCE, distance(point, position.recent(3)));
    at.set(Feature.FOURTH_DISTANCE, distance(point, position.recent(4)));
    at.set(Feature.OWN_DISTANCE, position.influence.distance(position.player, point));
    at.set(Feature.ENEMY_DISTANCE, position.influence.distance(position.player.opposite(), point));
    at.set(Feature.CONTROL, grade(position.influence.control(position.player, point)));
    at.set(Feature.WIDE_CONTROL, grade(position.influence.wideControl(position.player, point)));
  }

  /** Returns the line of a column or row, counted from its nearer edge. */
  static int line(int coordinate, int size) {
    return Math.min(coordinate + 1, size - coordinate);
  }

  /** Returns the distance between two moves, a pass being as far as any. */
  static int distance(int from, int to) {
    return from == Points.PASS || to == Points.PASS
        ? FARTHEST
        : Math.min(FARTHEST, Points.distance(from, to));
  }

  /** Turns a control from -1 to 1 into a whole number from 0 to 16. */
  static int grade(float control) {
    return (int) (8 * control + 8.5f);
  }
}
