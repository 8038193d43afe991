package kindred.cli;

import java.util.List;

/** The {@code analogy} commands. */
final class AnalogyCommands {
  private AnalogyCommands() {}

  static List<Command> all() {
    return List.of();
  }
}
