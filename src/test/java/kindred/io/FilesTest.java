package kindred.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16LE,false",
    "UTF-16BE,true",
    "UTF-16BE,false",
    "windows-1252,false"
  })
  void everyUsualEncodingReadsAlike(String charset, boolean mark) {
    byte[] bytes = ((mark ? "\uFEFF" : "") + "café\r\nb\rc\n").getBytes(Charset.forName(charset));
    assertEquals("café\nb\nc\n", Text.decode("f", bytes).content());
  }

  @Test
  void aMissingFileIsNamed() {
    Path file = folder.resolve("absent");
    var fault = assertThrows(InputException.class, () -> Text.read(file));
    assertEquals(file + ": no such file", fault.getMessage());
  }

  @Test
  void writingReplacesTheFileAndLeavesNothingElse() throws IOException {
    Path file = folder.resolve("new/out.txt");
    AtomicFiles.write(file, "one");
    AtomicFiles.write(file, "two");
    assertEquals("two", Files.readString(file));
    try (var files = Files.list(file.getParent())) {
      assertEquals(List.of(file), files.toList());
    }
  }
}
