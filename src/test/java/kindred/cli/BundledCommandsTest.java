package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledCommandsTest {
  @TempDir Path folder;

  @Test
  void listsEverythingOrOneFolder() {
    List<String> all = Cli.run("bundled", "list").out().lines().toList();
    assertTrue(all.containsAll(List.of("kb/games/jugs.kif", "prolog/htn.pl")));
    assertEquals(
        List.of("kb/tasks/ancestor/bias.pl", "kb/tasks/ancestor/bk.pl", "kb/tasks/ancestor/exs.pl"),
        Cli.run("bundled", "list", "./kb/tasks/ancestor/").out().lines().toList());
    assertEquals(2, Cli.run("bundled", "list", "kb/game").status());
  }

  @Test
  void aMistypedExampleNamesTheNearest() {
    assertEquals(
        "kindred: kb/games/jug.kif: no such file; did you mean kb/games/jugs.kif?\n",
        Cli.run("game", "check", "kb/games/jug.kif").err());
  }

  @Test
  void copiesAFileOrAFolderUnderItsOwnName() throws IOException {
    Cli.run("bundled", "copy", "prolog/htn.pl", folder);
    Cli.run("bundled", "copy", "kb/tasks/ancestor", folder);
    assertEquals(-1, Files.mismatch(Path.of("prolog/htn.pl"), folder.resolve("htn.pl")));
    assertEquals(
        -1, Files.mismatch(Path.of("kb/tasks/ancestor/bk.pl"), folder.resolve("ancestor/bk.pl")));
    assertEquals(0, Cli.run("bundled", "copy", "kb/tasks/ancestor", folder).status());
  }

  @Test
  void neverReplacesAnEditedFile() throws IOException {
    Path edited = Files.createDirectory(folder.resolve("ancestor")).resolve("exs.pl");
    Files.writeString(edited, "mine");
    assertEquals(2, Cli.run("bundled", "copy", "kb/tasks/ancestor", folder).status());
    assertEquals("mine", Files.readString(edited));
    assertFalse(Files.exists(edited.resolveSibling("bias.pl")));
  }
}
