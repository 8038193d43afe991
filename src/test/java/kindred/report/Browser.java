package kindred.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import kindred.Needs;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Loads pages in headless Chromium. A script error or a blocked fetch fails the test. */
public final class Browser {
  private Browser() {}

  /** Returns a page's DOM once its scripts have run. */
  public static Document load(Path page) {
    return load(page, "");
  }

  /** Returns a page's DOM after a further script, which may click and type as a user would. */
  public static Document load(Path page, String actions) {
    Path chromium = Needs.program("chromium");
    try {
      Path scratch = Files.createTempDirectory("kindred-browser");
      try {
        String html = Files.readString(page) + "<script>" + actions + "</script>";
        return dump(chromium, Files.writeString(scratch.resolve("page.html"), html), scratch);
      } finally {
        delete(scratch);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    }
  }

  private static Document dump(Path chromium, Path page, Path scratch)
      throws IOException, InterruptedException {
    Path dom = scratch.resolve("dom.html");
    Path log = scratch.resolve("log.txt");
    Process process =
        new ProcessBuilder(command(chromium, page, scratch))
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertTrue(process.waitFor(2, TimeUnit.MINUTES), "Chromium did not finish");
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    assertEquals(0, process.exitValue(), Files.readString(log));
    List<String> console =
        Files.readAllLines(log).stream().filter(l -> l.contains(":CONSOLE")).toList();
    assertEquals(List.of(), console, "the page wrote to the console");
    return Jsoup.parse(Files.readString(dom));
  }

  private static List<String> command(Path chromium, Path page, Path scratch) {
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--user-data-dir=" + scratch.resolve("profile"),
                "--dump-dom"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium refuses to start as root otherwise.
    }
    command.add(page.toUri().toString());
    return command;
  }

  /** Deletes what it can: Chromium's last processes may still be writing to the profile. */
  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (UncheckedIOException vanished) {
      folder.toFile().deleteOnExit();
    }
  }
}
