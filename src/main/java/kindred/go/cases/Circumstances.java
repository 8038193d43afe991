package kindred.go.cases;

import kindred.go.board.Points;

/** Describes what is the same at every point: the stage of the game, and the last moves. */
final class Circumstances {
  private static final int NOTABLE_GROUP = 4;

  private Circumstances() {}

  static void describe(Scene scene, PointCase at) {
    int last = scene.recent(1);
    at.set(Feature.TURN, scene.turn() / 8);
    at.set(Feature.KO, scene.board.ko() != Points.PASS ? 1 : isKoFight(scene) ? 2 : 0);
    at.set(Feature.LAST_GAP, Place.distance(last, scene.recent(2)));
    at.set(Feature.PREVIOUS_GAP, Place.distance(scene.recent(2), scene.recent(3)));
    at.set(Feature.LAST_CAPTURES, scene.situation.lastCaptures());
    at.set(Feature.PREVIOUS_STRENGTH, scene.strength(scene.recent(2)));
    Chain chain = scene.chains.at(last);
    if (chain != null) {
      describeLastMove(scene, chain, at);
      describeItsVictims(scene, at);
    }
    for (Chain each : scene.chains.all) {
      Groups.Group group = scene.groups.at(each.stones[0]);
      if (group != null && group.stones >= NOTABLE_GROUP) {
        Feature weakest = each.colour == scene.player ? Feature.OWN_WEAKEST : Feature.ENEMY_WEAKEST;
        at.lower(weakest, 1 + group.strength());
      }
    }
  }

  /** Tells whether the enemy took a ko, and a threat has been made and answered since. */
  private static boolean isKoFight(Scene scene) {
    Chain taker = scene.chains.at(scene.recent(3));
    return taker != null
        && taker.stones.length == 1
        && taker.liberties.length == 1
        && scene.age(taker.liberties[0]) < Scene.NEVER;
  }

  private static void describeLastMove(Scene scene, Chain chain, PointCase at) {
    int last = scene.recent(1);
    int size = scene.board.size();
    at.set(
        Feature.LAST_LINE,
        Math.min(Place.line(Points.x(last), size), Place.line(Points.y(last), size)));
    at.set(Feature.LAST_LIBERTIES, chain.liberties.length);
    at.set(Feature.LAST_SIZE, chain.stones.length);
    at.set(Feature.LAST_SAFETY, chain.safety());
    at.set(Feature.LAST_STRENGTH, scene.strength(last));
    int control = 0;
    for (int side = 0; side < 4; side++) {
      control +=
          Place.grade(scene.influence.wideControl(scene.player, Points.diagonal(last, side)));
      Chain touched = scene.chains.at(Points.beside(last, side));
      if (touched != null && touched.colour == scene.player) {
        at.lower(Feature.LAST_PRESSURE, touched.liberties.length);
      }
    }
    at.set(Feature.LAST_CONTROL, control / 4);
  }

  private static void describeItsVictims(Scene scene, PointCase at) {
    for (Chain chain : scene.nearLastMove()) {
      if (chain.colour == scene.player) {
        at.lower(Feature.LAST_VICTIM, 1 + scene.strength(chain.stones[0]));
        boolean threatened = chain.readFate() == Chain.Fate.THREATENED;
        at.add(Feature.LAST_THREAT, threatened ? chain.stones.length : 0);
      }
    }
  }
}
