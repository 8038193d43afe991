package kindred.go.cases;

import java.util.Arrays;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;

/** How far each point is from each player's live stones, and who controls it. */
final class Influence {
  /** The distance of a point that a player cannot reach. */
  static final int FAR = 12;

  private static final int NEAR_SWEEPS = 4;
  private static final int WIDE_SWEEPS = 16;
  private static final float LEAK = 0.995f;

  /** The colour of each point, with lost stones taken off. */
  final Colour[] live = new Colour[Points.COUNT];

  private final int[] points;
  private final int[] fromBlack;
  private final int[] fromWhite;
  private final float[] near;
  private final float[] wide;

  Influence(Board board, int[] points, Chains chains) {
    this.points = points;
    Arrays.fill(live, Colour.EDGE);
    float[] fixed = new float[Points.COUNT];
    float[] open = new float[Points.COUNT];
    for (int point : points) {
      Chain chain = chains.at(point);
      live[point] = chain == null || chain.fate == Chain.Fate.LOST ? Colour.EMPTY : chain.colour;
      if (live[point] == Colour.EMPTY) {
        open[point] = LEAK / (4 - board.neighbours(point, Colour.EDGE));
      } else {
        fixed[point] = live[point] == Colour.BLACK ? 1 : -1;
      }
    }
    near = diffuse(fixed, fixed, open, NEAR_SWEEPS);
    wide = diffuse(near, fixed, open, WIDE_SWEEPS);
    fromBlack = distances(Colour.BLACK);
    fromWhite = distances(Colour.WHITE);
  }

  /** Returns the number of steps over empty points to a player's nearest stone. */
  int distance(Colour player, int point) {
    return (player == Colour.BLACK ? fromBlack : fromWhite)[point];
  }

  /** Returns the control that the stones close by exert, from -1 (the enemy's) to 1. */
  float control(Colour player, int point) {
    return player == Colour.BLACK ? near[point] : -near[point];
  }

  /** Returns the control of a point when frameworks count too. */
  float wideControl(Colour player, int point) {
    return player == Colour.BLACK ? wide[point] : -wide[point];
  }

  /**
   * Lets each empty point take the mean of its neighbours, so that stones block as they radiate.
   */
  private static float[] diffuse(float[] start, float[] fixed, float[] open, int sweeps) {
    float[] field = start.clone();
    float[] next = new float[Points.COUNT];
    for (int sweep = 0; sweep < sweeps; sweep++) {
      for (int p = Points.STRIDE; p < Points.COUNT - Points.STRIDE; p++) {
        float around =
            (field[p - 1] + field[p + 1]) + (field[p - Points.STRIDE] + field[p + Points.STRIDE]);
        next[p] = fixed[p] + open[p] * around;
      }
      float[] swapped = field;
      field = next;
      next = swapped;
    }
    return field;
  }

  private int[] distances(Colour player) {
    int[] distances = new int[Points.COUNT];
    Arrays.fill(distances, FAR);
    int[] queue = new int[Points.COUNT];
    int tail = 0;
    for (int point : points) {
      if (live[point] == player) {
        distances[point] = 0;
        queue[tail++] = point;
      }
    }
    for (int head = 0; head < tail; head++) {
      int further = distances[queue[head]] + 1;
      for (int side = 0; side < 4; side++) {
        int next = Points.beside(queue[head], side);
        if (live[next] == Colour.EMPTY && distances[next] > further) {
          distances[next] = further;
          queue[tail++] = next;
        }
      }
    }
    return distances;
  }
}
