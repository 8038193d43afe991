package kindred.go.memory;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntPredicate;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;

/**
 * Chooses the points that are looked at while a game is studied: those near the last moves, the
 * best of the others when the same player last moved, and a few of the rest in rotation. Most of
 * the board is as dull as it was two moves ago, and passing over it halves the work of reminding.
 */
final class CandidateSampler {
  private static final int REMEMBERED = 28;
  private static final int ROTATION = 8;
  private static final int[] REACH_BY_AGE = {0, 3, 3, 2, 2};

  private final Map<Colour, BitSet> promising = new EnumMap<>(Colour.class);

  /** Returns the points to look at. */
  IntPredicate focus(Situation situation) {
    BitSet known = promising.get(situation.player());
    if (known == null) {
      return point -> true;
    }
    BitSet focus = nearRecentMoves(situation, REACH_BY_AGE.length - 1);
    focus.or(known);
    int turn = situation.moves().size() / 2;
    return point -> focus.get(point) || (point + turn) % ROTATION == 0;
  }

  /** Remembers the best points of a reminding, but for those that owe it to the last two moves. */
  void remember(Situation situation, Lookup reminding) {
    BitSet near = nearRecentMoves(situation, 2);
    float[] chances = new float[reminding.cases.size()];
    for (int row = 0; row < chances.length; row++) {
      chances[row] = near.get(reminding.cases.get(row).point()) ? -1 : reminding.chances[row];
    }
    BitSet best = new BitSet();
    for (int row : MoveProbabilities.best(chances, chances.length, REMEMBERED, 0)) {
      best.set(reminding.cases.get(row).point());
    }
    promising.put(situation.player(), best);
  }

  private static BitSet nearRecentMoves(Situation situation, int moves) {
    BitSet near = new BitSet(Points.COUNT);
    for (int ago = 1; ago <= moves; ago++) {
      int x = Points.x(situation.recent(ago));
      int y = Points.y(situation.recent(ago));
      int reach = REACH_BY_AGE[ago];
      int last = situation.size() - 1;
      for (int row = Math.max(0, y - reach); row <= Math.min(last, y + reach); row++) {
        near.set(
            Points.at(Math.max(0, x - reach), row), Points.at(Math.min(last, x + reach), row) + 1);
      }
    }
    return near;
  }
}
