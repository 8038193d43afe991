package kindred.go.cases;

import kindred.go.board.Colour;
import kindred.go.board.Points;

/** Describes what a stone does to the chains that it touches. */
@SuppressWarnings("ReferenceEquality") // A chain is its own identity.
final class ContactFeatures {
  private static final int RECENT = 8;

  private ContactFeatures() {}

  static void describe(PositionAnalysis position, PointCase at) {
    int point = at.point();
    int space = position.board.neighbours(point, Colour.EMPTY);
    at.set(Feature.RETAKES, position.age(point) <= RECENT ? position.age(point) : 0);
    if (space == 4) {
      at.set(Feature.LIBERTIES, space);
      at.set(Feature.ENEMY_WOULD_HAVE, space);
      return;
    }
    at.set(
        Feature.LIBERTIES, position.chains.libertiesAfter(position.board, position.player, point));
    Colour enemy = position.player.opposite();
    at.set(Feature.ENEMY_WOULD_HAVE, position.chains.libertiesAfter(position.board, enemy, point));
    at.set(Feature.EYE, space == 0 && position.board.isEye(position.player, point) ? 1 : 0);
    int touches = 0;
    for (int side = 0; side < 4; side++) {
      Chain chain = position.chains.distinctBeside(point, side);
      if (chain != null) {
        touches |= touchesLast(position, chain);
        if (chain.colour == position.player) {
          join(chain, at);
        } else {
          press(position, chain, at);
        }
      }
    }
    at.set(Feature.TOUCHES_LAST, touches);
  }

  private static void join(Chain chain, PointCase at) {
    at.add(Feature.OWN_CHAINS, 1);
    at.add(Feature.OWN_SIZE, chain.stones.length);
    at.add(Feature.EXTENDS, chain.liberties.length == 1 ? chain.stones.length : 0);
    at.lower(Feature.OWN_LIBERTIES, chain.liberties.length);
    at.lower(Feature.OWN_SAFETY, chain.safety());
  }

  private static void press(PositionAnalysis position, Chain chain, PointCase at) {
    at.add(Feature.ENEMY_CHAINS, 1);
    at.add(Feature.ENEMY_SIZE, chain.stones.length);
    at.add(Feature.CAPTURES, chain.liberties.length == 1 ? chain.stones.length : 0);
    at.add(Feature.ATARIS, chain.liberties.length == 2 ? chain.stones.length : 0);
    at.lower(Feature.ENEMY_LIBERTIES, chain.liberties.length);
    at.lower(Feature.ENEMY_SAFETY, chain.safety());
    if (chain.liberties.length <= 3) {
      for (Chain besieged : position.chains.enemiesOf(chain)) {
        at.lower(Feature.RELIEVES, besieged.liberties.length);
      }
    }
  }

  private static int touchesLast(PositionAnalysis position, Chain chain) {
    int last = position.recent(1);
    if (chain == position.chains.at(last)) {
      return 1;
    }
    for (int side = 0; last != Points.PASS && side < 4; side++) {
      if (chain == position.chains.at(Points.beside(last, side))) {
        return 2;
      }
    }
    return 0;
  }
}
