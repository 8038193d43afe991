package kindred.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kindred.analogy.Case;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Reminding;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Both stages of MAC/FAC over 100,000 cases of 20 facts, probed with noisy copies of some. */
@State(Scope.Benchmark)
public class RetrievalBenchmark {
  private final List<Generated> probes = new ArrayList<>();
  private CaseLibrary library;
  private int next;

  @Setup
  public void fill() {
    Random random = new Random(1);
    library = new CaseLibrary(new Sme(Vocabulary.EMPTY), List.of());
    for (int i = 0; i < 100_000; i++) {
      Generated pair = Generated.of(20, random);
      library.add(pair.base());
      if (i % 500 == 0) {
        probes.add(pair);
      }
    }
  }

  @Benchmark
  public List<Reminding> retrieve() {
    return library.retrieve(probes.get(next++ % probes.size()).target());
  }

  /** Returns the share of probes whose original is retrieved first. */
  double recall() {
    return probes.stream().filter(this::findsOriginal).count() / (double) probes.size();
  }

  private boolean findsOriginal(Generated pair) {
    List<Case> found = library.retrieve(pair.target()).stream().map(Reminding::stored).toList();
    return found.indexOf(pair.base()) == 0;
  }
}
