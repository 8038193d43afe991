package kindred.workbench;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kindred.io.InputException;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.term.Int;
import kindred.term.Var;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program against the members that docs/workbench.md promises to keep. */
class JavaApiTest {
  private static final Library COUNTING =
      define -> {
        define.function("count", 2, (goal, prolog) -> Int.of(prolog.answers(goal.arg(0)).size()));
        define.test("provable", 1, (goal, prolog) -> prolog.holds(Expect.callable(goal.arg(0))));
        define.action(
            "show",
            1,
            (goal, prolog) -> prolog.out().print(prolog.first(goal.arg(0)).orElseThrow().arg(0)));
      };

  private final StringWriter printed = new StringWriter();

  private Workbench.Builder builder() {
    return Workbench.builder()
        .library(COUNTING)
        .output(new PrintWriter(printed), new PrintWriter(printed))
        .seed(2);
  }

  @Test
  void javaPredicatesAskATheory(@TempDir Path folder) throws IOException {
    Path theory = Files.writeString(folder.resolve("birds.pl"), "bird(wren). bird(lark).");
    Query query =
        builder()
            .theory(theory)
            .build()
            .ask("provable(bird(lark)), show(bird(_)), count(bird(_), N)");
    assertTrue(query.hasNext());
    Answer answer = query.next();
    assertEquals(Map.of("N", Int.of(2)), answer.bindings());
    assertEquals(Map.of("N", "2"), answer.printed());
    assertEquals("wren", printed.toString());
  }

  @Test
  void whatIsSavedLoadsAgain(@TempDir Path folder) {
    Workbench first = builder().build();
    first.ask("assertz(bird(wren))").next();
    first.save(folder.resolve("birds.kb"));
    Workbench second = builder().build();
    second.load(List.of(folder.resolve("birds.kb")));
    assertEquals(
        List.of(term("bird", term("wren"))),
        second.ask(term("bird", new Var("Which"))).stream().map(Answer::goal).toList());
    InputException missing =
        assertThrows(InputException.class, () -> second.load(folder.resolve("absent.pl")));
    assertTrue(missing.getMessage().contains("absent.pl"));
  }
}
