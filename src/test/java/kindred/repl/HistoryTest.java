package kindred.repl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
  private final List<String> warnings = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void version1IsReadWhole() {
    Path saved = Path.of("src/test/resources/kindred/formats/stored/version-1.history");
    assertEquals(
        List.of("member(X, [a, b]).", "X = \"two\nlines\"."),
        new History(saved, warnings::add).goals());
  }

  @Test
  void twoSessionsKeepEachOthersGoals() {
    History one = new History(folder.resolve("history"), warnings::add);
    History other = new History(folder.resolve("history"), warnings::add);
    one.add("a \\= \"b\".");
    other.add("c.");
    one.add("c.");
    one.add("d.");
    assertEquals(List.of("a \\= \"b\".", "c.", "d."), other.goals());
    assertEquals(List.of(), warnings);
  }

  @Test
  void aLaterVersionIsLeftAloneAfterOneWarning() throws IOException {
    Path file = Files.writeString(folder.resolve("history"), "(kindredHistory 2)");
    History history = new History(file, warnings::add);
    history.add("a.");
    history.add("b.");
    assertEquals("(kindredHistory 2)", Files.readString(file));
    assertEquals(1, warnings.size());
    assertTrue(warnings.get(0).contains("this history has format version 2"), warnings::toString);
  }
}
