package kindred.cli;

import java.util.List;
import kindred.gdl.Engine;
import org.apache.commons.cli.Option;

/** The {@code game} commands, and the options that they share. */
final class GameCommands {
  static final Option ENGINE =
      Flags.valued(
          "engine", "NAME", "fast (default), rules (no circuit) or prolog (the reference)");
  static final Option SAVE = Flags.valued("save", "FILE", "save the moves, for game replay");

  private GameCommands() {}

  static List<Command> all() {
    return List.of(
        GameValidate.COMMAND,
        GameReplay.COMMAND,
        GameSolve.COMMAND,
        GamePlay.COMMAND,
        GameBench.COMMAND);
  }

  static Engine engine(Invocation call) {
    return call.choice(ENGINE, Engine.FAST);
  }
}
