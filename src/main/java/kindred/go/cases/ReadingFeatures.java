package kindred.go.cases;

import java.util.ArrayList;
import java.util.List;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.cases.Chain.Fate;

/** Describes what a move achieves, by playing it and reading on. */
final class ReadingFeatures {
  private ReadingFeatures() {}

  static void ladders(PositionAnalysis position, PointCase at) {
    int point = at.point();
    Board board = position.board;
    Colour enemy = position.player.opposite();
    int enemyLiberties = at.get(Feature.ENEMY_WOULD_HAVE);
    if (enemyLiberties == 2 && board.isLegal(enemy, point)) {
      board.play(enemy, point);
      at.set(Feature.ENEMY_LADDERED, position.tactics.canLadder(point) ? 1 : 0);
      board.undo();
    } else {
      at.set(Feature.ENEMY_LADDERED, enemyLiberties < 2 ? 1 : 0);
    }
    if (at.get(Feature.LIBERTIES) <= 2
        || isUnsafe(at.get(Feature.OWN_SAFETY))
        || isUnsafe(at.get(Feature.ENEMY_SAFETY))) {
      board.play(position.player, point);
      readLadders(position, at);
      board.undo();
    }
  }

  private static boolean isUnsafe(int safety) {
    return safety == 1 || safety == 2;
  }

  private static void readLadders(PositionAnalysis position, PointCase at) {
    boolean laddered = position.tactics.canLadder(at.point());
    at.set(Feature.LADDER_LOSES, laddered ? 1 + at.get(Feature.OWN_SIZE) : 0);
    for (int side = 0; side < 4; side++) {
      Chain chain = position.chains.distinctBeside(at.point(), side);
      if (chain != null && chain.fate == Fate.THREATENED) {
        int stone = chain.stones[0];
        if (chain.colour == position.player) {
          at.add(Feature.LADDER_SAVES, laddered ? 0 : chain.stones.length);
        } else if (position.board.isEmpty(stone) || !position.tactics.canEscapeLadder(stone)) {
          at.add(Feature.LADDER_CAPTURES, chain.stones.length);
        }
      }
    }
  }

  static void fights(PositionAnalysis position, PointCase at) {
    List<Chain> atStake = atStake(position, at.point());
    int stones = 1 + at.get(Feature.OWN_SIZE);
    position.board.play(position.player, at.point());
    at.set(Feature.EXPOSES, position.tactics.canCapture(at.point()) ? stones : 0);
    for (Chain chain : atStake) {
      if (chain.colour == position.player) {
        readDefence(position, chain, at);
      } else {
        readAttack(position, chain, at);
      }
    }
    position.board.undo();
    at.set(Feature.ABANDONS, Math.max(0, at.get(Feature.LAST_THREAT) - at.get(Feature.RESCUES)));
  }

  /** Returns the chains whose fate a move may change, each with its present fate read. */
  private static List<Chain> atStake(PositionAnalysis position, int point) {
    List<Chain> chains = new ArrayList<>();
    for (Chain chain : position.chains.on(position.orientations.around(point))) {
      boolean own = chain.colour == position.player;
      if (own ? chain.readFate() != Fate.SAFE : isAttackable(chain, point)) {
        chains.add(chain);
      }
    }
    for (int side = 0; side < 4; side++) {
      Chain touched = position.chains.distinctBeside(point, side);
      if (touched != null && touched.liberties.length <= 4) {
        chains.add(touched);
        chains.addAll(
            touched.colour == position.player ? List.of() : position.chains.enemiesOf(touched));
      }
    }
    return chains.stream()
        .distinct()
        .filter(
            chain -> chain.readFate() != (chain.colour == position.player ? Fate.SAFE : Fate.LOST))
        .toList();
  }

  /** Tells whether a chain is short of liberties, one of which is beside a point. */
  private static boolean isAttackable(Chain chain, int point) {
    for (int i = 0; chain.liberties.length <= 3 && i < chain.liberties.length; i++) {
      if (Points.steps(chain.liberties[i], point) <= 1) {
        return true;
      }
    }
    return false;
  }

  private static void readDefence(PositionAnalysis position, Chain chain, PointCase at) {
    at.add(Feature.RESCUES, position.tactics.canCapture(chain.stones[0]) ? 0 : chain.stones.length);
  }

  private static void readAttack(PositionAnalysis position, Chain chain, PointCase at) {
    int stone = chain.stones[0];
    if (position.board.isEmpty(stone)) {
      at.add(Feature.KILLS, chain.stones.length);
    } else if (position.tactics.canCapture(stone)) {
      at.add(Feature.THREATS, 1);
      if (!position.tactics.canSave(stone)) {
        at.add(Feature.KILLS, chain.stones.length);
      } else if (chain.readFate() == Fate.SAFE) {
        at.add(Feature.THREATENS, chain.stones.length);
      }
    }
  }
}
