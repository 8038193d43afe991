package kindred.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
  record Square(int value, List<String> notes) {}

  private static final Runner RUNNER = new Runner(3, Progress.silent());
  private static final Map<String, ?> SETTINGS = Map.of("seed", 1L, "games", Map.of("a.kif", "c0"));

  @TempDir Path folder;

  private static List<Job<Integer>> jobs(int count) {
    return IntStream.range(0, count).mapToObj(i -> new Job<>("../run/" + i, i)).toList();
  }

  private static Square square(int n) {
    if (n == 2) {
      throw new InputException("two is unlucky");
    }
    return new Square(n * n, List.of("of " + n));
  }

  @Test
  void outcomesComeInOrderAndAFailureStopsNothing() {
    List<Outcome<Square>> outcomes = RUNNER.run(jobs(5), ExperimentTest::square);
    assertEquals(
        List.of(0, 1, 9, 16), Outcome.results(outcomes).stream().map(Square::value).toList());
    assertEquals(
        List.of(new Outcome.Failed<>("../run/2", "two is unlucky")), Outcome.failures(outcomes));
  }

  @Test
  void jobsHaveDeepStacks() {
    var outcomes = RUNNER.run(List.of(new Job<>("deep", 200_000)), ExperimentTest::depth);
    assertEquals(List.of(200_000), Outcome.results(outcomes));
  }

  private static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  @Test
  void aResumedExperimentRunsOnlyWhatIsMissingOrFailed() {
    RUNNER.run(jobs(4), ExperimentTest::square, Store.open(folder, SETTINGS, Square.class));
    AtomicInteger calls = new AtomicInteger();
    List<Outcome<Square>> resumed =
        RUNNER.run(
            jobs(6),
            n -> {
              calls.incrementAndGet();
              return square(n);
            },
            Store.open(folder, SETTINGS, Square.class));
    assertEquals(3, calls.get());
    assertEquals(RUNNER.run(jobs(6), ExperimentTest::square), resumed);
    assertEquals(resumed, Store.existing(folder, Square.class).outcomes());
  }

  @Test
  void otherSettingsAreNamedAndOverwriteNothing() throws IOException {
    Store.open(folder, SETTINGS, Square.class);
    String before = Files.readString(folder.resolve("manifest.json"));
    Map<String, ?> other = Map.of("seed", 1, "games", Map.of("a.kif", "d1"));
    var refusal = assertThrows(InputException.class, () -> Store.open(folder, other, Square.class));
    assertTrue(
        refusal.getMessage().contains("(games a.kif was \"c0\" and is now \"d1\")"),
        refusal.getMessage());
    assertEquals(before, Files.readString(folder.resolve("manifest.json")));
  }

  @Test
  void aForeignManifestOrDamagedResultIsRefused() throws IOException {
    Store<Square> store = Store.open(folder, SETTINGS, Square.class);
    RUNNER.run(jobs(1), ExperimentTest::square, store);
    try (Stream<Path> files = Files.list(folder.resolve("results"))) {
      Files.writeString(files.findFirst().orElseThrow(), "{\"id\": ");
    }
    assertThrows(InputException.class, store::outcomes);
    Files.writeString(folder.resolve("manifest.json"), "{\"name\": \"an app\"}");
    assertThrows(InputException.class, () -> Store.open(folder, SETTINGS, Square.class));
    Files.delete(folder.resolve("manifest.json"));
    assertThrows(InputException.class, () -> Store.open(folder, SETTINGS, Square.class));
  }

  @Test
  void twoJobsCannotShareAnId() {
    List<Job<Integer>> twice = List.of(new Job<>("a", 1), new Job<>("a", 3));
    assertThrows(InputException.class, () -> RUNNER.run(twice, ExperimentTest::square));
  }

  @Test
  void progressIsABarOnATerminalAndSparseElsewhere() {
    assertEquals("", progress(false, Duration.ofHours(1)));
    String lines = progress(false, Duration.ofMillis(1));
    assertTrue(lines.contains("3/3") && lines.endsWith("\n") && !lines.contains("\u001b"), lines);
    String bar = progress(true, Duration.ofMillis(1));
    assertTrue(bar.contains("3/3") && !bar.contains("\n"), bar);
  }

  private static String progress(boolean terminal, Duration interval) {
    StringWriter written = new StringWriter();
    new Progress(new PrintWriter(written), terminal, interval)
        .each("games", 3, game -> LockSupport.parkNanos(5_000_000));
    return written.toString();
  }

  @Test
  void theIntervalIsStudents() {
    assertEquals("3 (1.037 to 4.963)", Estimate.of(List.of(1, 2, 3, 4, 5)).toString());
    assertEquals("7", Estimate.of(List.of(7)).toString());
    assertEquals("-", Estimate.of(List.of()).toString());
  }

  @Test
  void anEstimateIsJsonEvenWhereItIsUnknown() {
    assertEquals(
        "{\"count\":1,\"mean\":2.0,\"interval\":[null,null]}",
        Json.write(Estimate.of(List.of(2))).replaceAll("\\s", ""));
  }
}
