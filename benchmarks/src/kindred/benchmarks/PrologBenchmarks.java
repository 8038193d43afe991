package kindred.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.report.Table;
import kindred.workbench.Workbench;
import org.apache.commons.math3.stat.StatUtils;

/** The Prolog engine beside SWI-Prolog: classic programs, long runs, and the INRIA suite. */
final class PrologBenchmarks {
  private static final List<String> PROGRAMS =
      List.of(
          "nreverse tak zebra crypt derive poly_10 sieve queens_8 query boyer browse chat_parser qsort"
              .split(" "));
  private static final String LOOP = "forall(between(1, %d, _), \\+ \\+ top)";
  private static final String TIMED =
      "statistics(cputime, _T0), %s, statistics(cputime, _T1), _Ms is 1000 * (_T1 - _T0), writeln(_Ms), halt";
  private static final double ROUND_MILLIS = 500;
  private static final String LONG_RUNS =
      """
      len([], 0).  len([_|T], N) :- len(T, M), N is M + 1.
      loop(0) :- !.  loop(N) :- M is N - 1, loop(M).
      deep :- deep, true.
      """;

  private PrologBenchmarks() {}

  static List<Part> parts() {
    return List.of(
        new Part("prolog/speed", PrologBenchmarks::speed),
        new Part("prolog/limits", PrologBenchmarks::limits),
        new Part("prolog/conformance", PrologBenchmarks::conformance));
  }

  /** All the programs run in this one JVM, whose CPU time counts the collector and the compiler. */
  private static void speed(Bench bench) {
    Optional<String> folder = bench.peer(Peer.PROGRAMS);
    if (folder.isEmpty() || !bench.has("swipl")) {
      return;
    }
    Table table = new Table("program", "Kindred µs", "SWI-Prolog µs", "ratio");
    List<Double> ratios = new ArrayList<>();
    for (String name : PROGRAMS) {
      Path file = Path.of(folder.get(), name + ".pl").toAbsolutePath();
      PrintWriter silent = new PrintWriter(Writer.nullWriter());
      Workbench workbench = Workbench.builder().output(silent, silent).build();
      workbench.load(file);
      double ours =
          micros(times -> Clock.cpuMillis(() -> workbench.ask(LOOP.formatted(times)).next()));
      double theirs =
          micros(
              times ->
                  Double.parseDouble(
                      swipl(bench, TIMED.formatted(LOOP.formatted(times)), file).lastLine()));
      ratios.add(ours / theirs);
      table.row(name, ours, theirs, "%.2f".formatted(ours / theirs));
    }
    table.row(
        "geometric mean",
        "",
        "",
        "%.2f".formatted(StatUtils.geometricMean(ratios.stream().mapToDouble(r -> r).toArray())));
    System.out.print(table.text());
  }

  /** Warms up in growing rounds, and returns the time of one run by the median of three more. */
  private static double micros(IntToDoubleFunction millisFor) {
    int times = 1;
    for (int longRounds = 0; longRounds < 2; ) {
      boolean isLong = millisFor.applyAsDouble(times) >= ROUND_MILLIS;
      longRounds = isLong ? longRounds + 1 : 0;
      times *= isLong ? 1 : 2;
    }
    int round = times;
    return 1000 * Clock.median(3, () -> millisFor.applyAsDouble(round)) / round;
  }

  private static Launch.Result swipl(Bench bench, String goal, Path file) {
    return bench.launch("swipl", "-q", "-f", "none", "-g", goal, file).run();
  }

  private static void limits(Bench bench) {
    Path file = bench.write("long.pl", LONG_RUNS);
    Table table = new Table("goal", "CPU s", "MB");
    for (String goal :
        List.of(
            "numlist(1, 5000000, _L), len(_L, 5000000)",
            "loop(100000000)",
            "catch(deep, error(resource_error(_), _), true)")) {
      Launch.Result result = bench.kindred("query", goal, "--load", file);
      table.row(goal + ": " + result.lastLine(), result.cpuSeconds(), result.megabytes());
    }
    System.out.print(table.text());
  }

  /** Leaves out the files that halt or that write files. */
  private static void conformance(Bench bench) throws IOException {
    Optional<String> folder = bench.peer(Peer.INRIA);
    if (folder.isEmpty() || !bench.has("swipl")) {
      return;
    }
    String goal =
        Bench.list(Path.of(folder.get()).toAbsolutePath()).stream()
            .filter(
                file -> !file.getFileName().toString().matches(".*\\..*|README|halt|file_manip"))
            .map(file -> "conformance('" + file + "'), ")
            .collect(Collectors.joining("", "", "halt"));
    Path driver = Bench.project("benchmarks/peers/conformance.pl");
    List<String> theirs = cases(swipl(bench, goal, driver));
    List<String> ours = cases(bench.kindred("query", goal, "--load", driver));
    int agreed = 0;
    for (int i = 0; i < theirs.size(); i++) {
      if (outcome(theirs.get(i)).equals(outcome(ours.get(i)))) {
        agreed++;
      } else {
        System.out.printf("SWI-Prolog %s%nKindred    %s%n", theirs.get(i), ours.get(i));
      }
    }
    System.out.printf("%d of %d goals have SWI-Prolog's outcome%n", agreed, theirs.size());
  }

  private static List<String> cases(Launch.Result result) {
    return result.out().lines().filter(line -> line.startsWith("case ")).toList();
  }

  private static String outcome(String line) {
    return line.substring(line.indexOf('\t'));
  }
}
