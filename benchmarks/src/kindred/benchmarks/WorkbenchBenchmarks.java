package kindred.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.Repeated;
import kindred.report.Table;

/** The workbench's queries beside SWI-Prolog, its prompt, and how it grows. */
final class WorkbenchBenchmarks {
  private static final String PATHS =
      ":- table path/2.\npath(X, Z) :- path(X, Y), edge(Y, Z).  path(X, Y) :- edge(X, Y).\n";
  private static final String LENGTH = "len([], 0).  len([_|T], N) :- len(T, M), N is M + 1.\n";
  private static final String TIMED =
      "get_time(T0), \\+ \\+ (%s), get_time(T1), Ms is round(1000 * (T1 - T0)), writeln(Ms), halt";

  private record Query(Path file, String goal) {}

  private WorkbenchBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("workbench/speed", WorkbenchBenchmarks::speed),
        new Part("workbench/scale", WorkbenchBenchmarks::scale));
  }

  /** Each goal is the first of a new process, and is timed by the clock, after loading. */
  private static void speed(Bench bench) {
    Path chain = chain(bench, 1000);
    Path facts = facts(bench, 100_000);
    Path list = bench.write("list.pl", LENGTH);
    boolean hasPeer = bench.has("swipl");
    Table table = new Table("file", "goal", "Kindred ms", "SWI-Prolog ms");
    for (Query query :
        List.of(
            new Query(chain, "aggregate_all(count, path(0, _), 1000)"),
            new Query(chain, "aggregate_all(count, path(_, 1000), 1000)"),
            new Query(chain, "aggregate_all(count, path(_, _), 500500)"),
            new Query(chain, "path(_, _), fail ; true"),
            new Query(facts, "fact(a99999, _, _)"),
            new Query(facts, "aggregate_all(count, fact(_, b999, _), 100)"),
            new Query(facts, "fact(_, _, c699993)"),
            new Query(list, recursion(1000)),
            new Query(list, recursion(10_000)),
            new Query(list, recursion(100_000)))) {
      String goal = TIMED.formatted(query.goal());
      Launch peer = bench.launch("swipl", "-q", "-f", "none", "-g", goal, query.file());
      table.row(
          query.file().getFileName(),
          query.goal(),
          Double.parseDouble(bench.kindred("query", goal, "--load", query.file()).lastLine()),
          hasPeer ? Double.parseDouble(peer.run().lastLine()) : Double.NaN);
    }
    if (bench.has("script")) {
      table.row("", "the prompt, median of 5", Clock.median(5, () -> promptMillis(bench)), "");
    }
    System.out.print(table.text());
  }

  /** Starts the REPL on a terminal, made by util-linux's {@code script}, and awaits the prompt. */
  private static double promptMillis(Bench bench) {
    ProcessBuilder builder = new ProcessBuilder("script", "-qc", "./kindred repl", "/dev/null");
    builder.directory(Bench.project("").toFile());
    builder.environment().put("TERM", "xterm");
    builder.environment().put("HOME", bench.file("").toString());
    try {
      long started = System.nanoTime();
      Process repl = builder.start();
      try (Reader screen = repl.inputReader(UTF_8);
          Writer keys = repl.outputWriter(UTF_8)) {
        await("?- ", screen);
        double millis = 1000 * Clock.secondsSince(started);
        keys.append("halt.\n").flush();
        screen.transferTo(Writer.nullWriter());
        return millis;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void await(String prompt, Reader screen) throws IOException {
    StringBuilder seen = new StringBuilder();
    while (seen.indexOf(prompt) < 0) {
      int next = screen.read();
      if (next < 0) {
        throw new IOException("the REPL ended without a prompt: " + seen);
      }
      seen.append((char) next);
    }
  }

  private static void scale(Bench bench) {
    Path list = bench.write("list.pl", LENGTH);
    new Growth()
        .measure("query: Prolog facts", 100_000, n -> ask(bench, facts(bench, n), "fact(_, b9, _)"))
        .measure("query: assertions, in 8 GB", 300_000, n -> hierarchy(bench, n))
        .measure(
            "query: edges of a closure",
            10_000,
            n -> ask(bench, chain(bench, n), "aggregate_all(count, path(0, _), _)"))
        .measure("query: items of a recursion", 10_000, n -> ask(bench, list, recursion(n)));
  }

  private static Launch.Result ask(Bench bench, Path file, String goal) {
    return bench.kindred("query", goal, "--load", file, "--limit", 1);
  }

  /** Loads collections, predicates, instances and relations, and asks through both hierarchies. */
  private static Launch.Result hierarchy(Bench bench, int assertions) {
    int kinds = assertions / 30;
    int things = 9 * kinds;
    Path file =
        bench.write(
            assertions + ".krf",
            Repeated.lines(kinds, i -> "(genls C" + (i + 1) + " C" + i / 4 + ")")
                + Repeated.lines(1000, i -> "(genlPreds p" + i + " q" + i % 100 + ")")
                + Repeated.lines(things, i -> "(isa e" + i + " C" + i % kinds + ")")
                + Repeated.lines(
                    20 * kinds,
                    i -> "(p" + i % 1000 + " e" + i % things + " e" + i * 7 % things + ")"));
    String goal =
        "findall(C, isa(e9999, C), [_, _|_]), findall(X, isa(X, 'C2000'), [_|_]), q7(e7, _)";
    return bench
        .launch(Bench.project("kindred"), "query", goal, "--load", file, "--limit", 1)
        .with("KINDRED_JAVA_OPTS", "-Xmx8g")
        .run();
  }

  private static Path chain(Bench bench, int edges) {
    return bench.write(
        "chain" + edges + ".pl",
        PATHS + Repeated.lines(edges, i -> "edge(" + i + ", " + (i + 1) + ")."));
  }

  private static Path facts(Bench bench, int count) {
    return bench.write(
        "facts" + count + ".pl",
        Repeated.lines(count, i -> "fact(a" + i + ", b" + i % 1000 + ", c" + i * 7 + ")."));
  }

  private static String recursion(int items) {
    return "numlist(1, %d, _L), len(_L, %1$d)".formatted(items);
  }
}
