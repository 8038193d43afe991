package kindred.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import kindred.analogy.Budget;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Parameters;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.io.Text;
import kindred.report.Table;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures the matcher's speed, how it scales, and what the stronger merge gains. */
public final class AnalogyBenchmarks {
  private record Pair(String vocabulary, String base, String target, boolean peerFinishes) {
    static Pair planted(int size) {
      return new Pair(
          "planted/gen", "planted/g" + size + "-base", "planted/g" + size + "-target", size < 1000);
    }
  }

  private static final List<Pair> PAIRS =
      List.of(
          new Pair("qrg/vocab/sys2lang", "qrg/dgroup/swater", "qrg/dgroup/sheat", true),
          new Pair("qrg/vocab/sys2lang", "qrg/dgroup/base-5", "qrg/dgroup/ta-5", true),
          new Pair("qrg/mars/cpad", "qrg/mars/gasturex", "qrg/mars/gasturpr", true),
          Pair.planted(100),
          Pair.planted(250),
          Pair.planted(500),
          Pair.planted(1000));

  private AnalogyBenchmarks() {}

  public static void main(String[] args) throws Exception {
    switch (args.length == 0 ? "" : args[0] + "/" + args.length) {
      case "speed/2", "speed/3" -> speed(Path.of(args[1]), args.length == 3 ? args[2] : "");
      case "scale/1" -> scale();
      case "search/2" -> search(Path.of(args[1]));
      default -> throw new IllegalArgumentException("speed DATA [SME4.core] | scale | search DATA");
    }
  }

  private static void speed(Path data, String core) throws Exception {
    Table table = new Table("base", "Kindred ms", "SME v4 ms", "ratio");
    for (Pair pair : PAIRS) {
      String vocabulary = data.resolve(pair.vocabulary() + ".vcb").toString();
      String base = data.resolve(pair.base() + ".dgr").toString();
      String target = data.resolve(pair.target() + ".dgr").toString();
      double ours =
          millis(
              warm(MatchBenchmark.class)
                  .param("vocabularyFile", vocabulary)
                  .param("baseFile", base)
                  .param("targetFile", target));
      boolean compared = !core.isEmpty() && pair.peerFinishes();
      double theirs = compared ? peerMillis(core, vocabulary, base, target) : Double.NaN;
      table.row(Path.of(pair.base()).getFileName(), ours, theirs, theirs / ours);
    }
    System.out.print(table.text());
  }

  private static ChainedOptionsBuilder warm(Class<?> benchmark) {
    return new OptionsBuilder()
        .include(benchmark.getName())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MILLISECONDS)
        .forks(1)
        .warmupIterations(8)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(3)
        .measurementTime(TimeValue.seconds(1))
        .verbosity(VerboseMode.SILENT);
  }

  private static double millis(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
  }

  private static double peerMillis(String core, String vocabulary, String base, String target)
      throws IOException {
    String driver = System.getProperty("driver");
    Process sbcl =
        new ProcessBuilder(
                "sbcl",
                "--core",
                core,
                "--dynamic-space-size",
                "4096",
                "--script",
                driver,
                vocabulary,
                base,
                target)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    return Double.parseDouble(
        new String(sbcl.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
  }

  private static void scale() throws RunnerException {
    Generated pair = Generated.of(10_000, new Random(1));
    long started = System.nanoTime();
    Match match = new Sme(Vocabulary.EMPTY).match(pair.base(), pair.target());
    match.mappings().forEach(Mapping::inferences);
    double seconds = (System.nanoTime() - started) / 1e9;
    long found =
        match.mappings().get(0).entities().entrySet().stream()
            .filter(pair.planted().entrySet()::contains)
            .count();
    System.out.printf(
        "10,000 facts, cold: %.1f s, %,d hypotheses, %d of %d planted pairs, heap limit %d MB%n",
        seconds,
        match.hypotheses(),
        found,
        pair.planted().size(),
        Runtime.getRuntime().maxMemory() >> 20);
    RetrievalBenchmark retrieval = new RetrievalBenchmark();
    retrieval.fill();
    System.out.printf(
        "retrieval from 100,000 cases: %.2f ms, original first for %.1f%% of probes%n",
        millis(warm(RetrievalBenchmark.class)), 100 * retrieval.recall());
  }

  private static void search(Path data) throws IOException {
    Table table =
        new Table("domain", "matches", "above v4", "below v4", "proved best", "CPU ms a match");
    for (String domain : List.of("geometry", "moraldm", "oddity")) {
      Text declarations = Text.read(data.resolve("corpus/" + domain + ".vcb"));
      Parameters parameters = Parameters.DEFAULT.withSearch(Budget.ofSteps(10_000_000));
      Sme sme = new Sme(Vocabulary.of(CaseFile.readDeclarations(declarations)), parameters);
      List<JsonNode> records = records(data.resolve("corpus/" + domain + ".jsonl.gz"));
      long started = cpuNanos();
      int above = 0;
      int below = 0;
      int proved = 0;
      for (JsonNode recorded : records) {
        Match match = sme.match(inline(recorded.get("base")), inline(recorded.get("target")));
        double v4 = recorded.get("score").asDouble();
        above += match.score() > v4 * (1 + 1e-4) ? 1 : 0;
        below += match.score() < v4 * (1 - 1e-4) ? 1 : 0;
        proved += match.optimal() || match.mappings().isEmpty() ? 1 : 0;
      }
      table.row(
          domain,
          records.size(),
          above,
          below,
          proved,
          (cpuNanos() - started) / 1e6 / records.size());
    }
    System.out.print(table.text());
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static List<JsonNode> records(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
  }

  private static Case inline(JsonNode facts) {
    return CaseFile.read(new Text("corpus.meld", facts.asText())).cases().get(0);
  }
}
