package kindred.workbench;

import java.io.PrintWriter;
import java.nio.file.Path;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.term.Int;

/** Embeds Kindred: adds a predicate in Java, loads a file, and asks a question. */
final class EmbeddingExample {
  private EmbeddingExample() {}

  static void run(PrintWriter out) {
    Library letters =
        define ->
            define.function("letters", 2, (goal, p) -> Int.of(Expect.text(goal.arg(0)).length()));
    Workbench workbench = Workbench.builder().library(letters).build();
    workbench.load(Path.of("kb/examples/family.pl"));
    Query query = workbench.ask("ancestor(bob, Who), letters(Who, N)");
    query.forEachRemaining(answer -> out.println(answer.bindings().get("Who") + ": " + answer));
  }
}
