package kindred.go.cases;

import kindred.go.board.Points;

/** Describes where a point lies: from the edges, the recent moves and the nearest stones. */
final class Place {
  private static final int FARTHEST = 24;

  private Place() {}

  static void describe(Scene scene, PointCase at) {
    int point = at.point();
    int across = line(Points.x(point), scene.board.size());
    int down = line(Points.y(point), scene.board.size());
    at.set(Feature.LINE, Math.min(across, down));
    at.set(Feature.CROSS_LINE, Math.max(across, down));
    at.set(Feature.LAST_DISTANCE, distance(point, scene.recent(1)));
    at.set(Feature.PREVIOUS_DISTANCE, distance(point, scene.recent(2)));
    at.set(Feature.THIRD_DISTANCE, distance(point, scene.recent(3)));
    at.set(Feature.FOURTH_DISTANCE, distance(point, scene.recent(4)));
    at.set(Feature.OWN_DISTANCE, scene.influence.distance(scene.player, point));
    at.set(Feature.ENEMY_DISTANCE, scene.influence.distance(scene.player.opposite(), point));
    at.set(Feature.CONTROL, grade(scene.influence.control(scene.player, point)));
    at.set(Feature.WIDE_CONTROL, grade(scene.influence.wideControl(scene.player, point)));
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
