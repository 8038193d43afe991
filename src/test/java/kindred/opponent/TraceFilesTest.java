package kindred.opponent;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.opponent.traces.FieldValues;
import kindred.opponent.traces.Trace;
import kindred.opponent.traces.TraceFiles;
import kindred.opponent.traces.TraceFrame;
import kindred.prolog.Notation;
import kindred.term.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceFilesTest {
  private static final String DARMOK = Text.bundled("kindred/formats/darmok.xml").content();

  private static final String RTS_XML = Text.bundled("kindred/formats/microrts.xml").content();

  private static final String RTS_JSON = Text.bundled("kindred/formats/microrts.json").content();

  @TempDir Path folder;

  private static Trace read(String text) {
    return TraceFiles.read(new Text("t", text), Optional.empty());
  }

  private static String fault(String text) {
    return assertThrows(InputException.class, () -> read(text)).getMessage();
  }

  private static List<ObservedStep> steps(String text) {
    return Observers.standard().observe(new Text("t", text)).steps();
  }

  private static Set<String> written(Set<Term> terms) {
    return terms.stream().map(Notation.STANDARD::print).collect(Collectors.toSet());
  }

  @Test
  void aDarmokStateKeepsWhatIsUnchangedAndLosesWhatIsAbsent() {
    ObservedStep second = steps(DARMOK).get(1);
    assertEquals(Set.of("fire"), written(second.actions()));
    assertEquals(
        Set.of("column(1)", "row(0)", "heading(right)", "ahead(brick)", "did(move(right))"),
        written(second.conditions()));
    assertEquals(
        1,
        read(DARMOK).frames().get(1).facts().stream().filter(fact -> fact.is("entity", 5)).count());
  }

  @Test
  void anotherDarmokGameHasAttributesToo() {
    assertEquals(
        Set.of("owns('Peasant')"),
        written(steps(DARMOK.replace("BCOPlayerTank", "Peasant")).get(0).attributes()));
  }

  @Test
  void microRtsReadsTheSameFromXmlAndJson() {
    assertEquals(read(RTS_XML), read(RTS_JSON));
    assertEquals(Set.of("produce(worker)"), written(steps(RTS_XML).get(0).actions()));
  }

  @Test
  void gzipAndZipAreUnpackedWhateverTheirNames() throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a")))) {
      out.write(DARMOK.getBytes(StandardCharsets.UTF_16));
    }
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve("b")))) {
      out.putNextEntry(new ZipEntry("b.zip"));
      out.write(DARMOK.getBytes(StandardCharsets.UTF_8));
    }
    for (String name : List.of("a", "b")) {
      assertEquals(
          read(DARMOK).frames(), TraceFiles.read(folder.resolve(name), Optional.empty()).frames());
    }
  }

  @Test
  void noEntityIsResolved() throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "player9");
    String text =
        "<!DOCTYPE gametrace [<!ENTITY p SYSTEM \""
            + other.toUri()
            + "\">]>"
            + DARMOK.replace("player1", "&p;");
    assertTrue(fault(text).contains("bad XML"));
    // The file is no DTD, so reading it would be an error.
    for (String doctype :
        List.of(
            "<!DOCTYPE gametrace SYSTEM '%s'>",
            "<!DOCTYPE gametrace [<!ENTITY %% p SYSTEM '%s'> %%p;]>")) {
      assertEquals(read(DARMOK), read(doctype.formatted(other.toUri()) + DARMOK));
    }
  }

  @Test
  void aLogReadsTheSameFromCsvAndJsonLines() {
    List<TraceFrame> frames =
        read("Time,Player,HP,Facts,Action\n1,Ann,2.5,\"at(Ann, hall); lit\",go(north)\n").frames();
    assertEquals(
        frames,
        read("My game\n\ntime;player;hp;facts;action\n1;Ann;2,5;\"at(Ann,hall), lit\";go(north)\n;;;;\n")
            .frames());
    assertEquals(
        frames,
        read("""
        {"kindred-trace": 1}
        {"time": 1, "player": "Ann", "state": {"hp": 2.5}, "facts": [["at", "Ann", "hall"], "lit"], "action": {"way": "north", "type": "go"}}
        """)
            .frames());
  }

  @Test
  void oneJsonDocumentHoldsItsStatesInAnyOfTheUsualLayouts() {
    List<ObservedStep> expected = steps("hp,action\n1,a\n2,b\n");
    String rows = "[{'hp': 1, 'action': 'a'}, {'hp': 2, 'action': 'b'}]";
    for (String layout :
        List.of(
            rows,
            "{'map': 'm', 'turns': " + rows + "}",
            "{'about': {}, 'game': {'turns': " + rows + "}}",
            "{'hp': {'0': 1, '1': 2}, 'action': {'0': 'a', '1': 'b'}}",
            "{'0': {'hp': 1, 'action': 'a'}, '1': {'hp': 2, 'action': 'b'}}",
            "{'columns': ['hp', 'action'], 'index': [0, 1], 'data': [[1, 'a'], [2, 'b']]}")) {
      assertEquals(expected, steps(layout.replace('\'', '"')), layout);
    }
  }

  @Test
  void theAnswerIsNoAttributeHoweverItIsNested() {
    List<ObservedStep> plain = steps("action\ngo\n");
    assertEquals(plain, steps("Strategy.Name,label,action\nrush,rush,go\n"));
    assertEquals(
        plain,
        steps("{\"strategy\": {\"name\": \"rush\"}, \"label\": [\"rush\"], \"action\": \"go\"}"));
  }

  @Test
  void anEmptyOrNullActionIsNone() {
    assertEquals(
        steps("action\ngo\n"),
        steps(
            "{\"action\": []} {\"action\": {}} {\"actions\": [null, \"go\"], \"facts\": [null]}"));
  }

  @Test
  void aCellIsCutBetweenTermsAndNotInsideWords() {
    Map.of(
            "go(north) say(hi), wait; rest", Set.of("go(north)", "say(hi)", "wait", "rest"),
            "go(north). say(hi).", Set.of("go(north)", "say(hi)"),
            "(mark 1 1) (mark 1 2)", Set.of("'(mark 1 1)'", "'(mark 1 2)'"),
            "Play Bolt (3) on Ann", Set.of("'Play Bolt (3) on Ann'"),
            "Move (1,2), Hit (3,4)", Set.of("'Move (1,2)'", "'Hit (3,4)'"))
        .forEach(
            (cell, actions) ->
                assertEquals(
                    actions, written(steps("hp,action\n1,\"" + cell + "\"\n").get(0).actions())));
  }

  @Test
  void anUnderscoreIsTheSameNameWhereverItStands() {
    assertEquals("row('_', x, '_')", Notation.STANDARD.print(FieldValues.compound("row(_, x, _)")));
  }

  @Test
  void numbersReadAsSpreadsheetsAndScriptsWriteThem() {
    List<ObservedStep> plain = steps("gold,luck,action\n1250.5,,dig\n");
    assertEquals(plain, steps("gold,luck,action\n\"1,250.5\",NaN,dig\n"));
    assertEquals(plain, steps("gold;luck;action\n1.250,5;;dig\n"));
    assertEquals(plain, steps("{\"gold\": 1250.5, \"luck\": NaN, \"action\": \"dig\",}"));
  }

  @Test
  void thePlayerToWatchIsAnOption() {
    Text log = new Text("t", "player,action\nbo,feint\nal,block\nbo,lunge\n");
    List<ObservedStep> steps = Observers.standard().watching("BO").observe(log).steps();
    assertEquals(Set.of("did(feint)", "rival_did(block)"), written(steps.get(1).conditions()));
    assertEquals(
        "t: there is no player 'cy'; there is al, bo",
        assertThrows(InputException.class, () -> Observers.standard().watching("cy").observe(log))
            .getMessage());
  }

  @Test
  void aTraceMayHave200000States() {
    assertEquals(200_000, read("action\n" + "a\n".repeat(200_000)).frames().size());
    assertEquals(
        "t:200002: a table may have at most 200,000 rows",
        fault("action\n" + "a\n".repeat(300_000)));
    assertEquals(
        "t: a trace may have at most 200,000 states", fault("{}".repeat(200_002) + "unread"));
  }

  @Test
  void faultsArePlaced() {
    assertEquals(
        "t:3: this row has 3 cells, and the headings 2; quote a cell that holds ','",
        fault("x,action\n1,go\n2,go(1,2)"));
    assertTrue(fault("{\"action\": \"a\"}\n{\"action\": ").startsWith("t:2: bad JSON"));
    assertTrue(fault(DARMOK.substring(0, 200)).startsWith("t:4: bad XML"));
    assertTrue(fault("{\"kindred-trace\": 2}").contains("has format version 2"));
    assertTrue(fault("# kindred trace, version 2\naction\ngo").contains("has format version 2"));
    assertEquals("t: this trace has no state", fault(""));
  }

  @Property(tries = 300, seed = "1")
  void aDamagedTraceIsReadOrRefusedCleanly(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text =
        new StringBuilder(
            List.of(DARMOK, RTS_XML, RTS_JSON, "x,facts,action\n1,\"a(b,c);d\",go(1)\n")
                .get(random.nextInt(4)));
    text.setCharAt(random.nextInt(text.length()), "<>\"{}[](),;-9x\n".charAt(random.nextInt(15)));
    try {
      assertFalse(read(text.toString()).frames().isEmpty());
    } catch (InputException refused) {
      assertTrue(refused.getMessage().startsWith("t:"));
    }
  }
}
