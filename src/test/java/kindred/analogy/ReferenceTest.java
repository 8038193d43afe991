package kindred.analogy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import kindred.Needs;
import kindred.io.Text;
import kindred.term.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the matcher to the recorded results of SME v4. */
class ReferenceTest {
  private static final Scoring REGRESSION =
      new Scoring(0.005, 0.002, 16, Double.POSITIVE_INFINITY, 0.8, false);

  @ParameterizedTest
  @CsvSource({"geometry,561", "moraldm,134", "oddity,2120"})
  void everyTopScoreInTheCorpusAgrees(String domain, int size) throws IOException {
    Sme sme = new Sme(Vocabulary.of(declarations("corpus/" + domain + ".vcb")));
    List<JsonNode> records = records("corpus/" + domain + ".jsonl.gz");
    assertEquals(size, records.size());
    for (JsonNode expected : records) {
      Match match =
          sme.match(inline(expected.get("base").asText()), inline(expected.get("target").asText()));
      assertTrue(agree(expected.get("score"), match.score()), expected.get("name").asText());
      assertFalse(match.truncated(), expected.get("name").asText());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "filters"})
  void everyMappingAndInferenceAgrees(String name) throws IOException {
    for (JsonNode expected : records("expected/" + name + ".jsonl")) {
      assertSameMappings(expected, match(expected, "qrg/vocab/sys2lang.vcb", "qrg/dgroup/"), true);
    }
  }

  @Test
  void theTopScoreOfEveryPairOfClassicsAgrees() throws IOException {
    for (JsonNode expected : records("expected/allpairs.jsonl")) {
      Match match = match(expected, "qrg/vocab/sys2lang.vcb", "qrg/dgroup/");
      assertTrue(agree(expected.at("/mappings/0/score"), match.score()), match::toString);
    }
  }

  /** A tie decides one of these: v4 gives 1.1224 or 1.1197 according to the order of the facts. */
  @Test
  void theTopScoresInThermodynamicsAgreeButForOneTie() throws IOException {
    List<String> differing = new ArrayList<>();
    for (JsonNode expected : records("expected/mars.jsonl")) {
      Match match = match(expected, "qrg/mars/cpad.vcb", "qrg/mars/");
      if (!agree(expected.at("/mappings/0/score"), match.score())) {
        differing.add(expected.get("base").asText() + " " + (float) match.score());
      }
    }
    assertEquals(List.of("comp-ex 1.1197"), differing);
  }

  private static Match match(JsonNode expected, String vocabulary, String folder) {
    boolean usual = expected.get("params").asText().equals("default");
    Parameters parameters =
        usual ? Parameters.DEFAULT : new Parameters(REGRESSION, 0.8, 3, 2, true, Budget.NONE);
    return new Sme(Vocabulary.of(declarations(vocabulary)), parameters)
        .match(
            read(folder + expected.get("base").asText() + ".dgr"),
            read(folder + expected.get("target").asText() + ".dgr"),
            filters(expected.get("filters").asText()));
  }

  /** Checks each recorded mapping against ours of the same score, which may come in any order. */
  private static void assertSameMappings(JsonNode expected, Match match, boolean reverse) {
    assertEquals(expected.get("mappings").size(), match.mappings().size(), match::toString);
    for (JsonNode recorded : expected.get("mappings")) {
      assertTrue(
          match.mappings().stream()
              .filter(mapping -> agree(recorded.get("score"), mapping.score()))
              .anyMatch(mapping -> describe(mapping, reverse).equals(describe(recorded))),
          () -> describe(recorded) + " is not among " + match.mappings());
    }
  }

  @Test
  void theProbesAgree() throws IOException {
    List<Term> declarations = new ArrayList<>(declarations("qrg/vocab/sys2lang.vcb"));
    declarations.addAll(declarations("expected/probes.vcb"));
    declarations.addAll(Examples.terms("(genlPreds r1 r) (genlPreds r2 r)"));
    for (JsonNode expected : records("expected/probes.jsonl")) {
      String probe = expected.get("probe").asText();
      int depth = probe.endsWith("depth 1") ? 1 : 0;
      Sme sme = new Sme(Vocabulary.of(declarations), Parameters.DEFAULT.withAscensionDepth(depth));
      Match match = sme.match(listed(expected.get("base")), listed(expected.get("target")));
      if (probe.equals("incremental: extend")) {
        Match before = sme.match(match.base(), Examples.facts("(r1 x y)"));
        Match extended = sme.extend(before, List.of(), match.target().facts());
        assertTrue(agree(expected.at("/mappings/0/score"), extended.score()));
        assertEquals(
            describe(expected.at("/mappings/1")), describe(extended.mappings().get(1), false));
      } else {
        assertSameMappings(expected, match, false);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"100,20", "250,50", "500,99", "1000,200"})
  void plantedPairsAreFound(int size, int pairs) throws IOException {
    String stem = "planted/g" + size;
    JsonNode planted = new ObjectMapper().readTree(data(stem + "-planted.json").toFile());
    Sme sme = new Sme(Vocabulary.of(declarations("planted/gen.vcb")));
    for (String extension : List.of(".dgr", ".meld")) {
      Match match = sme.match(read(stem + "-base" + extension), read(stem + "-target" + extension));
      long found =
          match.mappings().get(0).entities().entrySet().stream()
              .filter(
                  pair ->
                      planted.path(pair.getKey().name()).asText().equals(pair.getValue().name()))
              .count();
      assertTrue(found >= pairs, found + " pairs in " + stem + extension);
    }
  }

  @Test
  void everySampleFileIsRead() throws IOException {
    try (Stream<Path> files = Files.walk(data(""))) {
      for (Path path :
          files.filter(f -> CaseFile.hasKnownExtension(f.getFileName() + "")).toList()) {
        CaseFile file = CaseFile.read(Text.read(path));
        assertTrue(file.cases().size() + file.declarations().size() > 0, path.toString());
      }
    }
  }

  private static boolean agree(JsonNode expected, double score) {
    return Math.abs(expected.asDouble() - score) <= 1e-4 * expected.asDouble();
  }

  /** Returns the entity pairs and the inferences, forward and reverse, of a recorded mapping. */
  private static Set<String> describe(JsonNode mapping) {
    Set<String> parts = new TreeSet<>();
    mapping
        .get("entities")
        .forEach(pair -> parts.add(" " + pair.get(0).asText() + "=" + pair.get(1).asText()));
    mapping.get("inferences").forEach(inference -> parts.add(inference.get("form").asText()));
    mapping
        .path("reverse_inferences")
        .forEach(inference -> parts.add("back " + inference.get("form").asText()));
    return parts;
  }

  private static Set<String> describe(Mapping mapping, boolean reverse) {
    Set<String> parts = new TreeSet<>();
    mapping.entities().forEach((base, target) -> parts.add(" " + base + "=" + target));
    mapping.inferences().forEach(inference -> parts.add(CaseSyntax.LISP.write(inference.form())));
    if (reverse) {
      mapping
          .reverseInferences()
          .forEach(inference -> parts.add("back " + CaseSyntax.LISP.write(inference.form())));
    }
    return parts;
  }

  private static List<Filter> filters(String written) {
    return written.isEmpty() ? List.of() : List.of(filter(CaseSyntax.LISP.read(written).arg(0)));
  }

  private static Filter filter(Term form) {
    return switch (form.name()) {
      case "required-correspondence" -> new Filter.Required(form.arg(0), form.arg(1));
      case "excluded-correspondence" -> new Filter.Excluded(form.arg(0), form.arg(1));
      case "identical-functions" -> new Filter.IdenticalFunctions();
      default -> throw new AssertionError(form);
    };
  }

  private static Case listed(JsonNode facts) {
    return inline("expressions " + facts.asText());
  }

  private static Case inline(String body) {
    return CaseFile.read(new Text("inline.dgr", "(defdescription inline " + body + ")"))
        .cases()
        .get(0);
  }

  private static Case read(String path) {
    return CaseFile.read(Text.read(data(path))).cases().get(0);
  }

  private static List<Term> declarations(String path) {
    return CaseFile.readDeclarations(Text.read(data(path)));
  }

  private static List<JsonNode> records(String path) throws IOException {
    try (InputStream file = Files.newInputStream(data(path));
        InputStream in = path.endsWith(".gz") ? new GZIPInputStream(file) : file) {
      return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
  }

  private static Path data(String path) {
    return Needs.data("sme/" + path);
  }
}
