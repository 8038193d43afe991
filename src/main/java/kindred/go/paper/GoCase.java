package kindred.go.paper;

import java.util.BitSet;
import java.util.List;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Symmetry;

/**
 * A case in the vocabulary of the paper's Figure 1, as bits. X is the opponent's last move, O the
 * move before it, and Q the expert's reply.
 *
 * @param aroundX the {@code is-colour} facts within two points of X: a bit for each stone of the
 *     player to move, then one for each of the opponent's
 * @param aroundO the same around O
 * @param oFromX the offset of O from X, or {@link #UNKNOWN}
 * @param qFromX the offset of Q from X, likewise
 * @param qFromO the offset of Q from O, likewise
 */
public record GoCase(long aroundX, long aroundO, int oFromX, int qFromX, int qFromO) {
  /** Stands for a fact that the case lacks. */
  static final int UNKNOWN = -1;

  private static final int RADIUS = 2;
  private static final int SIDE = 2 * RADIUS + 1;
  private static final int CELLS = SIDE * SIDE;
  private static final int SPAN = 2 * Points.MAX_SIZE + 1;

  /** The facts that every case has: which moves X and O are, and their colours. */
  private static final int COMMON_FACTS = 4;

  /** Describes a problem. A recent move that is missing, or a pass, has no stones around it. */
  public static GoCase of(Situation situation) {
    return of(situation, Points.PASS);
  }

  /** Describes a situation with the expert's reply. */
  public static GoCase of(Situation situation, int reply) {
    int x = situation.recent(1);
    int o = situation.recent(2);
    return new GoCase(
        around(situation, x),
        around(situation, o),
        between(x, o),
        between(x, reply),
        between(o, reply));
  }

  private static long around(Situation situation, int move) {
    long stones = 0;
    for (int cell = 0; move != Points.PASS && cell < CELLS; cell++) {
      int point = shifted(move, offsetOf(cell), situation.size());
      Colour colour = situation.board().at(point);
      if (point != move && colour.isStone()) {
        stones |= 1L << (colour == situation.player() ? cell : CELLS + cell);
      }
    }
    return stones;
  }

  /** Returns the facts that it shares with another case, as both are turned now. */
  GoCase common(GoCase other) {
    return new GoCase(
        aroundX & other.aroundX,
        aroundO & other.aroundO,
        oFromX == other.oFromX ? oFromX : UNKNOWN,
        qFromX == other.qFromX ? qFromX : UNKNOWN,
        qFromO == other.qFromO ? qFromO : UNKNOWN);
  }

  /** Returns the number of its facts. */
  public int size() {
    int offsets =
        (oFromX == UNKNOWN ? 0 : 1) + (qFromX == UNKNOWN ? 0 : 1) + (qFromO == UNKNOWN ? 0 : 1);
    int stones = Long.bitCount(aroundX) + Long.bitCount(aroundO);
    return COMMON_FACTS + stones + offsets + (suggests() ? 2 : 0);
  }

  /** Tells whether it says where to play. */
  boolean suggests() {
    return qFromX != UNKNOWN || qFromO != UNKNOWN;
  }

  /** Tells whether the reply is within three points of X or O. */
  boolean isLocal() {
    return Math.min(steps(qFromX), steps(qFromO)) <= 3;
  }

  /** Returns it under each symmetry. */
  List<GoCase> turnings() {
    return Symmetry.ALL.stream().map(this::turned).toList();
  }

  private GoCase turned(Symmetry by) {
    return new GoCase(
        turnedStones(aroundX, by),
        turnedStones(aroundO, by),
        turned(oFromX, by),
        turned(qFromX, by),
        turned(qFromO, by));
  }

  static int turned(int offset, Symmetry by) {
    return offset == UNKNOWN
        ? UNKNOWN
        : offset(by.x(dx(offset), dy(offset)), by.y(dx(offset), dy(offset)));
  }

  private static long turnedStones(long stones, Symmetry by) {
    long turned = 0;
    for (int bit : bits(stones)) {
      int offset = turned(offsetOf(bit), by);
      turned |= 1L << (bit / CELLS * CELLS + (dy(offset) + RADIUS) * SIDE + dx(offset) + RADIUS);
    }
    return turned;
  }

  static int[] bits(long stones) {
    return BitSet.valueOf(new long[] {stones}).stream().toArray();
  }

  /** Tells whether a stone's bit is one of the player to move. */
  static boolean isOwn(int bit) {
    return bit < CELLS;
  }

  static int offsetOf(int bit) {
    return offset(bit % SIDE - RADIUS, bit % CELLS / SIDE - RADIUS);
  }

  /** Returns the point at an offset from another, or {@link Points#PASS} if there is none. */
  static int shifted(int from, int offset, int size) {
    return from == Points.PASS
        ? from
        : Points.within(size, Points.x(from) + dx(offset), Points.y(from) + dy(offset));
  }

  private static int between(int from, int to) {
    return from == Points.PASS || to == Points.PASS
        ? UNKNOWN
        : offset(Points.x(to) - Points.x(from), Points.y(to) - Points.y(from));
  }

  static int steps(int offset) {
    return offset == UNKNOWN ? SPAN : Math.max(Math.abs(dx(offset)), Math.abs(dy(offset)));
  }

  private static int offset(int dx, int dy) {
    return (dy + Points.MAX_SIZE) * SPAN + dx + Points.MAX_SIZE;
  }

  static int dx(int offset) {
    return offset % SPAN - Points.MAX_SIZE;
  }

  static int dy(int offset) {
    return offset / SPAN - Points.MAX_SIZE;
  }
}
