package kindred.opponent;

import java.util.List;
import java.util.Optional;

public final class Observers {
  private Observers() {}

  /** Returns an observer of the default player, with the built-in theories alone. */
  public static Observer standard() {
    return new Observer(List.of(), Optional.empty(), Optional.empty());
  }
}
