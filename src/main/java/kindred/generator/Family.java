package kindred.generator;

import java.util.List;

/** The three kinds of game in Hinrichs and Forbus (2011). */
public enum Family {
  ESCAPE,
  WARGAME,
  ROGUE;

  List<Idea> ideas() {
    return switch (this) {
      case ESCAPE -> List.of(Idea.BRIDGE, Idea.BREACH, Idea.ARMOUR);
      case WARGAME -> List.of(Idea.GUN, Idea.GRENADE, Idea.HEAL);
      case ROGUE -> List.of(Idea.BLADE, Idea.ARMOUR, Idea.GUN, Idea.HEAL);
    };
  }

  /** Returns the things that the goal asks for, in the order in which to go to them. */
  List<String> prizes() {
    return switch (this) {
      case ESCAPE -> List.of("exit");
      case WARGAME -> List.of("flag");
      case ROGUE -> List.of("amulet", "exit");
    };
  }
}
