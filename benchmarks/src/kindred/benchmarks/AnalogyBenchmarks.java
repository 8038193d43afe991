package kindred.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import kindred.analogy.Budget;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Parameters;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.io.Text;
import kindred.report.Table;

/** The matcher's speed beside SME v4, and what the stronger merge gains over its scores. */
final class AnalogyBenchmarks {
  private static final double TOLERANCE = 1e-4;
  private static final int SEARCH_STEPS = 10_000_000;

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

  static List<Part> parts() {
    return List.of(
        new Part("analogy/speed", AnalogyBenchmarks::speed),
        new Part("analogy/search", AnalogyBenchmarks::search),
        new Part("analogy/retrieval", AnalogyScale::retrieval),
        new Part("analogy/scale", AnalogyScale::measure));
  }

  /** One match with the inferences of every mapping, as SME v4 computes it; parsing is excluded. */
  private static void speed(Bench bench) {
    Optional<String> core = bench.peer(Peer.SME4).filter(given -> bench.has("sbcl"));
    Table table = new Table("base", "Kindred CPU ms", "SME v4 CPU ms", "ratio");
    for (Pair pair : PAIRS) {
      Path vocabulary = bench.data("sme/" + pair.vocabulary() + ".vcb");
      Path baseFile = bench.data("sme/" + pair.base() + ".dgr");
      Path targetFile = bench.data("sme/" + pair.target() + ".dgr");
      Sme sme = new Sme(vocabulary(vocabulary));
      Case base = onlyCase(Text.read(baseFile));
      Case target = onlyCase(Text.read(targetFile));
      double ours =
          Clock.warmCpuMillis(
              () -> sme.match(base, target).mappings().forEach(Mapping::inferences));
      double theirs =
          core.filter(given -> pair.peerFinishes())
              .map(given -> peerMillis(bench, given, List.of(vocabulary, baseFile, targetFile)))
              .orElse(Double.NaN);
      table.row(baseFile.getFileName(), ours, theirs, theirs / ours);
    }
    System.out.print(table.text());
  }

  private static double peerMillis(Bench bench, String core, List<Path> files) {
    Path driver = Bench.project("benchmarks/peers/time-v4.lisp");
    Launch sbcl =
        bench.launch(
            "sbcl", "--core", core, "--dynamic-space-size", 4096, "--script", driver, files);
    return Double.parseDouble(sbcl.run().lastLine());
  }

  private static void search(Bench bench) throws IOException {
    Table table =
        new Table("domain", "matches", "above v4", "below v4", "proved best", "CPU ms a match");
    for (String domain : List.of("geometry", "moraldm", "oddity")) {
      Sme sme =
          new Sme(
              vocabulary(bench.data("sme/corpus/" + domain + ".vcb")),
              Parameters.DEFAULT.withSearch(Budget.ofSteps(SEARCH_STEPS)));
      List<JsonNode> records = records(bench.data("sme/corpus/" + domain + ".jsonl.gz"));
      List<Match> matches = new ArrayList<>();
      double millis = Clock.cpuMillis(() -> records.forEach(r -> matches.add(match(sme, r))));
      int above = 0;
      int below = 0;
      for (int i = 0; i < records.size(); i++) {
        double v4 = records.get(i).path("score").asDouble();
        above += matches.get(i).score() > v4 * (1 + TOLERANCE) ? 1 : 0;
        below += matches.get(i).score() < v4 * (1 - TOLERANCE) ? 1 : 0;
      }
      long proved = matches.stream().filter(m -> m.optimal() || m.mappings().isEmpty()).count();
      table.row(domain, records.size(), above, below, proved, millis / records.size());
    }
    System.out.print(table.text());
  }

  private static Match match(Sme sme, JsonNode recorded) {
    return sme.match(
        onlyCase(new Text("base.meld", recorded.path("base").asText())),
        onlyCase(new Text("target.meld", recorded.path("target").asText())));
  }

  private static List<JsonNode> records(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
  }

  private static Vocabulary vocabulary(Path file) {
    return Vocabulary.of(CaseFile.readDeclarations(Text.read(file)));
  }

  private static Case onlyCase(Text text) {
    return CaseFile.read(text).cases().get(0);
  }
}
