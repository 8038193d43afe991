package kindred.go.cases;

import kindred.go.board.Points;
import kindred.go.board.Symmetry;

/** A fact about a point that turns with the board, and so is matched together with the stones. */
enum OrientedFeature {
  /** Where the last move is, if within five points. */
  LAST_OFFSET,
  /** Where the move before it is. */
  PREVIOUS_OFFSET,
  /** Where the third last move is. */
  THIRD_OFFSET,
  /** How far each edge is, up to seven lines. */
  EDGES,

  /** How far the edge ahead is, up to five lines. */
  EDGE_AHEAD,
  /** The colour and distance of the first stones ahead. */
  STONES_AHEAD,
  /** The colour and distance of the first stones to the left and right. */
  STONES_BESIDE;

  static final int OFFSET_REACH = 5;
  private static final int LANE_LENGTH = 9;

  /** Tells whether this looks one way, so that a case has it once for each direction. */
  boolean isDirected() {
    return this == EDGE_AHEAD || this == STONES_AHEAD || this == STONES_BESIDE;
  }

  /** Writes its value at a point in each orientation, from an index on. */
  void write(PositionAnalysis position, int point, long[] words, int at) {
    int ago = this == LAST_OFFSET ? 1 : this == PREVIOUS_OFFSET ? 2 : this == THIRD_OFFSET ? 3 : 0;
    int move = position.recent(ago);
    boolean absent = ago > 0 && (move == Points.PASS || Points.steps(move, point) > OFFSET_REACH);
    for (int s = 0; s < Symmetry.COUNT; s++) {
      words[at + s] = absent ? 0 : value(position, point, s);
    }
  }

  private long value(PositionAnalysis position, int point, int s) {
    int x = position.orientations.x(s, point);
    int y = position.orientations.y(s, point);
    int span = position.board.size() - 1;
    return switch (this) {
      case LAST_OFFSET -> offset(position, x, y, position.recent(1), s);
      case PREVIOUS_OFFSET -> offset(position, x, y, position.recent(2), s);
      case THIRD_OFFSET -> offset(position, x, y, position.recent(3), s);
      case EDGES -> pack(lines(x), lines(y), lines(span - x), lines(span - y));

      case EDGE_AHEAD -> Math.min(y, 5);
      case STONES_AHEAD -> lane(position, point, s);
      case STONES_BESIDE -> pack(left(position, point, s), right(position, point, s), 0, 0);
    };
  }

  private static long offset(PositionAnalysis position, int x, int y, int move, int s) {
    int dx = position.orientations.x(s, move) - x;
    int dy = position.orientations.y(s, move) - y;
    return pack(dx + OFFSET_REACH, dy + OFFSET_REACH, 1, 0);
  }

  private static int lines(int distance) {
    return Math.min(distance, 7);
  }

  private static int lane(PositionAnalysis position, int point, int s) {
    return position.windows(Plane.COLOURS).ahead(point, s, LANE_LENGTH);
  }

  /** Transposing a board brings what was on the left to the top. */
  private static int left(PositionAnalysis position, int point, int s) {
    return lane(position, point, s ^ 4);
  }

  private static int right(PositionAnalysis position, int point, int s) {
    return lane(position, point, s ^ 4 ^ back(s ^ 4));
  }

  /** Returns the bit of a symmetry that turns its image upside down. */
  private static int back(int s) {
    return s < 4 ? 2 : 1;
  }

  private static long pack(int first, int second, int third, int fourth) {
    return first | second << 8 | third << 16 | (long) fourth << 24;
  }
}
