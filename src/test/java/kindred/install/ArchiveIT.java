package kindred.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import kindred.io.Folders;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unpacks the archive into a path with spaces, and runs it in an ASCII, Turkish locale. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static final String VERSION = System.getProperty("kindred.version");

  @TempDir static Path folder;
  private static Path home;
  private static Path work;

  @BeforeAll
  static void unpack() throws IOException {
    home = folder.resolve("my programs/kindred-" + VERSION);
    work = Files.createDirectory(folder.resolve("my work"));
    Path archive = Path.of("target/kindred-" + VERSION + ".zip");
    try (FileSystem zip =
        FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true))) {
      for (Path entry : Folders.files(zip.getPath("kindred-" + VERSION))) {
        Path file = home.resolveSibling(entry.toString());
        Files.createDirectories(file.getParent());
        Files.copy(entry, file);
        Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(entry));
      }
    }
  }

  private static Exit shell(String command) throws IOException {
    Map<String, String> variables =
        Map.of(
            "KINDRED", home.toString(),
            "JAVA_HOME", System.getProperty("java.home"),
            "XDG_CACHE_HOME", folder.resolve("my cache").toString(),
            "LC_ALL", "C",
            "KINDRED_JAVA_OPTS", "-Duser.language=tr -Duser.country=TR");
    return Exit.of(work, variables, List.of("sh", "-c", command));
  }

  private static Exit kindred(String arguments) throws IOException {
    return shell("\"$KINDRED/kindred\" " + arguments);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          transfer kb/games/wargame-source.kif kb/games/wargame-target.kif | rifle->harpoon
          query '(isa ?x Dog)' --load kb/examples/animals.krf              | ?x = Rex
          analogy retrieve kb/cases/tumour.case kb/cases/memory.cases      | fortress  0.3605
          induce kb/tasks/ancestor                                         | ancestor(C, B)
          opponent learn kb/traces/hands --save hands.model                | cycler:
          go suggest kb/go/example.sgf --move 30                           | 1. S14
          freeciv play kb/freeciv/two-cities.sav --games 1                 | Game 1:
          bundled copy prolog/htn.pl mine                                  | mine/htn.pl
          """)
  void eachStudyRunsOnItsBundledKnowledge(String arguments, String expected) throws IOException {
    List<Path> installed = Folders.files(home);
    Exit exit = kindred(arguments);
    assertEquals(0, exit.status(), exit.err());
    assertTrue(exit.out().contains(expected), exit.out());
    assertFalse(exit.err().matches("(?is).*warning.*"), exit.err());
    assertEquals(installed, Folders.files(home));
  }

  @Test
  void theStatusIsPassedOn() throws IOException {
    assertEquals(new Exit(1, "false\n", ""), kindred("query fail"));
  }

  @Test
  void anArgumentMayBeOutsideAscii() throws IOException {
    assertEquals(new Exit(0, "X = café\n", ""), kindred("query \"X = $(printf 'caf\\303\\251')\""));
  }

  @Test
  void theBareJarRuns() throws IOException {
    assertEquals(
        new Exit(0, "kindred " + VERSION + "\n", ""),
        shell("\"$JAVA_HOME/bin/java\" -jar \"$KINDRED/lib/kindred.jar\" --version"));
  }

  @Test
  void javaEightCanLoadTheEntryPoint() throws IOException {
    try (JarFile jar = new JarFile(home.resolve("lib/kindred.jar").toFile())) {
      String entryPoint = jar.getManifest().getMainAttributes().getValue("Main-Class");
      var entry = jar.getEntry(entryPoint.replace('.', '/') + ".class");
      assertEquals(52, jar.getInputStream(entry).readNBytes(8)[7], "the class file's version");
    }
  }

  @Test
  void itHoldsTheManualTheLicencesAndALauncherForWindows() throws IOException {
    for (String name : List.of("LICENSE", "NOTICE", "licenses", "docs/tutorial.md", "kb/games")) {
      assertTrue(Files.exists(home.resolve(name)), name);
    }
    String script = Files.readString(home.resolve("kindred.cmd"));
    assertEquals(String.join("\r\n", script.lines().toList()) + "\r\n", script);
  }
}
