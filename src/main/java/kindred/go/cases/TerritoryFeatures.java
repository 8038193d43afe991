package kindred.go.cases;

import kindred.go.board.Colour;
import kindred.go.board.Points;

/** Describes the space that a stone would win, by walking the empty points around it. */
final class TerritoryFeatures {
  private static final int REACH = 4;
  private static final int MOST_POINTS = 2 * REACH * (REACH + 1) + 1;
  private static final float FIRM = 0.4f;

  private TerritoryFeatures() {}

  static void describe(PositionAnalysis position, PointCase at) {
    byte[] steps = new byte[Points.COUNT]; // One more than the distance, or 0 if not reached.
    int[] queue = new int[MOST_POINTS];
    queue[0] = at.point();
    steps[at.point()] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
      int point = queue[head];
      count(position, point, steps[point] - 1, at);
      for (int side = 0; steps[point] <= REACH && side < 4; side++) {
        int next = Points.beside(point, side);
        if (steps[next] == 0 && position.influence.live[next] == Colour.EMPTY) {
          steps[next] = (byte) (steps[point] + 1);
          queue[tail++] = next;
        }
      }
    }
  }

  private static void count(PositionAnalysis position, int point, int distance, PointCase at) {
    int own = position.influence.distance(position.player, point);
    int enemy = position.influence.distance(position.player.opposite(), point);
    int owner = Integer.signum(enemy - own);
    float control = position.influence.wideControl(position.player, point);
    at.add(Feature.GAIN, Integer.signum(enemy - Math.min(own, distance)) - owner);
    at.add(Feature.ENEMY_GAIN, owner - Integer.signum(Math.min(enemy, distance) - own));
    at.add(Feature.OPENNESS, 1);
    at.add(Feature.OWN_AREA, control > FIRM ? 1 : 0);
    at.add(Feature.ENEMY_AREA, control < -FIRM ? 1 : 0);
  }
}
