package kindred.prolog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import kindred.Needs;
import kindred.io.Text;
import kindred.term.Str;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Kindred to the answers, output and errors of SWI-Prolog. */
class SwiPrologTest {
  @TempDir Path folder;

  private static String resource(String name) {
    return Text.bundled("kindred/prolog/" + name).content();
  }

  @Test
  void queriesAgree() throws Exception {
    List<String> queries = resource("queries.txt").lines().toList();
    assertTrue(queries.size() >= 300);
    assertAgree(resource("program.pl"), queries);
  }

  @Test
  void errorsAndLibrariesAgree() throws Exception {
    String imports =
        ":- use_module([library(clpfd), library(dcg/basics), library(dcg/high_order)]).\n";
    assertAgree(imports + resource("program.pl"), resource("library-queries.txt").lines().toList());
  }

  @Test
  void randomProgramsWithCutsAgree() throws Exception {
    StringBuilder programs = new StringBuilder();
    List<String> queries = new ArrayList<>();
    for (int seed = 0; seed < 500; seed++) {
      RandomProgram program = RandomProgram.layered(new Random(seed), "p" + seed + "_", true);
      programs.append(program.text());
      queries.addAll(program.goals());
    }
    assertAgree(programs.toString(), queries);
  }

  @Test
  void randomTabledProgramsAgree() throws Exception {
    StringBuilder programs = new StringBuilder();
    List<String> queries = new ArrayList<>();
    for (int seed = 0; seed < 100; seed++) {
      RandomProgram program =
          RandomProgram.recursive(new Random(seed), "p" + seed + "_", seed % 2 == 0);
      programs.append(program.text());
      program.goals().forEach(goal -> queries.add("setof(%s, %1$s, L)".formatted(goal)));
    }
    assertAgree(programs.toString(), queries);
  }

  private void assertAgree(String program, List<String> queries) throws Exception {
    Path swipl = Needs.program("swipl");
    String calls =
        queries.stream()
            .map(query -> ":- report(%s).\n".formatted(Notation.STANDARD.print(new Str(query))))
            .collect(Collectors.joining());
    String script = resource("driver.pl") + program + calls;
    List<String> expected = runSwi(swipl, script);
    StringWriter out = new StringWriter();
    Prolog prolog =
        Rulebase.of(List.of(), List.of(), List.of())
            .prepare(new PrintWriter(out), new PrintWriter(out));
    prolog.clauses().consult(Theory.read(new Text("script.pl", script)), warning -> {});
    List<String> actual = out.toString().lines().toList();
    assertEquals(queries.size(), expected.size());
    assertEquals(queries.size(), actual.size());
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < queries.size(); i++) {
      if (!expected.get(i).equals(actual.get(i))) {
        differences.add(
            "%s%n  SWI  %s%n  ours %s".formatted(queries.get(i), expected.get(i), actual.get(i)));
      }
    }
    assertEquals("", String.join("\n", differences));
  }

  private List<String> runSwi(Path swipl, String script) throws Exception {
    // SWI-Prolog 9.0.4 miscompiles some unifications unless this optimisation is off.
    String flags =
        ":- encoding(utf8).\n:- set_prolog_flag(optimise_unify, false).\n:- set_stream(user_output, encoding(utf8)).\n";
    Path file = Files.writeString(folder.resolve("script.pl"), flags + script);
    Process process =
        new ProcessBuilder(swipl.toString(), "-q", "-f", "none", "-g", "halt", file.toString())
            .redirectError(folder.resolve("errors.txt").toFile())
            .start();
    process.getOutputStream().close();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    process.waitFor();
    return lines;
  }
}
