package kindred.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

/** Holds NOTICE to the libraries that are really in the jar, and to their poms. */
class NoticeIT {
  private static final String JAR = "target/kindred.jar";
  private static final Pattern LICENCE = Pattern.compile("  Licence: (\\S+)");
  private static final Pattern ARTIFACTS = Pattern.compile("  ([a-z0-9.-]+): ([a-z0-9, -]+)");

  /** How poms write the licences that we can ship under. */
  private static final Map<String, String> WORDING =
      Map.of(
          "Apache-2.0",
          "Apache.*2\\.0",
          "BSD-3-Clause",
          "BSD-3-Clause",
          "BSD-2-Clause",
          "BSD 2-Clause",
          "0BSD",
          "0BSD",
          "MIT",
          "MIT",
          "LGPL-2.1",
          "Lesser General Public",
          "MPL-1.1",
          "MPL/1\\.1",
          "GPL-2.0-with-classpath-exception",
          "GPL-2\\.0\\+CE");

  @Test
  void itNamesEachLibraryWithTheLicenceOfItsPom() throws IOException {
    Map<String, String> declared = new TreeMap<>();
    for (Path library : libraries()) {
      Path file = Path.of(library.toString().replaceFirst("\\.jar$", ".pom"));
      Document pom = read(file);
      String group =
          Objects.requireNonNullElse(
                  pom.selectFirst("project > groupId"), pom.select("parent > groupId").first())
              .text();
      Path repository = file.getParent().getParent().resolve("../".repeat(depth(group) + 1));
      declared.put(
          group + ":" + pom.select("project > artifactId").text(), licences(pom, repository));
    }
    Map<String, String> noticed = noticed();
    assertEquals(declared.keySet(), noticed.keySet());
    noticed.forEach(
        (name, licence) ->
            assertTrue(
                Pattern.compile(WORDING.get(licence)).matcher(declared.get(name)).find(), name));
  }

  @Test
  void theJarKeepsEveryLicenceAndNoticeFile() throws IOException {
    try (ZipFile jar = new ZipFile(JAR)) {
      for (String ours : List.of("LICENSE", "NOTICE", "licenses/MPL-1.1.txt")) {
        assertTrue(
            text(jar, "META-INF/" + ours).contains(Files.readString(Path.of(ours), ISO_8859_1)));
      }
      for (Path library : libraries()) {
        try (ZipFile own = new ZipFile(library.toFile())) {
          for (String name : own.stream().map(ZipEntry::getName).toList()) {
            if (name.matches("(?i).*(licen[cs]e|notice|copying)(\\.txt|\\.md)?")) {
              assertTrue(text(jar, name).contains(text(own, name)), library + ": " + name);
            }
          }
        }
      }
    }
  }

  /** Returns the libraries on the class path that gave the jar any file of their own. */
  private static List<Path> libraries() throws IOException {
    List<Path> bundled = new ArrayList<>();
    try (ZipFile jar = new ZipFile(JAR)) {
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        if (entry.endsWith(".jar") && !Files.isSameFile(Path.of(entry), Path.of(JAR))) {
          try (ZipFile library = new ZipFile(entry)) {
            if (library.stream().anyMatch(e -> isContent(e) && jar.getEntry(e.getName()) != null)) {
              bundled.add(Path.of(entry));
            }
          }
        }
      }
    }
    return bundled;
  }

  private static boolean isContent(ZipEntry entry) {
    return !entry.isDirectory() && !entry.getName().startsWith("META-INF/");
  }

  /** Returns what a pom, or the nearest parent that says anything, says of licences. */
  private static String licences(Document pom, Path repository) throws IOException {
    String own = pom.select("project > licenses").text();
    String name = pom.select("project > parent > artifactId").text();
    if (!own.isEmpty() || name.isEmpty()) {
      return own;
    }
    String group = pom.select("project > parent > groupId").text().replace('.', '/');
    String version = pom.select("project > parent > version").text();
    Path parent = Path.of(group, name, version, name + "-" + version + ".pom");
    return licences(read(repository.resolve(parent)), repository);
  }

  /** Returns the licence that NOTICE gives for each group:artifact. */
  private static Map<String, String> noticed() throws IOException {
    Map<String, String> noticed = new TreeMap<>();
    String licence = "";
    for (String line : Files.readAllLines(Path.of("NOTICE"))) {
      Matcher heading = LICENCE.matcher(line);
      Matcher artifacts = ARTIFACTS.matcher(line);
      if (heading.matches()) {
        licence = heading.group(1);
      } else if (artifacts.matches()) {
        for (String artifact : artifacts.group(2).split(", ", -1)) {
          noticed.put(artifacts.group(1) + ":" + artifact, licence);
        }
      }
    }
    return noticed;
  }

  private static int depth(String group) {
    return group.split("\\.", -1).length;
  }

  private static Document read(Path pom) throws IOException {
    return Jsoup.parse(Files.readString(pom, ISO_8859_1), Parser.xmlParser());
  }

  private static String text(ZipFile zip, String name) throws IOException {
    return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), ISO_8859_1);
  }
}
