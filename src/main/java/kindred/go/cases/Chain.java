package kindred.go.cases;

import java.util.ArrayList;
import java.util.List;
import kindred.go.board.Colour;
import org.jspecify.annotations.Nullable;

/** Connected stones of one colour, with what a glance tells about their safety. */
final class Chain {
  /** How a chain fares under attack. */
  enum Fate {
    SAFE,
    THREATENED,
    LOST
  }

  final Colour colour;
  final int[] stones;
  final int[] liberties;
  final Fate fate;

  /** Filled when {@link Chains#enemiesOf} is first asked. */
  final List<Chain> enemies = new ArrayList<>();

  private final Tactics tactics;
  private @Nullable Fate readFate;

  Chain(Colour colour, int[] stones, int[] liberties, Tactics tactics) {
    this.colour = colour;
    this.stones = stones;
    this.liberties = liberties;
    this.tactics = tactics;
    if (liberties.length > 2 || !tactics.canLadder(stones[0])) {
      fate = liberties.length == 1 ? Fate.THREATENED : Fate.SAFE;
    } else {
      fate = tactics.canEscapeLadder(stones[0]) ? Fate.THREATENED : Fate.LOST;
    }
  }

  /** Returns its fate by reading more than ladders. Ask first on the board it was found on. */
  Fate readFate() {
    if (readFate == null) {
      boolean attacked =
          fate != Fate.SAFE || (liberties.length <= 3 && tactics.canCapture(stones[0]));
      boolean lost = attacked && (fate == Fate.LOST || !tactics.canSave(stones[0]));
      readFate = lost ? Fate.LOST : attacked ? Fate.THREATENED : Fate.SAFE;
    }
    return readFate;
  }

  /** Returns 1 if it is lost, 2 if threatened, and 3 if safe. */
  int safety() {
    return fate == Fate.LOST ? 1 : fate == Fate.THREATENED ? 2 : 3;
  }
}
