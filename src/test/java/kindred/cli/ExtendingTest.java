package kindred.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the worked examples of docs/extending.md, each with its theory and without. */
class ExtendingTest {
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "```prolog\n(% (\\S+)\n[^`]*)```\n\n```console\n\\$ ./kindred (.*) --theory \\2\n([^`]*)```");
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> eachTheoryDoesWhatThePageShows() throws IOException {
    String page = Files.readString(Path.of("docs/extending.md"));
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
    assertEquals(page.split("```prolog", -1).length - 1, examples.size());
    return examples.stream().map(example -> dynamicTest(example.group(2), () -> run(example)));
  }

  private void run(MatchResult example) throws IOException {
    Path theory = Files.writeString(folder.resolve(example.group(2)), example.group(1));
    List<String> arguments = new ArrayList<>();
    WORD.matcher(example.group(3))
        .results()
        .forEach(w -> arguments.add(w.group().replace("'", "")));
    Cli without = Cli.run(arguments.toArray());
    arguments.addAll(List.of("--theory", theory.toString()));
    Cli with = Cli.run(arguments.toArray());
    String printed = (with.out() + with.err()).replace(folder + "/", "");
    example.group(4).lines().forEach(line -> assertTrue(printed.contains(line), printed));
    assertNotEquals(without.out(), with.out());
  }
}
