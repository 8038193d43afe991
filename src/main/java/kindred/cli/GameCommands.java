package kindred.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kindred.gdl.Engine;
import kindred.io.InputException;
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
    List<String> names = Stream.of(Engine.values()).map(GameCommands::name).toList();
    return Engine.valueOf(choice(call, ENGINE, names).toUpperCase(Locale.ROOT));
  }

  static String name(Engine engine) {
    return engine.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the value of an option that takes one of some names, the first by default. */
  static String choice(Invocation call, Option option, List<String> names) {
    return oneOf(names, option, call.value(option).orElse(names.get(0)));
  }

  static String oneOf(List<String> names, Option option, String written) {
    String name = written.toLowerCase(Locale.ROOT);
    if (!names.contains(name)) {
      throw new InputException(
          "--%s takes one of %s, not '%s'"
              .formatted(option.getLongOpt(), String.join(", ", names), written));
    }
    return name;
  }
}
