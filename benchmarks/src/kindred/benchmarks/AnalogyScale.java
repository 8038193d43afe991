package kindred.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Reminding;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.benchmarks.support.Clock;
import kindred.benchmarks.support.Launch;
import kindred.benchmarks.support.PlantedPair;
import kindred.benchmarks.support.Repeated;
import kindred.term.Atom;

/** How SME, MAC/FAC and SAGE grow, on random cases. */
final class AnalogyScale {
  private static final int FACTS = 20;
  private static final int LIBRARY = 100_000;
  private static final int PROBES = 200;

  private final Bench bench;
  private final List<String> notes = new ArrayList<>();

  private AnalogyScale(Bench bench) {
    this.bench = bench;
  }

  static void measure(Bench bench) {
    AnalogyScale scale = new AnalogyScale(bench);
    new Growth()
        .measure("analogy match: facts a case", 1000, scale::match)
        .measure("analogy retrieve: cases", LIBRARY / 10, scale::retrieve)
        .measure("analogy generalize: cases", 300, scale::generalize);
    scale.notes.forEach(System.out::println);
  }

  private Launch.Result match(int facts) {
    PlantedPair pair = PlantedPair.of(facts, new Random(1));
    Path base = write("base" + facts, List.of(pair.base()));
    Path target = write("target" + facts, List.of(pair.target()));
    Launch.Result run = bench.kindred("analogy", "match", base, target, "--json");
    int found = 0;
    for (JsonNode entities : run.json().at("/mappings/0/entities")) {
      Atom partner = new Atom(entities.path(1).asText());
      found += partner.equals(pair.planted().get(new Atom(entities.path(0).asText()))) ? 1 : 0;
    }
    notes.add("%,d facts: %d of %d planted pairs".formatted(facts, found, pair.planted().size()));
    return run;
  }

  private Launch.Result retrieve(int cases) {
    List<PlantedPair> pairs = pairs(cases);
    Path probe = write("probe", List.of(pairs.get(0).target()));
    Path library = write("library" + cases, pairs.stream().map(PlantedPair::base).toList());
    return bench.kindred("analogy", "retrieve", probe, library);
  }

  /** Half of the cases are noisy copies of the others. */
  private Launch.Result generalize(int count) {
    List<Case> cases =
        pairs(count / 2).stream().flatMap(pair -> Stream.of(pair.base(), pair.target())).toList();
    return bench.kindred("analogy", "generalize", write("examples" + count, cases));
  }

  private Path write(String stem, List<Case> cases) {
    return bench.write(
        stem + ".cases",
        Repeated.lines(
            cases.size(),
            i -> {
              List<?> facts = cases.get(i).facts();
              return "(in-microtheory c%d)%n".formatted(i)
                  + Repeated.lines(facts.size(), fact -> facts.get(fact).toString());
            }));
  }

  private static List<PlantedPair> pairs(int count) {
    Random random = new Random(1);
    return Stream.generate(() -> PlantedPair.of(FACTS, random)).limit(count).toList();
  }

  /** Both stages of MAC/FAC, warm, probed with noisy copies of some of the cases. */
  static void retrieval(Bench unused) {
    List<PlantedPair> pairs = pairs(LIBRARY);
    CaseLibrary library =
        new CaseLibrary(new Sme(Vocabulary.EMPTY), pairs.stream().map(PlantedPair::base).toList());
    List<PlantedPair> probes =
        IntStream.range(0, PROBES).mapToObj(i -> pairs.get(i * (LIBRARY / PROBES))).toList();
    double millis = Clock.warmCpuMillis(() -> probes.forEach(p -> library.retrieve(p.target())));
    long found = probes.stream().filter(probe -> findsOriginal(library, probe)).count();
    System.out.printf(
        "%,d cases: %.2f CPU ms a probe; the original is first for %d of %d%n",
        LIBRARY, millis / PROBES, found, PROBES);
  }

  private static boolean findsOriginal(CaseLibrary library, PlantedPair pair) {
    List<Case> found = library.retrieve(pair.target()).stream().map(Reminding::stored).toList();
    return found.indexOf(pair.base()) == 0;
  }
}
