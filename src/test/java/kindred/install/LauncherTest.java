package kindred.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's decisions in a checkout, with scripts in place of Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String JAVA =
      """
      for a; do case $a in -XX:ArchiveClassesAtExit=*) echo classes >"${a#*=}" ;; esac; done
      printf '%s\\n' "$@"
      """;

  @TempDir Path folder;
  private Path home;
  private final Map<String, String> variables = new HashMap<>();

  @BeforeEach
  void checkOut() throws IOException {
    home = folder.resolve("a checkout");
    for (String source : List.of("licenses", "grammars", "prolog", "kb", "src/main")) {
      Files.createDirectories(home.resolve(source));
    }
    Files.createFile(home.resolve("pom.xml"));
    Files.createFile(home.resolve("NOTICE"));
    script(home.resolve("kindred"), Files.readString(Path.of("kindred")));
    script(folder.resolve("tools/mvn"), "echo jar >target/kindred.jar");
    variables.put("PATH", folder.resolve("tools") + ":" + System.getenv("PATH"));
    useJdk("17.0.2");
  }

  private void useJdk(String version) throws IOException {
    Path jdk = folder.resolve("jdk " + version);
    script(jdk.resolve("bin/java"), JAVA);
    script(jdk.resolve("bin/javac"), "echo javac " + version);
    variables.put("JAVA_HOME", jdk.toString());
  }

  private static void script(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    assertTrue(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true));
  }

  private Exit run(String... arguments) throws IOException {
    Path link = folder.resolve("link");
    if (!Files.isSymbolicLink(link)) {
      Files.createSymbolicLink(link, Path.of("a checkout/kindred"));
    }
    return Exit.of(
        folder, variables, Stream.concat(Stream.of(link + ""), Stream.of(arguments)).toList());
  }

  @Test
  void buildsOnlyWhenTheJarIsMissingOrStale() throws IOException {
    assertTrue(run().err().contains("building"));
    assertEquals("", run().err());
    Files.setLastModifiedTime(home.resolve("target/kindred.jar"), FileTime.fromMillis(0));
    assertTrue(run().err().contains("building"));
  }

  @Test
  void aFailedBuildIsNotTrusted() throws IOException {
    script(folder.resolve("tools/mvn"), "echo half >target/kindred.jar; echo broken; exit 1");
    assertEquals(2, run().status());
    assertTrue(run().err().endsWith("broken\n"));
  }

  @Test
  void argumentsArriveAsGiven() throws IOException {
    assertTrue(run("a  b", "*", "", "'$x'").out().endsWith("kindred.jar\na  b\n*\n\n'$x'\n"));
  }

  @Test
  void eachJavaHasItsOwnClassArchive() throws IOException {
    String first = run().out();
    assertTrue(first.contains("-XX:SharedArchiveFile="));
    assertEquals(first, run().out());
    useJdk("25");
    assertNotEquals(first, run().out());
  }

  @Test
  void theUsersCollectorReplacesOurs() throws IOException {
    assertTrue(run().out().contains("Parallel"));
    variables.put("KINDRED_JAVA_OPTS", "-Xmx8g -XX:+UseG1GC");
    assertFalse(run().out().contains("Parallel"));
    assertTrue(run().out().contains("\n-Xmx8g\n-XX:+UseG1GC\n-jar\n"));
  }

  @Test
  void anOldOrMissingJavaIsNamed() throws IOException {
    for (String old : List.of("1.8.0_472", "11.0.2")) {
      useJdk(old);
      assertTrue(run().err().contains("needs JDK 17 or later"));
    }
    variables.put("JAVA_HOME", "/nowhere");
    assertEquals(
        new Exit(
            2, "", "kindred: needs Java 17 or later, but JAVA_HOME (/nowhere) has no bin/java\n"),
        run());
  }
}
