package kindred.go.board;

import static kindred.go.board.Colour.BLACK;
import static kindred.go.board.Colour.WHITE;
import static kindred.go.board.Points.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kindred.go.Games;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BoardTest {
  @Test
  void capturesEveryChainThatLosesItsLastLiberty() {
    Board board = Games.diagram(9, BLACK, "O.OOX", "X.XX").board();
    assertEquals(3, board.play(BLACK, at(1, 0)));
    assertEquals(0, board.count(WHITE));
  }

  @Test
  void aKoMayNotBeRetakenUntilAMoveHasPassed() {
    Board board = Games.diagram(9, BLACK, ".XO.", "XO.O", ".XO.").board();
    board.play(BLACK, at(2, 1));
    assertFalse(board.isLegal(WHITE, at(1, 1)));
    assertTrue(board.isLegal(BLACK, at(1, 1)));
    board.play(WHITE, at(8, 8));
    board.play(BLACK, at(7, 7));
    assertTrue(board.isLegal(WHITE, at(1, 1)));
  }

  @Test
  void aSnapbackIsNoKo() {
    Board board = Games.diagram(9, WHITE, "X.OX", "OOOX", "XXXX").board();
    board.play(WHITE, at(1, 0));
    assertTrue(board.isLegal(BLACK, at(0, 0)));
    assertEquals(5, board.play(BLACK, at(0, 0)));
  }

  @Test
  void suicideIsIllegalButARecordMayHoldIt() {
    Board board = Games.diagram(9, BLACK, "X.O", "OO").board();
    assertFalse(board.isLegal(BLACK, at(1, 0)));
    board.play(BLACK, at(1, 0));
    assertEquals(0, board.count(BLACK));
  }

  @Test
  void anEyeOnTheEdgeNeedsBothDiagonals() {
    assertTrue(Games.diagram(9, BLACK, "X.X", "XXX").board().isEye(BLACK, at(1, 0)));
    assertFalse(Games.diagram(9, BLACK, "X.X", "XXO").board().isEye(BLACK, at(1, 0)));
  }

  @Test
  void verticesSkipTheLetterI() {
    assertEquals("J1", Points.vertex(at(8, 8), 9));
    assertEquals(OptionalInt.of(at(15, 3)), Points.parse("q16", 19));
    Stream.of("I3", "K1", "A10", "A0", "")
        .forEach(vertex -> assertEquals(OptionalInt.empty(), Points.parse(vertex, 9), vertex));
  }

  @Property(tries = 40, seed = "1")
  void everyChainBreathesAndUndoRestoresAll(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 9) int size) {
    Board board = new Board(size);
    Deque<List<Long>> states = new ArrayDeque<>();
    for (Step.Move move : Games.random(size, 150, seed).moves()) {
      states.push(List.of(board.fingerprint(), (long) board.ko()));
      board.play(move.player(), move.point());
      for (int point : board.points()) {
        assertTrue(board.isEmpty(point) || board.liberties(point, 1, new int[1]) == 1);
      }
    }
    while (!states.isEmpty()) {
      board.undo();
      assertEquals(states.pop(), List.of(board.fingerprint(), (long) board.ko()));
    }
  }

  @Test
  void eachSymmetryHasItsInverse() {
    for (Symmetry symmetry : Symmetry.ALL) {
      assertEquals(at(1, 4), symmetry.inverse().apply(symmetry.apply(at(1, 4), 13), 13));
    }
  }
}
