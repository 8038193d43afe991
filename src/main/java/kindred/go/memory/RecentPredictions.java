package kindred.go.memory;

import java.util.Arrays;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.cases.Feature;
import kindred.go.cases.PointCase;

/**
 * What the schemas expected at the last two turns. A point that the opponent wanted is often good,
 * and one that the expert has just passed over is often not.
 */
final class RecentPredictions {
  static final int TURNS = 2;

  /** Smaller chances count as none. */
  private static final float NOTABLE = 0.015f;

  private float[] last = new float[Points.COUNT];
  private float[] previous = new float[Points.COUNT];

  /** Moves on by a turn, at which the matching gave these chances. */
  void record(Lookup matching) {
    advance();
    for (int row = 0; row < matching.cases.size(); row++) {
      float chance = matching.chances[row];
      last[matching.cases.get(row).point()] = chance < NOTABLE ? 0 : chance;
    }
  }

  /** Moves on by a turn about which nothing is known. */
  void advance() {
    float[] oldest = previous;
    previous = last;
    last = oldest;
    Arrays.fill(last, 0);
  }

  void describe(Situation situation, PointCase at) {
    at.set(Feature.ENEMY_CHANCE, MoveProbabilities.grade(last[at.point()]));
    at.set(Feature.EARLIER_CHANCE, MoveProbabilities.grade(previous[at.point()]));
    at.set(Feature.LAST_CHANCE, MoveProbabilities.grade(last[situation.recent(1)]));
    at.set(Feature.PREVIOUS_CHANCE, MoveProbabilities.grade(previous[situation.recent(2)]));
    at.set(Feature.EARLIER_NEARBY, MoveProbabilities.grade(around(previous, at.point())));
    at.set(Feature.ENEMY_NEARBY, MoveProbabilities.grade(around(last, at.point())));
  }

  private static float around(float[] chances, int point) {
    float sum = 0;
    for (int side = 0; side < 4; side++) {
      sum += chances[Points.beside(point, side)] + chances[Points.diagonal(point, side)];
    }
    return sum;
  }
}
