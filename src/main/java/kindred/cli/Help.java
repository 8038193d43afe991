package kindred.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** The text of {@code --help}. */
final class Help {
  private static final int NAME_WIDTH = 22;

  private Help() {}

  /** Lists some commands, with the first one's example. */
  static String overview(List<Command> commands) {
    StringBuilder text = new StringBuilder("Usage: kindred COMMAND [OPTION]...\n\nCommands:\n");
    commands.forEach(command -> text.append(row(command.name(), command.summary())));
    return text
        + example(commands.get(0))
        + "\n\nAdd --help to a command for its options. 'kindred --version' gives the version."
        + "\nThe files under kb/ are bundled, so the examples work from any directory.";
  }

  static String of(Command command, Options options) {
    StringBuilder text = new StringBuilder(usage(command));
    text.append("\n\n").append(command.summary()).append(".\n\nOptions:\n");
    for (Option option : options.getOptions()) {
      String value = option.hasArg() ? " " + option.getArgName() : "";
      text.append(row("--" + option.getLongOpt() + value, option.getDescription()));
    }
    return text + example(command);
  }

  static String usage(Command command) {
    return "Usage: kindred " + (command.name() + " " + command.operands()).strip() + " [OPTION]...";
  }

  private static String example(Command command) {
    return command.exampleCalls().stream()
        .map(call -> "  kindred " + call)
        .collect(Collectors.joining("\n", "\nExample:\n", ""));
  }

  private static String row(String name, String description) {
    String gap =
        name.length() > NAME_WIDTH
            ? "\n" + " ".repeat(NAME_WIDTH + 2)
            : " ".repeat(NAME_WIDTH - name.length());
    return "  " + name + gap + " " + description + "\n";
  }
}
