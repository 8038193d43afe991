package kindred.go.cases;

import kindred.go.board.Points;

/** Describes what is the same at every point: the stage of the game, and the last moves. */
final class GlobalFeatures {
  private static final int NOTABLE_GROUP = 4;

  private GlobalFeatures() {}

  static void describe(PositionAnalysis position, PointCase at) {
    int last = position.recent(1);
    at.set(Feature.TURN, position.turn() / 8);
    at.set(Feature.KO, position.board.ko() != Points.PASS ? 1 : isKoFight(position) ? 2 : 0);
    at.set(Feature.LAST_GAP, LocationFeatures.distance(last, position.recent(2)));
    at.set(Feature.PREVIOUS_GAP, LocationFeatures.distance(position.recent(2), position.recent(3)));
    at.set(Feature.LAST_CAPTURES, position.situation.lastCaptures());
    at.set(Feature.PREVIOUS_STRENGTH, position.strength(position.recent(2)));
    Chain chain = position.chains.at(last);
    if (chain != null) {
      describeLastMove(position, chain, at);
      describeItsVictims(position, at);
    }
    for (Chain each : position.chains.all) {
      Groups.Group group = position.groups.at(each.stones[0]);
      if (group != null && group.stones >= NOTABLE_GROUP) {
        Feature weakest =
            each.colour == position.player ? Feature.OWN_WEAKEST : Feature.ENEMY_WEAKEST;
        at.lower(weakest, 1 + group.strength());
      }
    }
  }

  /** Tells whether the enemy took a ko, and a threat has been made and answered since. */
  private static boolean isKoFight(PositionAnalysis position) {
    Chain taker = position.chains.at(position.recent(3));
    return taker != null
        && taker.stones.length == 1
        && taker.liberties.length == 1
        && position.age(taker.liberties[0]) < PositionAnalysis.NEVER;
  }

  private static void describeLastMove(PositionAnalysis position, Chain chain, PointCase at) {
    int last = position.recent(1);
    int size = position.board.size();
    at.set(
        Feature.LAST_LINE,
        Math.min(
            LocationFeatures.line(Points.x(last), size),
            LocationFeatures.line(Points.y(last), size)));
    at.set(Feature.LAST_LIBERTIES, chain.liberties.length);
    at.set(Feature.LAST_SIZE, chain.stones.length);
    at.set(Feature.LAST_SAFETY, chain.safety());
    at.set(Feature.LAST_STRENGTH, position.strength(last));
    int control = 0;
    for (int side = 0; side < 4; side++) {
      control +=
          LocationFeatures.grade(
              position.influence.wideControl(position.player, Points.diagonal(last, side)));
      Chain touched = position.chains.at(Points.beside(last, side));
      if (touched != null && touched.colour == position.player) {
        at.lower(Feature.LAST_PRESSURE, touched.liberties.length);
      }
    }
    at.set(Feature.LAST_CONTROL, control / 4);
  }

  private static void describeItsVictims(PositionAnalysis position, PointCase at) {
    for (Chain chain : position.nearLastMove()) {
      if (chain.colour == position.player) {
        at.lower(Feature.LAST_VICTIM, 1 + position.strength(chain.stones[0]));
        boolean threatened = chain.readFate() == Chain.Fate.THREATENED;
        at.add(Feature.LAST_THREAT, threatened ? chain.stones.length : 0);
      }
    }
  }
}
