package kindred.go.memory;

import java.util.Arrays;

/**
 * The finalists of many positions, with the one that the expert chose: what nets are grown from.
 */
final class Trials {
  static final int RIVALS = Recall.EVALUATED;
  static final int WIDTH = Net.FEATURES.size();

  /** The features of each finalist. Those of trial t are the rows from t times {@link #RIVALS}. */
  final byte[] rows;

  final float[] scores;
  final int[] chosen;
  final int[] occasions;
  int count;

  Trials(int most) {
    rows = new byte[most * RIVALS * WIDTH];
    scores = new float[most * RIVALS];
    chosen = new int[most];
    occasions = new int[most];
  }

  /** Keeps a position, if it has its full number of finalists and the expert's move is one. */
  void add(Round round, int[] finalists, int expertMove, int occasion) {
    int expert = round.rowOf(expertMove);
    if (count == chosen.length
        || finalists.length < RIVALS
        || Arrays.stream(finalists).noneMatch(row -> row == expert)) {
      return;
    }
    for (int rank = 0; rank < RIVALS; rank++) {
      int row = count * RIVALS + rank;
      Net.describe(round.cases.get(finalists[rank]), rows, row * WIDTH);
      scores[row] = round.scores[finalists[rank]];
      chosen[count] = finalists[rank] == expert ? row : chosen[count];
    }
    occasions[count++] = occasion;
  }
}
