package kindred.repl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kindred.repl.Console.Wish;
import kindred.workbench.Syntax;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;

/** Goals from a terminal, with editing, history and completion. Ctrl-C interrupts this thread. */
final class TerminalConsole implements Console {
  private static final String ANSWER_KEYS = "; \t*.\r\n";

  private final Terminal terminal;
  private final LineReader reader;
  private final History history;
  private String pending = "";

  TerminalConsole(Terminal terminal, Supplier<List<String>> predicates) {
    this.terminal = terminal;
    GoalEditor editor = new GoalEditor(predicates);
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(editor)
            .completer(editor)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "|  ")
            .variable(LineReader.HISTORY_SIZE, History.SIZE)
            .build();
    history = new History(historyFile(), terminal.writer()::println);
    history.goals().forEach(reader.getHistory()::add);
    Thread worker = Thread.currentThread();
    terminal.handle(Terminal.Signal.INT, signal -> worker.interrupt());
  }

  private static Path historyFile() {
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return Path.of(home, ".kindred_history");
  }

  @Override
  public Optional<String> nextGoal() {
    while (GoalEditor.isEmpty(pending)) {
      try {
        pending = reader.readLine("?- ");
        history.add(pending.strip());
      } catch (UserInterruptException e) {
        Thread.interrupted();
      } catch (EndOfFileException e) {
        return Optional.empty();
      }
    }
    String goal = pending.substring(0, Syntax.endOfGoal(pending).orElse(pending.length()));
    pending = pending.substring(goal.length());
    return Optional.of(goal);
  }

  @Override
  public Wish afterAnswer() {
    Attributes cooked = terminal.enterRawMode();
    terminal.puts(Capability.keypad_xmit); // An arrow must arrive as the line editor expects it.
    terminal.flush();
    try {
      int key = terminal.reader().peek(0);
      if (ANSWER_KEYS.indexOf(key) >= 0) {
        terminal.reader().read(); // Any other key is left to begin the next goal.
      }
      return switch (key) {
        case ';', ' ', '\t' -> Wish.ANOTHER;
        case '*' -> Wish.ALL;
        default -> Wish.ENOUGH;
      };
    } catch (IOException interrupted) {
      Thread.interrupted();
      return Wish.ENOUGH;
    } finally {
      terminal.setAttributes(cooked);
    }
  }
}
