package kindred.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import kindred.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs that once crashed a reader, or were refused without their file or a plain cause. */
class FindingsTest {
  @TempDir Path folder;

  /** Each is a format's sample, with the first match of a pattern replaced. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          EXPERIMENT ~ "type" : "V"      ~ "type" : null    ~ not a result of this experiment
          EXPERIMENT ~ "type" : "V",     ~ ''               ~ not a result of this experiment
          EXPERIMENT ~ "with" : \\[      ~ "with" : [null,  ~ not a result of this experiment
          MODEL      ~ "log"             ~ "logs"           ~ there is no domain 'logs'
          MODEL      ~ "name"            ~ "title"          ~ the field name is missing
          POPPER     ~ enable_recursion  ~ p :- not p       ~ the rules are not stratified
          JSON_LOG   ~ \\z               ~ ```              ~ Unexpected character ('`')
          """)
  void isRefusedWithItsFileAndCause(
      Format format, String pattern, String replacement, String cause) {
    byte[] input =
        new String(format.sample(), UTF_8).replaceFirst(pattern, replacement).getBytes(UTF_8);
    String message =
        assertThrows(InputException.class, () -> format.read(format.placeIn(folder), input))
            .getMessage();
    assertTrue(message.startsWith(folder.toString()) && message.contains(cause), message);
  }

  @Test
  void aMessageDoesNotQuoteAWholeFile() {
    byte[] input = ("(role a) (init ((" + "b ".repeat(100_000) + ")))").getBytes(UTF_8);
    String message =
        assertThrows(InputException.class, () -> Format.GAME.read(folder.resolve("a.kif"), input))
            .getMessage();
    assertTrue(message.length() < 1000 && message.endsWith("must start with a name"), message);
  }
}
