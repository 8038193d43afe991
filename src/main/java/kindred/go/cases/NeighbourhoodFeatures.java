package kindred.go.cases;

import java.util.ArrayList;
import java.util.List;

/** Describes the stones and groups within two points. */
@SuppressWarnings("ReferenceEquality") // A group is its own identity.
final class NeighbourhoodFeatures {
  /** The features of one player's side. */
  private record Side(
      Feature age,
      Feature stones,
      Feature groups,
      Feature weakest,
      Feature strongest,
      Feature size,
      Feature eyeSpace) {}

  private static final Side OWN =
      new Side(
          Feature.OWN_AGE,
          Feature.OWN_STONES,
          Feature.OWN_GROUPS,
          Feature.OWN_STRENGTH,
          Feature.OWN_STRONGEST,
          Feature.OWN_GROUP_SIZE,
          Feature.OWN_EYE_SPACE);
  private static final Side ENEMY =
      new Side(
          Feature.ENEMY_AGE,
          Feature.ENEMY_STONES,
          Feature.ENEMY_GROUPS,
          Feature.ENEMY_STRENGTH,
          Feature.ENEMY_STRONGEST,
          Feature.ENEMY_GROUP_SIZE,
          Feature.ENEMY_EYE_SPACE);

  private NeighbourhoodFeatures() {}

  static void describe(PositionAnalysis position, PointCase at) {
    List<Groups.Group> seen = new ArrayList<>(4);
    for (int point : position.orientations.around(at.point())) {
      if (!position.board.isEmpty(point)) {
        Side side = position.board.at(point) == position.player ? OWN : ENEMY;
        at.add(side.stones, 1);
        at.lower(side.age, Integer.SIZE - Integer.numberOfLeadingZeros(position.age(point)));
        Groups.Group group = position.groups.at(point);
        if (group != null && !seen.contains(group)) {
          seen.add(group);
          describe(group, side, at);
        }
      }
    }
    at.set(Feature.INVOLVED, involvement(position, seen));
  }

  private static void describe(Groups.Group group, Side side, PointCase at) {
    int strength = 1 + group.strength();
    int weakest = at.get(side.weakest);
    if (weakest == 0 || strength < weakest) {
      at.set(side.size, 0);
      at.set(side.eyeSpace, 0);
    }
    if (weakest == 0 || strength <= weakest) {
      at.set(side.weakest, strength);
      at.raise(side.size, group.stones);
      at.raise(side.eyeSpace, group.eyeSpace);
    }
    at.add(side.groups, 1);
    at.raise(side.strongest, strength);
  }

  private static int involvement(PositionAnalysis position, List<Groups.Group> groups) {
    int involvement = groups.contains(position.groups.at(position.recent(1))) ? 1 : 0;
    for (Chain chain : position.nearLastMove()) {
      if (chain.colour == position.player && groups.contains(position.groups.at(chain.stones[0]))) {
        return involvement + 2;
      }
    }
    return involvement;
  }
}
