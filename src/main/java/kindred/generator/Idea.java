package kindred.generator;

import java.util.List;

/** One obstacle on the way to the goal, and the means of getting past it. */
enum Idea {
  BRIDGE(List.of("logs", "nails", "hammer"), "water", "river", "barrier"),
  BREACH(List.of("bucket"), "fire", "blaze", "barrier"),
  HEAL(List.of("medkit"), "mine", "minefield", ""),
  GUN(List.of("gun"), "guard", "enemy", ""),
  GRENADE(List.of("grenade"), "sentry", "enemy", ""),
  BLADE(List.of("sword"), "troll", "", ""),
  ARMOUR(List.of("mail"), "geyser", "", "near");

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  final List<String> items;

  /** The name of what stands in the way. */
  final String obstacle;

  /** The predicate that gives each obstacle its type, unless the rules state that themselves. */
  final String type;

  /** The rules that it shares with other ideas, if any. */
  final String shared;

  Idea(List<String> items, String obstacle, String type, String shared) {
    this.items = items;
    this.obstacle = obstacle;
    this.type = type;
    this.shared = shared;
  }

  /** Tells whether its obstacle covers several cells. */
  boolean isWide() {
    return this == BRIDGE || this == BREACH || this == HEAL;
  }

  boolean isFight() {
    return this == GUN || this == GRENADE;
  }
}
