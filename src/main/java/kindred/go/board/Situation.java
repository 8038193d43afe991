package kindred.go.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A game so far: the board, how it came about, and who plays next. Mutable. */
public final class Situation {
  private final Board board;
  private final List<Step> steps = new ArrayList<>();
  private final List<Step.Move> moves = new ArrayList<>();
  private Colour player = Colour.BLACK;
  private int lastCaptures;

  /** Starts a game on an empty board. */
  public Situation(int size) {
    board = new Board(size);
  }

  /** Returns the situation after some steps. */
  public static Situation after(int size, List<? extends Step> steps) {
    Situation situation = new Situation(size);
    steps.forEach(situation::apply);
    return situation;
  }

  /** Takes a step. A move must be a pass or on an empty point. */
  public void apply(Step step) {
    steps.add(step);
    if (step instanceof Step.Move move) {
      lastCaptures = board.play(move.player(), move.point());
      moves.add(move);
      player = move.player().opposite();
    } else if (step instanceof Step.Setup setup) {
      board.set(setup.point(), setup.colour());
    } else if (step instanceof Step.Turn turn) {
      player = turn.player();
    }
  }

  /** Gives the turn to a player, who may also have made the last move. */
  public void giveTurn(Colour next) {
    if (next != player) {
      apply(new Step.Turn(next));
    }
  }

  /** Returns the situation in which the move so many moves ago was played, if there was one. */
  public Optional<Situation> earlier(int ago) {
    int left = ago;
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i) instanceof Step.Move move && --left == 0) {
        Situation earlier = after(size(), steps.subList(0, i));
        earlier.giveTurn(move.player());
        return Optional.of(earlier);
      }
    }
    return Optional.empty();
  }

  /** Returns the board, which a caller must leave as it was. */
  public Board board() {
    return board;
  }

  /** Returns the size of the board. */
  public int size() {
    return board.size();
  }

  /** Returns who plays next. */
  public Colour player() {
    return player;
  }

  /** Returns the steps so far. */
  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Returns the moves so far. */
  public List<Step.Move> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** Returns the point played so many moves ago, 1 being the last; or {@link Points#PASS}. */
  public int recent(int ago) {
    return ago <= moves.size() ? moves.get(moves.size() - ago).point() : Points.PASS;
  }

  /** Returns the number of stones that the last move captured. */
  public int lastCaptures() {
    return lastCaptures;
  }

  /** Returns the points on which the next stone may be played. */
  public int[] legalPoints() {
    int[] points = board.points();
    int count = 0;
    for (int point : points) {
      if (board.isLegal(player, point)) {
        points[count++] = point;
      }
    }
    return Arrays.copyOf(points, count);
  }

  /** Tells whether a point is within three points, each way, of one of the last two moves. */
  public boolean isLocal(int point) {
    return isNear(point, recent(1)) || isNear(point, recent(2));
  }

  private static boolean isNear(int point, int move) {
    return move != Points.PASS && Points.steps(point, move) <= 3;
  }

  /** Writes a point as GTP does. */
  public String vertex(int point) {
    return Points.vertex(point, size());
  }
}
