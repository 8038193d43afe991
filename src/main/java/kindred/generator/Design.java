package kindred.generator;

import java.util.List;
import java.util.Random;

/**
 * All about a game but its map.
 *
 * @param ideas its obstacles, in the order in which they are met
 * @param size the number of its rows, and of its columns
 * @param entities how many things it has at least; the rest are decoys
 * @param isHard whether some decoys are fatal, and items that are tried in vain are lost
 */
record Design(
    Family family,
    List<Idea> ideas,
    Dynamics dynamics,
    int size,
    int entities,
    boolean isHard,
    Convention convention) {
  /**
   * The numbers that a learner has to find out.
   *
   * @param pace the steps that a chasing enemy takes in a turn
   * @param range how far the gun shoots
   * @param lob how far the grenade flies
   * @param across whether enemies favour steps along a row
   */
  record Dynamics(int health, int pace, int range, int lob, boolean across) {
    static Dynamics random(Random random) {
      return new Dynamics(
          2 + random.nextInt(3),
          1 + random.nextInt(2),
          3 + random.nextInt(4),
          2 + random.nextInt(2),
          random.nextBoolean());
    }
  }

  Design writtenIn(Convention other) {
    return new Design(family, ideas, dynamics, size, entities, isHard, other);
  }
}
