package kindred.opponent.traces;

import java.util.List;
import java.util.Optional;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.term.Term;

/**
 * A recorded game.
 *
 * @param name its file
 * @param domain its kind
 * @param players who plays; the first is watched unless another is asked for
 * @param frames its states, in order
 */
public record Trace(String name, TraceKind domain, List<Term> players, List<TraceFrame> frames) {
  private static final int MAX_FRAMES = 200_000;

  public Trace {
    requireWithinLimit(name, frames.size());
    if (frames.isEmpty()) {
      throw new InputException(Position.of(name), "this trace has no state");
    }
  }

  /** Refuses too many states. A reader asks as it goes, so that it need not hold them all first. */
  static void requireWithinLimit(String name, int states) {
    if (states > MAX_FRAMES) {
      throw new InputException(Position.of(name), "a trace may have at most 200,000 states");
    }
  }

  /** Returns the player of a given name, in any letter case, or else the first. */
  public Term player(Optional<String> wanted) {
    List<String> names = players.stream().map(Term::name).toList();
    return players.stream()
        .filter(player -> wanted.map(player.name()::equalsIgnoreCase).orElse(true))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    Position.of(name),
                    wanted.isEmpty()
                        ? "this trace has no player"
                        : "there is no player '%s'; there is %s"
                            .formatted(wanted.get(), String.join(", ", names))));
  }
}
