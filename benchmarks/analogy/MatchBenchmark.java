package kindred.benchmarks;

import java.nio.file.Path;
import java.util.List;
import kindred.analogy.Case;
import kindred.analogy.CaseFile;
import kindred.analogy.Mapping;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.io.Text;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One match with the inferences of every mapping, as SME v4 computes it; parsing is excluded. */
@State(Scope.Benchmark)
public class MatchBenchmark {
  @Param("")
  public String vocabularyFile;

  @Param("")
  public String baseFile;

  @Param("")
  public String targetFile;

  private Sme sme;
  private Case base;
  private Case target;

  @Setup
  public void read() {
    sme = new Sme(Vocabulary.of(CaseFile.readDeclarations(Text.read(Path.of(vocabularyFile)))));
    base = CaseFile.read(Text.read(Path.of(baseFile))).cases().get(0);
    target = CaseFile.read(Text.read(Path.of(targetFile))).cases().get(0);
  }

  @Benchmark
  public List<?> match() {
    return sme.match(base, target).mappings().stream().map(Mapping::inferences).toList();
  }
}
