package kindred.repl;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import kindred.io.InputException;
import kindred.prolog.Halt;
import kindred.repl.Console.Wish;
import kindred.workbench.Query;
import kindred.workbench.Workbench;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads goals and prints their answers, until the input ends or a goal halts. */
public final class Repl {
  private final Supplier<Workbench> workbench;
  private final Transcript transcript;
  private final PrintWriter err;

  /** Takes a workbench that prints to the transcript. It is not asked for until it is needed. */
  public Repl(Supplier<Workbench> workbench, Transcript transcript, PrintWriter err) {
    this.workbench = workbench;
    this.transcript = transcript;
    this.err = err;
  }

  /** Takes goals from a stream, without prompting, and returns the exit status. */
  public int readFrom(InputStream in) {
    return loop(new PipeConsole(in));
  }

  /** Takes goals from the terminal, and returns the exit status. */
  public int converse() {
    try (Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .graphemeCluster(false)
            .encoding(StandardCharsets.UTF_8)
            .build()) {
      if (terminal.getColumns() == 0) {
        // A terminal that a program made may have no size, and JLine would find no room to prompt.
        Sized usual = Size.of(80, 24);
        terminal.setSize(usual);
      }
      transcript.println("Kindred. Type help. for help, and halt. to leave.");
      return loop(new TerminalConsole(terminal, () -> workbench.get().predicateNames()));
    } catch (IOException e) {
      throw new InputException("cannot use the terminal: " + e.getMessage());
    }
  }

  private int loop(Console console) {
    try {
      for (Optional<String> goal = console.nextGoal();
          goal.isPresent();
          goal = console.nextGoal()) {
        run(goal.get(), console);
      }
      return 0;
    } catch (Halt halt) {
      return halt.status();
    }
  }

  private void run(String goal, Console console) {
    try {
      answer(workbench.get().ask(goal), console);
    } catch (InputException e) {
      complain("error: " + e.getMessage());
    } catch (CancellationException e) {
      complain("stopped");
    } catch (StackOverflowError | OutOfMemoryError e) {
      complain("error: out of memory; the goal may be endless");
    } finally {
      Thread.interrupted();
    }
  }

  private void answer(Query query, Console console) {
    Wish wish = Wish.ANOTHER;
    while (query.hasNext()) {
      String answer = query.next().text(",\n");
      transcript.startLine();
      transcript.print(answer + (query.mayHaveNext() ? " " : ""));
      transcript.flush();
      wish = !query.mayHaveNext() ? Wish.ENOUGH : wish == Wish.ALL ? wish : console.afterAnswer();
      transcript.println(wish == Wish.ENOUGH ? "." : ";");
      if (wish == Wish.ENOUGH) {
        query.stop();
        return;
      }
    }
    transcript.startLine();
    transcript.println("false.");
  }

  private void complain(String message) {
    transcript.startLine();
    err.println(message);
    err.flush();
  }
}
