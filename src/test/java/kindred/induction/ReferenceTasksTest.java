package kindred.induction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import kindred.Needs;
import kindred.induction.formats.TaskFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** FOIL on the tasks of the reference data. */
class ReferenceTasksTest {
  /** Background knowledge over a wider domain than the examples', and what must follow from it. */
  private static final String WIDER =
      """
      :- style_check(-singleton).
      list(L) :- between(0, 5, N), length(L, N), maplist([X]>>between(0, 4, X), L).
      components([H|T], H, T).
      null([]).
      lt(A, B) :- A < B.
      dec(A, B) :- between(1, 12, A), B is A - 1.
      mult(A, B, C) :- between(0, 12, A), between(0, 500, B), C is A * B.
      partition(_, [], [], []).
      partition(P, [H|T], L, G) :- partition(P, T, L0, G0), ( H < P -> L = [H|L0], G = G0 ; L = L0, G = [H|G0] ).
      set(L) :- list(L), is_set(L).
      check(member) :- forall((list(L), between(0, 4, X)), (memberchk(X, L) -> target(X, L) ; \\+ target(X, L))).
      check(sort) :- forall(set(L), (msort(L, S), setof(R, target(L, R), [S]))).
      check(qs44) :- check(sort).
      check(reverse) :- forall(set(L), (reverse(L, S), setof(R, target(L, R), [S]))).
      check(ackermann) :- forall(member(M-N-A, [0-30-31, 1-25-27, 2-12-27, 3-2-29, 3-3-61]), setof(R, target(M, N, R), [A])).
      check(ncm) :- forall(member(N-M-C, [6-1-6, 6-2-15, 7-7-1, 9-4-126, 10-0-1]), setof(R, target(N, M, R), [C])).
      """;

  @TempDir Path folder;

  private static List<Definition> learn(Task task) {
    return new Foil(Settings.DEFAULT).learn(task);
  }

  @ParameterizedTest
  @ValueSource(strings = {"member", "sort", "qs44", "ackermann", "ncm", "reverse"})
  void theClassicDefinitionsAreCorrectInSwiPrologBeyondTheirExamples(String name) throws Exception {
    Path swipl = Needs.program("swipl");
    Definition definition = learn(TaskFiles.read(Needs.data("ilp/foil/" + name + ".d"))).get(0);
    assertEquals(0, definition.train().errors());
    String clauses =
        String.join("\n", FoilTest.texts(definition))
            .replaceAll("'?\\b" + definition.predicate().name() + "'?\\(", "target(");
    Path program = Files.writeString(folder.resolve("check.pl"), WIDER + clauses + "\n");
    Process run =
        new ProcessBuilder(
                swipl.toString(),
                "-q",
                "-g",
                "call_with_time_limit(60, check(" + name + "))",
                "-t",
                "halt",
                program.toString())
            .redirectErrorStream(true)
            .start();
    String printed = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, run.waitFor(), clauses + printed);
  }

  @Test
  void theThirteenTasksAreLearnedWell() throws IOException {
    Needs.time();
    try (Stream<Path> tasks = Files.list(Needs.data("ilp/splits"))) {
      double[] accuracies =
          tasks
              .map(
                  task ->
                      TaskFiles.read(
                          task.resolve("train.b"), List.of(), Optional.of(task.resolve("test"))))
              .mapToDouble(task -> learn(task).get(0).test().accuracy())
              .toArray();
      assertEquals(13, accuracies.length);
      assertTrue(DoubleStream.of(accuracies).sum() / 13 >= 0.91, Arrays.toString(accuracies));
    }
  }

  @Test
  void everyOtherTaskGivesAResultOrAReason() throws IOException {
    Foil hurried = new Foil(Settings.DEFAULT.greedy().with(Setting.TIME_LIMIT, 2));
    try (Stream<Path> files = Files.walk(Needs.data("ilp"))) {
      List<Path> tasks =
          files
              .map(Path::toString)
              .filter(f -> f.matches(".*(\\.[bd]|bias\\.pl|train\\.pl)") && !f.contains("splits"))
              .map(Path::of)
              .toList();
      assertEquals(31, tasks.size());
      for (Path task : tasks) {
        for (Definition definition : hurried.learn(TaskFiles.read(task))) {
          assertTrue(definition.rules().size() + definition.notes().size() > 0, task.toString());
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"length", "dropk"})
  void poppersListProgramsAreFoundFromSparseExamples(String name) {
    Definition f = learn(TaskFiles.read(Needs.data("ilp/popper/synthesis-" + name))).get(0);
    assertEquals(0, f.train().errors());
    assertTrue(f.rules().get(1).body().stream().anyMatch(goal -> goal.name().equals("f")));
  }

  @Test
  void thirtyThousandChessPositionsAreLearnedWithoutError() {
    assertEquals(0, learn(TaskFiles.read(Needs.data("ilp/foil/krk-30k.d"))).get(0).test().errors());
  }
}
