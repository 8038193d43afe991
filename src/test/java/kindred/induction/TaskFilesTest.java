package kindred.induction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kindred.induction.formats.FoilFile;
import kindred.induction.formats.TaskFiles;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFilesTest {
  private static final String PEOPLE =
      """
      #Person: ann, bob,
         *c\\,y, di.  | a comment
      Age: continuous.

      adult(Person)
      ann
      c\\,y
      ;
      bob
      di
      .
      *age(Person,Age) #-
      ann,031
      bob,4.5
      c\\,y,2e1
      di,?
      .

      adult
      ann: +
      di:-
      .
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Definition learn(Task task) {
    return new Foil(Settings.DEFAULT).learn(task).get(0);
  }

  private String fault(Path task) {
    return assertThrows(InputException.class, () -> TaskFiles.read(task))
        .getMessage()
        .replace(folder + "/", "");
  }

  @Test
  void aFoilFileHasEscapesCommentsAndMissingValues() throws IOException {
    Definition adult =
        learn(TaskFiles.read(write("people.d", "\uFEFF" + PEOPLE.replace("\n", "\r\n"))));
    assertEquals(List.of("adult(A) :- age(A, B), number(B), B>4.5."), FoilTest.texts(adult));
    assertEquals(new Confusion(1, 0, 1, 0), adult.test());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "bob,4.5|bop,4.5|p.d:14:4: 'bop' is not a constant of the type Person; did you mean 'bob'?",
        "bob,4.5|bob|p.d:14:4: a tuple of age has 2 values, not 1",
        "bob,4.5|bob,old|p.d:14:8: 'old' is not a number, and Age is continuous",
        "Age) #-|Aeg) #-|p.d:12:16: there is no type 'Aeg'; did you mean 'Age'?",
        "Age) #-|Age) #|p.d:12:19: a key has one # or - for each of the 2 arguments",
        "adult(|*adult(|p.d: there is no target: a relation whose name has no *"
      })
  void aFaultInAFoilFileIsPlaced(String right, String wrong, String message) throws IOException {
    assertEquals(message, fault(write("p.d", PEOPLE.replace(right, wrong))));
  }

  @Property(tries = 200, seed = "3")
  void aDamagedFoilFileIsReadOrRefusedCleanly(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(PEOPLE);
    for (int i = 0; i < 2; i++) {
      text.setCharAt(random.nextInt(text.length()), "(),.;:|*#\\\n 1a".charAt(random.nextInt(14)));
    }
    try {
      TaskBuilder task = Task.builder();
      FoilFile.read(new Text("p.d", text.toString()), task);
      assertFalse(task.build().targets().isEmpty());
    } catch (InputException refused) {
      assertTrue(refused.getMessage().startsWith("p.d"));
    }
  }

  @Test
  void alephLoadsOtherFilesObeysDeterminationsAndNamesWhatItIgnores() throws IOException {
    write(
        "facts.pl",
        "does(1, go(n)). does(2, go(s)). does(3, go(n)). does(4, wait). cheat(1). cheat(3).");
    write("t.f", "up(1). up(3).");
    write("t.n", "up(2). up(4).");
    write("more.f", "up(4).");
    Task task =
        TaskFiles.read(
            write(
                "t.b",
                """
        :- [facts].
        :- modeh(1, up(+s)), modeb(*, does(+s, go(#way))), modeb(1, cheat(+s)).
        :- determination(up/1, does/2).
        :- set(search, heuristic), set(clauselength, 3), set(test_pos, 'more.f').
        :- shell('echo never').
        false :- hypothesis(_, _, _).
        """));
    Definition up = learn(task);
    assertEquals(List.of("up(A) :- does(A, go(n))."), FoilTest.texts(up));
    assertEquals(new Confusion(0, 0, 0, 1), up.test());
    assertEquals(Map.of(Setting.MAX_BODY, 2.0), task.settings());
    assertEquals(
        List.of("ignored: set(search), shell/1, the clauses of false/0 as a guide to search"),
        task.warnings());
  }

  @Test
  void alephsSingleFileHasSectionsAndAHeadMayHaveAConstant() throws IOException {
    Task task =
        TaskFiles.read(
            write(
                "zoo.pl",
                """
        :- use_module(library(aleph)).
        :- aleph.
        :- modeh(1, class(+animal, #class)).
        :- modeb(1, flies(+animal)).
        :- begin_bg.
        flies(owl). flies(jay). flies(tit).
        :- end_bg.
        :- begin_in_pos.
        class(owl, bird). class(jay, bird). class(tit, bird). class(cod, fish). class(eel, fish).
        :- end_in_pos.
        """));
    assertEquals(
        List.of("class(A, bird) :- flies(A).", "class(A, fish) :- \\+flies(A)."),
        FoilTest.texts(learn(task)));
  }

  @Test
  void aStrayExampleIsPlaced() throws IOException {
    write("t.f", "up(1).\ndown(2).");
    assertEquals(
        "t.f:2:1: this example of down/1 fits no head; the heads are up/1",
        fault(write("t.b", ":- modeh(1, up(+s)).")));
  }

  @Test
  void poppersBiasMayHoldRulesTuplesOfOneAndConstraints() throws IOException {
    write("bk.pl", "does(1, a). does(2, b). does(3, a). c_a(a). c_b(b).");
    write("exs.pl", "pos(f(1)). pos(f(3)). neg(f(2)).");
    write(
        "bias.pl",
        """
        max_vars(5). head_pred(f,1). body_pred(does,2). %* a block
        comment *% type(f,(ex,)). type(does,(ex,act)).
        constant(c_a, act). constant(c_b, act).
        body_pred(P,1) :- constant(P,_).
        type(P,(T,)) :- constant(P,T).
        :- clause(C), #count{V : var_type(C,V,ex)} != 1.
        :- body_literal(C,does,_,_), C > 2.""");
    Task task = TaskFiles.read(folder);
    assertTrue(task.type("ex").unique());
    assertEquals(List.of("ignored: the statement at " + folder + "/bias.pl:7"), task.warnings());
    assertEquals(List.of("f(A) :- does(A, B), c_a(B)."), FoilTest.texts(learn(task)));
  }

  @Test
  void aPlainTableIsLearnedOnceItsValuesMayBeConstants() throws IOException {
    write("bk.pl", "size(a, 1). size(b, 2). size(c, 7). size(d, 9).");
    write("exs.pl", "neg(big(a)). neg(big(b)). pos(big(c)). pos(big(d)).");
    write("bias.pl", "head_pred(big,1). body_pred(size,2). type(big,(id,)). type(size,(id,cm)).");
    assertEquals(
        List.of("big(A) :- size(A, B), B>2."),
        FoilTest.texts(learn(TaskFiles.read(folder).withConstants("cm"))));
  }

  @Test
  void aMissingFileOfExamplesIsNamed() throws IOException {
    write("t.f", "up(1).");
    Path task = write("t.b", ":- modeh(1, up(+s)), set(train_neg, 'no.n'), set(test_pos, 'no.f').");
    assertEquals(
        List.of(
            folder + "/no.n: no such file, so set(train_neg) gives no examples",
            folder + "/no.f: no such file, so set(test_pos) gives no examples"),
        TaskFiles.read(task).warnings());
  }

  @Test
  void aListingKeepsItsDeclarationsAndRenamesEveryCallOfAReservedName() throws IOException {
    write("t.f", "t(a). t(b).");
    write("t.n", "t(x). t(y).");
    Task task =
        TaskFiles.read(
            write(
                "t.b",
                """
        :- modeh(1, t(+n)), modeb(1, ok(+n)).
        :- dynamic banned/1.
        :- table reach/2.
        reach(X, Y) :- reach(X, Z), e(Z, Y).
        reach(X, Y) :- e(X, Y).
        e(a, b). e(b, a). e(x, y). length(a, 1). length(b, 2).
        ok(X) :- reach(X, X), \\+ banned(X), ( length(X, 1) -> true ; call(length(X), 2) ),
            findall(N, length(X, N), [_]), maplist(length, [X], [_]).
        """));
    String listing = Listing.of(task, List.of(learn(task)));
    Prolog prolog =
        Rulebase.of(List.of(), List.of(Theory.read(new Text("out", listing))), List.of()).open();
    assertEquals(
        FoilTest.terms("t(a). t(b)."),
        FoilTest.terms("t(a). t(b). t(x). t(y).").stream().filter(prolog::holds).toList());
    assertFalse(listing.matches("(?s).*length[^_].*"), listing);
  }
}
