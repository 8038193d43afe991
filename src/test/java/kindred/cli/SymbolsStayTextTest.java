package kindred.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kindred.io.AtomicFiles;
import kindred.io.Folders;
import kindred.io.Text;
import kindred.prolog.Notation;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Sentence;
import kindred.term.Terms;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's names are never taken for markup, formulas or Prolog in what Kindred writes. */
class SymbolsStayTextTest {
  private static final String MARKUP = "<script>'&amp<marquee>";

  @TempDir Path folder;

  private Path write(String name, String content) {
    AtomicFiles.write(folder.resolve(name), content);
    return folder.resolve(name);
  }

  private static void run(Object... args) {
    Cli run = Cli.run(args);
    assertEquals(0, run.status(), run.err());
  }

  private static void assertShownAsText(Path page) throws IOException {
    Document parsed =
        Jsoup.parse(
            Files.readString(page),
            page.toString().endsWith(".svg") ? Parser.xmlParser() : Parser.htmlParser());
    assertEquals(0, parsed.select("marquee").size());
    assertFalse(Files.readString(page).contains("<script>'"));
    assertTrue(parsed.text().contains("marquee"), parsed::text);
  }

  @Test
  void inTheReportChartsAndCsvOfAnExperiment() throws IOException {
    write("game.kif", Text.bundled("kb/games/jugs.kif").content());
    Path table =
        write(
            "table.tsv",
            "scenario\ttype\tsources\ttarget\tfamily\n=1+1,%1$s\t@SUM(1)\tgame.kif\tgame.kif\t%1$s\n"
                .formatted(MARKUP));
    Path out = folder.resolve("out");
    run(
        "experiment",
        table,
        "--trials",
        1,
        "--source-trials",
        1,
        "--out",
        out,
        "--svg",
        out,
        "--report",
        out.resolve("page.html"));
    assertShownAsText(out.resolve("page.html"));
    assertShownAsText(out.resolve("regret.svg"));
    List<String> row =
        CSVParser.parse(out.resolve("runs.csv"), UTF_8, CSVFormat.RFC4180)
            .getRecords()
            .get(1)
            .toList();
    assertEquals(List.of("'=1+1," + MARKUP, "'@SUM(1)"), row.subList(0, 2));
  }

  @Test
  void inTheReportAndModelOfOpponents() throws IOException {
    for (Path trace : Folders.files(Path.of("kb/traces/hands"))) {
      write(
          "traces/" + MARKUP + trace.subpath(3, 5),
          Files.readString(trace).replace("rock", MARKUP + "). :- halt. a("));
    }
    Path traces = folder.resolve("traces");
    run(
        "opponent",
        "evaluate",
        traces,
        "--train",
        2,
        "--splits",
        1,
        "--report",
        folder.resolve("page.html"));
    assertShownAsText(folder.resolve("page.html"));
    run("opponent", "learn", traces, "--save", folder.resolve("model"));
    Cli named =
        Cli.run(
            "opponent",
            "identify",
            folder.resolve("model"),
            traces.resolve(MARKUP + "cycler/1.csv"),
            "--json");
    assertEquals(MARKUP + "cycler", named.json().at("/traces/0/strategy").asText());
  }

  @ParameterizedTest
  @ValueSource(strings = {"retrieve", "generalize"})
  void inTheReportsOfRetrievalAndGeneralisation(String command) throws IOException {
    String facts = "(in-microtheory %1$s%%d) (cause (%1$s a b) (r a %1$s))".formatted(MARKUP);
    run(
        "analogy",
        command,
        write("a.case", facts.formatted(1)),
        write("b.case", facts.formatted(2)),
        "--report",
        folder.resolve("page.html"));
    assertShownAsText(folder.resolve("page.html"));
  }

  @Test
  void inLearnedProlog() throws IOException {
    String name = "X'). :- halt. %\n*/ \\";
    String quoted = Notation.STANDARD.print(new Atom(name));
    write(
        "task/bias.pl",
        "head_pred(good,1). body_pred(has,2). type(good,(a,)). type(has,(a,b)). magic_type(b).");
    write(
        "task/bk.pl",
        "has(1,%1$s). has(2,%1$s). has(3,%1$s). has(4,b). has(5,c). has(6,d).".formatted(quoted));
    write(
        "task/exs.pl",
        "pos(good(1)). pos(good(2)). pos(good(3)). neg(good(4)). neg(good(5)). neg(good(6)).");
    for (String option : List.of("--explain", "--standalone")) {
      run("induce", folder.resolve("task"), option, "--save", folder.resolve("learned.pl"));
      List<Sentence> clauses = Theory.read(Text.read(folder.resolve("learned.pl"))).sentences();
      assertEquals(option.equals("--explain") ? 1 : 7, clauses.size());
      assertTrue(Terms.subterms(clauses.get(clauses.size() - 1).term()).contains(new Atom(name)));
    }
  }
}
