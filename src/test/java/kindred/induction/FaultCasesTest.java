package kindred.induction;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kindred.Needs;
import kindred.induction.formats.TaskFiles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference data's small tasks that have test examples. */
class FaultCasesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "less-than-from-succ",
        "untyped-lists",
        "no-negatives",
        "graph-with-a-cycle",
        "invented-predicate",
        "max-clauses-without-recursion"
      })
  void everyTestExampleIsRight(String name) {
    Path folder = Needs.data("faults/" + name);
    Task task =
        TaskFiles.read(folder.resolve("t"), List.of(), Optional.of(folder.resolve("test.pl")));
    Definition learned = new Foil(Settings.DEFAULT.with(Setting.EFFORT, 2)).learn(task).get(0);
    assertEquals(1, learned.test().accuracy(), FoilTest.texts(learned)::toString);
  }
}
