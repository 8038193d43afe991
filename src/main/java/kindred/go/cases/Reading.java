package kindred.go.cases;

import java.util.ArrayList;
import java.util.List;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.cases.Chain.Fate;

/** Describes what a move achieves, by playing it and reading on. */
final class Reading {
  private Reading() {}

  static void ladders(Scene scene, PointCase at) {
    int point = at.point();
    Board board = scene.board;
    Colour enemy = scene.player.opposite();
    int enemyLiberties = at.get(Feature.ENEMY_WOULD_HAVE);
    if (enemyLiberties == 2 && board.isLegal(enemy, point)) {
      board.play(enemy, point);
      at.set(Feature.ENEMY_LADDERED, scene.tactics.canLadder(point) ? 1 : 0);
      board.undo();
    } else {
      at.set(Feature.ENEMY_LADDERED, enemyLiberties < 2 ? 1 : 0);
    }
    if (at.get(Feature.LIBERTIES) <= 2
        || isUnsafe(at.get(Feature.OWN_SAFETY))
        || isUnsafe(at.get(Feature.ENEMY_SAFETY))) {
      board.play(scene.player, point);
      readLadders(scene, at);
      board.undo();
    }
  }

  private static boolean isUnsafe(int safety) {
    return safety == 1 || safety == 2;
  }

  private static void readLadders(Scene scene, PointCase at) {
    boolean laddered = scene.tactics.canLadder(at.point());
    at.set(Feature.LADDER_LOSES, laddered ? 1 + at.get(Feature.OWN_SIZE) : 0);
    for (int side = 0; side < 4; side++) {
      Chain chain = scene.chains.distinctBeside(at.point(), side);
      if (chain != null && chain.fate == Fate.THREATENED) {
        int stone = chain.stones[0];
        if (chain.colour == scene.player) {
          at.add(Feature.LADDER_SAVES, laddered ? 0 : chain.stones.length);
        } else if (scene.board.isEmpty(stone) || !scene.tactics.canEscapeLadder(stone)) {
          at.add(Feature.LADDER_CAPTURES, chain.stones.length);
        }
      }
    }
  }

  static void fights(Scene scene, PointCase at) {
    List<Chain> atStake = atStake(scene, at.point());
    int stones = 1 + at.get(Feature.OWN_SIZE);
    scene.board.play(scene.player, at.point());
    at.set(Feature.EXPOSES, scene.tactics.canCapture(at.point()) ? stones : 0);
    for (Chain chain : atStake) {
      if (chain.colour == scene.player) {
        readDefence(scene, chain, at);
      } else {
        readAttack(scene, chain, at);
      }
    }
    scene.board.undo();
    at.set(Feature.ABANDONS, Math.max(0, at.get(Feature.LAST_THREAT) - at.get(Feature.RESCUES)));
  }

  /** Returns the chains whose fate a move may change, each with its present fate read. */
  private static List<Chain> atStake(Scene scene, int point) {
    List<Chain> chains = new ArrayList<>();
    for (Chain chain : scene.chains.on(scene.orientations.around(point))) {
      boolean own = chain.colour == scene.player;
      if (own ? chain.readFate() != Fate.SAFE : isAttackable(chain, point)) {
        chains.add(chain);
      }
    }
    for (int side = 0; side < 4; side++) {
      Chain touched = scene.chains.distinctBeside(point, side);
      if (touched != null && touched.liberties.length <= 4) {
        chains.add(touched);
        chains.addAll(touched.colour == scene.player ? List.of() : scene.chains.enemiesOf(touched));
      }
    }
    return chains.stream()
        .distinct()
        .filter(chain -> chain.readFate() != (chain.colour == scene.player ? Fate.SAFE : Fate.LOST))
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

  private static void readDefence(Scene scene, Chain chain, PointCase at) {
    at.add(Feature.RESCUES, scene.tactics.canCapture(chain.stones[0]) ? 0 : chain.stones.length);
  }

  private static void readAttack(Scene scene, Chain chain, PointCase at) {
    int stone = chain.stones[0];
    if (scene.board.isEmpty(stone)) {
      at.add(Feature.KILLS, chain.stones.length);
    } else if (scene.tactics.canCapture(stone)) {
      at.add(Feature.THREATS, 1);
      if (!scene.tactics.canSave(stone)) {
        at.add(Feature.KILLS, chain.stones.length);
      } else if (chain.readFate() == Fate.SAFE) {
        at.add(Feature.THREATENS, chain.stones.length);
      }
    }
  }
}
