package kindred;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a test needs from outside the checkout. Without it the test skips or, in CI, fails. */
public final class Needs {
  private Needs() {}

  /** Returns a path under the reference data, such as {@code transfer/scenarios.tsv}. */
  public static Path data(String path) {
    Path file = Path.of("../shared/data").resolve(path);
    require(Files.exists(file), "needs the reference data at " + file);
    return file;
  }

  /** Returns a program on the PATH, or among Debian's games. */
  public static Path program(String name) {
    Optional<Path> found =
        Stream.of(
                (System.getenv("PATH") + File.pathSeparator + "/usr/games")
                    .split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), "needs " + name + " on the PATH");
    return found.orElseThrow();
  }

  /** Requires that the {@code python3} on the PATH can import a module. */
  public static void pythonModule(String name) {
    ProcessBuilder python =
        new ProcessBuilder(program("python3").toString(), "-c", "import " + name)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    try {
      require(
          python.start().onExit().join().exitValue() == 0,
          "needs a python3 that can import " + name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Skips a test that takes too long for the quick suite. */
  public static void time() {
    assumeTrue(Boolean.getBoolean("kindred.requireAll"), "slow; -Dkindred.requireAll=true runs it");
  }

  /** Returns every fifth of some cases for the quick suite, and all of them in CI. */
  public static <T> Stream<T> sample(List<T> cases) {
    int step = Boolean.getBoolean("kindred.requireAll") ? 1 : 5;
    return IntStream.iterate(0, i -> i < cases.size(), i -> i + step).mapToObj(cases::get);
  }

  private static void require(boolean present, String reason) {
    if (Boolean.getBoolean("kindred.requireAll")) {
      assertTrue(present, reason);
    }
    assumeTrue(present, reason);
  }
}
