package kindred.cli;

import java.util.List;

/** The {@code game} commands. */
final class GameCommands {
  private GameCommands() {}

  static List<Command> all() {
    return List.of(GameReplay.COMMAND, GameSolve.COMMAND);
  }
}
