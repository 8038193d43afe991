package kindred.go.cases;

import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;

/** Reads ladders, nets and short capturing races, within a fixed number of moves tried. */
final class Tactics {
  private static final int LADDER_MOVES = 120;
  private static final int FIGHT_MOVES = 40;
  private static final int MOST_OPTIONS = 12;

  private Board board;
  private final int[][] options = new int[2 * LADDER_MOVES + 4][MOST_OPTIONS];
  private final int[] stones = new int[Points.COUNT];
  private final int[] liberties = new int[4];
  private int movesLeft;

  Tactics(Board board) {
    this.board = board;
  }

  /** Turns to another board, keeping the working memory. */
  Tactics on(Board next) {
    board = next;
    return this;
  }

  /** Tells whether a chain falls to ataris alone, if its enemy moves first. */
  boolean canLadder(int stone) {
    movesLeft = LADDER_MOVES;
    return attack(stone, 0, 0);
  }

  /** Tells whether a chain gets out of every ladder, if its owner moves first. */
  boolean canEscapeLadder(int stone) {
    movesLeft = LADDER_MOVES;
    return defend(stone, 0, 0);
  }

  /** Tells whether a chain falls to ataris and one quiet move, if its enemy moves first. */
  boolean canCapture(int stone) {
    movesLeft = FIGHT_MOVES;
    return attack(stone, 1, 0);
  }

  /** Tells whether a chain survives ataris and one quiet move, if its owner moves first. */
  boolean canSave(int stone) {
    movesLeft = FIGHT_MOVES;
    return defend(stone, 1, 0);
  }

  private boolean attack(int stone, int quietMoves, int depth) {
    int[] moves = options[depth];
    int count = board.liberties(stone, 3 + quietMoves, moves);
    Colour attacker = board.at(stone).opposite();
    if (count == 1) {
      return board.isLegal(attacker, moves[0]);
    }
    if (count > 2 + quietMoves) {
      return false;
    }
    putWidestFirst(moves, count);
    int ataris = count == 2 ? 2 : 0;
    count = count == 2 && quietMoves > 0 ? addNets(moves) : count;
    for (int i = 0; i < count; i++) {
      if (tries(attacker, moves[i])) {
        boolean escapes = defend(stone, i < ataris ? quietMoves : quietMoves - 1, depth + 1);
        board.undo();
        if (!escapes) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean defend(int stone, int quietMoves, int depth) {
    int[] moves = options[depth];
    int breaths = board.liberties(stone, 3 + quietMoves, moves);
    if (breaths > 2 + quietMoves) {
      return true;
    }
    putWidestFirst(moves, breaths);
    int mostQuiet = breaths == 1 ? 0 : quietMoves; // A chain that is being chased is not netted.
    if (escapesBy(stone, moves, 0, breaths, mostQuiet, depth)) {
      return true;
    }
    int count = addCounterattacks(stone, Math.min(breaths, 2), moves, breaths);
    return escapesBy(stone, moves, breaths, count, mostQuiet, depth)
        || movesLeft <= 0
        || (breaths > 1 && !attack(stone, quietMoves, depth + 1));
  }

  private boolean escapesBy(int stone, int[] moves, int from, int to, int quietMoves, int depth) {
    for (int i = from; i < to; i++) {
      if (tries(board.at(stone), moves[i])) {
        boolean falls = attack(stone, quietMoves, depth + 1);
        board.undo();
        if (!falls) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean tries(Colour player, int point) {
    if (movesLeft <= 0 || !board.isLegal(player, point)) {
      return false;
    }
    movesLeft--;
    board.play(player, point);
    return true;
  }

  private void putWidestFirst(int[] moves, int count) {
    for (int i = 1; i < count; i++) {
      if (board.neighbours(moves[i], Colour.EMPTY) > board.neighbours(moves[0], Colour.EMPTY)) {
        int first = moves[0];
        moves[0] = moves[i];
        moves[i] = first;
      }
    }
  }

  /** Adds, to two liberties, the empty points beside the wider one. */
  private int addNets(int[] moves) {
    int count = 2;
    for (int side = 0; side < 4; side++) {
      int point = Points.beside(moves[0], side);
      count = board.isEmpty(point) ? add(point, moves, count) : count;
    }
    return count;
  }

  /** Adds the liberties of the neighbouring enemy chains that have at most so many. */
  private int addCounterattacks(int stone, int most, int[] moves, int known) {
    Colour enemy = board.at(stone).opposite();
    int count = known;
    for (int i = board.chain(stone, stones) - 1; i >= 0; i--) {
      for (int side = 0; side < 4; side++) {
        int next = Points.beside(stones[i], side);
        int found = board.at(next) == enemy ? board.liberties(next, most + 1, liberties) : 0;
        for (int j = 0; found <= most && j < found; j++) {
          count = add(liberties[j], moves, count);
        }
      }
    }
    return count;
  }

  private static int add(int point, int[] moves, int count) {
    for (int i = 0; i < count; i++) {
      if (moves[i] == point) {
        return count;
      }
    }
    if (count == moves.length) {
      return count;
    }
    moves[count] = point;
    return count + 1;
  }
}
