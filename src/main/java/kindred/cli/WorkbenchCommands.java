package kindred.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import kindred.prolog.Halt;
import kindred.repl.Repl;
import kindred.repl.Transcript;
import kindred.workbench.Answer;
import kindred.workbench.Query;
import kindred.workbench.Workbench;
import org.apache.commons.cli.Option;

/** The commands that query the knowledge base. */
final class WorkbenchCommands {
  private static final int MOST_ANSWERS = 1_000_000;
  private static final Option LOAD =
      Flags.valued("load", "FILE", "load a .pl, .kif or .krf file, or saved results; repeatable");
  private static final Option LIMIT =
      Flags.valued("limit", "N", "stop after N answers (default " + MOST_ANSWERS + ")");

  private static final Option ENGINE =
      Flags.valued("engine", "NAME", "fast (default) or prolog (tuProlog's own solver)");

  /** What resolves the knowledge base's clauses. */
  private enum Engine {
    FAST,
    PROLOG
  }

  private WorkbenchCommands() {}

  static List<Command> all() {
    return List.of(
        new Command(
            "query",
            "GOAL",
            "Ask the knowledge base once, in Prolog or as an S-expression",
            "'(isa ?x Animal)' --load kb/examples/animals.krf",
            List.of(LOAD, LIMIT, ENGINE, Flags.THEORY, Flags.SEED, Flags.JSON),
            untilHalt(WorkbenchCommands::query)),
        new Command(
            "repl",
            "",
            "Ask the knowledge base interactively",
            "--load kb/examples/family.pl",
            List.of(LOAD, ENGINE, Flags.THEORY, Flags.SEED),
            untilHalt(WorkbenchCommands::repl)));
  }

  private static ToIntFunction<Invocation> untilHalt(ToIntFunction<Invocation> action) {
    return call -> {
      try {
        return action.applyAsInt(call);
      } catch (Halt halt) {
        return halt.status();
      }
    };
  }

  private static int query(Invocation call) {
    int limit = call.count(LIMIT, MOST_ANSWERS);
    boolean json = call.has(Flags.JSON);
    Transcript out = new Transcript(call.commentary());
    Workbench workbench = open(call, out);
    Query query = workbench.ask(call.operands().get(0));
    List<Map<String, String>> answers = new ArrayList<>();
    int count = 0;
    for (; count < limit && !call.out().checkError() && query.hasNext(); count++) {
      Answer answer = query.next();
      out.startLine();
      if (json) {
        answers.add(answer.printed());
      } else {
        out.println(answer);
      }
    }
    out.startLine();
    boolean truncated = count == limit && query.mayHaveNext() && !call.has(LIMIT);
    if (json || count == 0) {
      call.result(
          () -> "false",
          () ->
              truncated
                  ? new TreeMap<>(Map.of("answers", answers, "truncated", true))
                  : Map.of("answers", answers));
    }
    if (truncated) {
      call.warn("stopped after " + limit + " answers; --limit allows more");
    }
    query.stop();
    call.reportUse(workbench.usedClauses());
    return count > 0 ? Command.DONE : Command.NEGATIVE;
  }

  @SuppressWarnings({
    "ReferenceEquality",
    "SystemConsoleNull"
  }) // Only the real input can be a terminal.
  private static int repl(Invocation call) {
    Transcript out = new Transcript(call.out());
    boolean terminal = call.in() == System.in && System.console() != null;
    boolean plain =
        !call.has(LOAD) && !call.has(Flags.THEORY) && !call.has(Flags.SEED) && !call.has(ENGINE);
    // With nothing that could be wrong, the prompt need not wait for the theories.
    CompletableFuture<Workbench> workbench =
        terminal && plain
            ? CompletableFuture.supplyAsync(() -> open(call, out))
            : CompletableFuture.completedFuture(open(call, out));
    Repl repl = new Repl(workbench::join, out, call.err());
    int status = terminal ? repl.converse() : repl.readFrom(call.in());
    call.reportUse(workbench.join().usedClauses());
    return status;
  }

  private static Workbench open(Invocation call, PrintWriter out) {
    Workbench.Builder builder = Workbench.builder().output(out, call.err()).seed(call.seed());
    call.theories().forEach(builder::theory);
    if (call.choice(ENGINE, Engine.FAST) == Engine.PROLOG) {
      builder.classicSolver();
    }
    Workbench workbench = builder.build();
    workbench.load(call.values(LOAD).stream().map(Path::of).toList());
    return workbench;
  }
}
