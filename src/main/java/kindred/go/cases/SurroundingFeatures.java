package kindred.go.cases;

import static kindred.go.analogy.GroupCase.PER_SIDE;
import static kindred.go.analogy.NearbyGroup.REACH;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kindred.go.analogy.GroupCase;
import kindred.go.analogy.NearbyGroup;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import org.jspecify.annotations.Nullable;

/** Finds the groups that a point sees over empty points, and describes their structure. */
@SuppressWarnings("ReferenceEquality") // A group or a chain is its own identity.
final class SurroundingFeatures {
  /** The features of one group. */
  private record Slot(int index, Feature gap, Feature size, Feature strength, Feature line) {}

  private static final List<Slot> DESCRIBED =
      List.of(
          new Slot(
              0,
              Feature.FRIEND_GAP,
              Feature.FRIEND_SIZE,
              Feature.FRIEND_STRENGTH,
              Feature.FRIEND_LINE),
          new Slot(
              PER_SIDE, Feature.FOE_GAP, Feature.FOE_SIZE, Feature.FOE_STRENGTH, Feature.FOE_LINE));

  /**
   * A stone in sight. Of equally near ones, which comes first is the same however they are turned.
   */
  private record Sighting(int stone, Chain chain, Groups.@Nullable Group group, int order) {
    boolean isOf(Sighting other) {
      return chain == other.chain || (group != null && group == other.group);
    }
  }

  private final PositionAnalysis position;
  private final int point;
  private final List<Sighting> own = new ArrayList<>();
  private final List<Sighting> enemy = new ArrayList<>();

  private SurroundingFeatures(PositionAnalysis position, int point) {
    this.position = position;
    this.point = point;
    List<Sighting> all = stonesInSight();
    all.sort(Comparator.comparingInt(Sighting::order));
    for (Sighting seen : all) {
      List<Sighting> side = seen.chain.colour == position.player ? own : enemy;
      boolean isNew = side.size() < PER_SIDE;
      for (int i = 0; isNew && i < side.size(); i++) {
        isNew = !seen.isOf(side.get(i));
      }
      if (isNew) {
        side.add(seen);
      }
    }
  }

  /** Returns the structure around a candidate. */
  static GroupCase of(PositionAnalysis position, PointCase at) {
    SurroundingFeatures around = new SurroundingFeatures(position, at.point());
    GroupCase.Move move =
        new GroupCase.Move(
            at.get(Feature.LINE),
            at.get(Feature.CROSS_LINE),
            at.get(Feature.LIBERTIES),
            at.get(Feature.WIDE_CONTROL),
            position.situation.isLocal(at.point()));
    return GroupCase.of(
        move, around.described(around.own), around.described(around.enemy), around::link);
  }

  /** Writes the structure around a candidate into its features. */
  static void describe(PointCase at) {
    GroupCase structure = at.structure();
    for (Slot slot : DESCRIBED) {
      if (structure.has(slot.index)) {
        NearbyGroup group = structure.group(slot.index);
        at.set(slot.gap, 1 + group.gap());
        at.set(slot.size, 1 + group.size());
        at.set(slot.strength, 1 + group.strength() + group.eyes());
        at.set(slot.line, Math.max(1, 5 + Math.min(5, at.get(Feature.LINE)) - group.line()));
      }
    }
    for (int slot : new int[] {1, PER_SIDE + 1}) {
      if (structure.has(slot)) {
        NearbyGroup second = structure.group(slot);
        boolean isOwn = slot < PER_SIDE;
        at.set(isOwn ? Feature.SECOND_FRIEND_GAP : Feature.SECOND_FOE_GAP, 1 + second.gap());
        at.set(
            isOwn ? Feature.SECOND_FRIEND_STRENGTH : Feature.SECOND_FOE_STRENGTH,
            1 + second.strength() + second.eyes());
        at.set(isOwn ? Feature.JOINS : Feature.SPLITS, 1 + structure.bearing(slot - 1, slot));
      }
    }
    if (structure.has(0) && structure.has(PER_SIDE)) {
      at.set(Feature.FRONT, 1 + structure.bearing(0, PER_SIDE));
    }
  }

  private List<Sighting> stonesInSight() {
    List<Sighting> seen = new ArrayList<>();
    byte[] steps = new byte[Points.COUNT]; // One more than the distance, or 0 if not reached.
    int[] queue = new int[(2 * REACH + 1) * (2 * REACH + 1)];
    queue[0] = point;
    steps[point] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
      for (int side = 0; side < 4; side++) {
        int next = Points.beside(queue[head], side);
        if (steps[next] == 0 && position.board.at(next) != Colour.EDGE) {
          steps[next] = (byte) (steps[queue[head]] + 1);
          Chain chain = position.chains.at(next);
          if (chain != null && Points.steps(point, next) <= REACH) {
            seen.add(new Sighting(next, chain, position.groups.at(next), order(next, chain)));
          } else if (chain == null && steps[next] <= REACH + 1) {
            queue[tail++] = next;
          }
        }
      }
    }
    return seen;
  }

  private int order(int stone, Chain chain) {
    int across = LocationFeatures.line(Points.x(stone), position.board.size());
    int down = LocationFeatures.line(Points.y(stone), position.board.size());
    int order = Points.distance(point, stone) << 4 | Math.min(15, chain.liberties.length);
    order = (order << 4 | Math.min(across, down)) << 4 | Math.max(across, down);
    return order << 10 | Math.min(PositionAnalysis.NEVER, position.age(stone));
  }

  private List<NearbyGroup> described(List<Sighting> side) {
    List<NearbyGroup> groups = new ArrayList<>(side.size());
    side.forEach(seen -> groups.add(described(seen)));
    return groups;
  }

  private NearbyGroup described(Sighting seen) {
    Groups.Group group = seen.group;
    int stones = group == null ? seen.chain.stones.length : group.stones;
    int eyeSpace = group == null ? 0 : group.eyeSpace;
    int size = position.board.size();
    int last = position.recent(seen.chain.colour == position.player ? 2 : 1);
    return new NearbyGroup(
        Points.x(seen.stone) - Points.x(point),
        Points.y(seen.stone) - Points.y(point),
        Math.min(4, Integer.SIZE - Integer.numberOfLeadingZeros(stones - 1)),
        Math.max(1, Math.min(5, seen.chain.liberties.length)),
        3 - seen.chain.safety(),
        eyeSpace == 0 ? 0 : eyeSpace < 3 ? 1 : eyeSpace < 7 ? 2 : 3,
        group == null ? 0 : Math.min(4, (group.strength() + 1) / 3),
        Math.min(
            5,
            Math.min(
                LocationFeatures.line(Points.x(seen.stone), size),
                LocationFeatures.line(Points.y(seen.stone), size))),
        position.chains.at(last) == seen.chain
            || (group != null && position.groups.at(last) == group));
  }

  private int link(int slot, int otherSlot) {
    Sighting one = inSlot(slot);
    Sighting other = inSlot(otherSlot);
    boolean touches =
        one.chain.colour != other.chain.colour && (touches(one, other) || touches(other, one));
    return (touches ? GroupCase.TOUCHES : 0)
        + (shareLiberty(one.chain, other.chain) ? GroupCase.SHARES_LIBERTY : 0);
  }

  private Sighting inSlot(int slot) {
    return (slot < PER_SIDE ? own : enemy).get(slot % PER_SIDE);
  }

  /** Tells whether the nearest chain of one group touches any chain of another. */
  private boolean touches(Sighting one, Sighting other) {
    for (Chain next : position.chains.enemiesOf(one.chain)) {
      if (next == other.chain
          || (other.group != null && position.groups.at(next.stones[0]) == other.group)) {
        return true;
      }
    }
    return false;
  }

  private static boolean shareLiberty(Chain one, Chain other) {
    for (int liberty : one.liberties) {
      for (int same : other.liberties) {
        if (liberty == same) {
          return true;
        }
      }
    }
    return false;
  }
}
