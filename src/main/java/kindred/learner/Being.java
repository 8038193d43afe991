package kindred.learner;

import java.util.HashMap;
import java.util.Map;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Something that can be on the board, with what static analysis says of it close at hand. */
final class Being {
  final Term name;
  final boolean isAvatar;
  final boolean isAgent;
  final boolean isPortable;

  /** Whether nearness to it may cost the avatar something vital. */
  final boolean isSuspect;

  /** Whether it was on the board at the start, as a mark left in play was not. */
  final boolean isNative;

  /** Whether it can be in several cells at once. */
  final boolean isToken;

  /** The action that takes it, {@code standing}, or null if entering its cell is what counts. */
  final @Nullable Term touchedBy;

  /** The facts that place it, and the same by cell. */
  final FactSet places = new FactSet();

  final Map<Cell, Thing> byCell = new HashMap<>();

  Being(Term name, Survey survey) {
    this.name = name;
    isAvatar = survey.says("avatar", name);
    isAgent = survey.says("agent", name);
    isPortable = survey.says("portable", name);
    isSuspect = survey.suspects().contains(name);
    isNative = survey.says("entity", name);
    isToken = survey.says("token", name) || !isNative;
    touchedBy = survey.values("touchedBy", name).stream().findFirst().orElse(null);
  }
}
