package kindred.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import kindred.repl.Console.Wish;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class KeyboardTest {
  @Test
  void aKeyThatAsksNothingIsLeftForTheNextGoal() throws IOException {
    var keys = new ByteArrayInputStream(";*\rnext".getBytes(UTF_8));
    try (Terminal terminal = new DumbTerminal(keys, OutputStream.nullOutputStream())) {
      TerminalConsole keyboard = new TerminalConsole(terminal, List::of);
      for (Wish wish : List.of(Wish.ANOTHER, Wish.ALL, Wish.ENOUGH, Wish.ENOUGH)) {
        assertEquals(wish, keyboard.afterAnswer());
      }
      assertEquals('n', terminal.reader().read());
    }
  }
}
