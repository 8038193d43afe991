package kindred.go.gtp;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import kindred.io.Faults;
import kindred.io.InputException;
import kindred.io.Lines;

/** The framing of GTP 2: one command a line, and a reply that ends with an empty line. */
final class Protocol {
  private final Map<String, Function<Arguments, String>> commands = new TreeMap<>();

  /** Starts with the commands that are about the protocol itself. */
  Protocol() {
    query("protocol_version", arguments -> "2");
    query("list_commands", arguments -> String.join("\n", commands.keySet()));
    query("known_command", arguments -> String.valueOf(commands.containsKey(arguments.word(0))));
    action("quit", arguments -> {});
  }

  /** Defines a command. It fails by throwing {@link InputException}. */
  void query(String name, Function<Arguments, String> reply) {
    commands.put(name, reply);
  }

  /** Defines a command whose reply is empty. */
  void action(String name, Consumer<Arguments> action) {
    query(
        name,
        arguments -> {
          action.accept(arguments);
          return "";
        });
  }

  /** Answers commands until {@code quit} or the end of the input. */
  void serve(Lines in, PrintWriter out) {
    for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
      String clean =
          line.get().replace('\t', ' ').replaceAll("[\\p{Cntrl}\uFEFF]|(?s)#.*", "").strip();
      if (!clean.isEmpty()) {
        List<String> words = List.of(clean.split(" +", -1));
        String id = words.get(0).matches("\\d+") ? words.get(0) : "";
        List<String> command = words.subList(id.isEmpty() ? 0 : 1, words.size());
        out.print(reply(id, command).replaceAll("\n\\s*\n", "\n") + "\n\n");
        out.flush();
        if (command.indexOf("quit") == 0 || out.checkError()) {
          return;
        }
      }
    }
  }

  private String reply(String id, List<String> words) {
    Function<Arguments, String> command = words.isEmpty() ? null : commands.get(words.get(0));
    if (command == null) {
      return "?" + id + " unknown command";
    }
    try {
      return "="
          + id
          + " "
          + command.apply(new Arguments(words.subList(1, words.size()))).stripTrailing();
    } catch (InputException | InvalidPathException e) {
      return "?" + id + " " + Faults.describe(e);
    }
  }
}
