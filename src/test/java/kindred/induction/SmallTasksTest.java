package kindred.induction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.formats.TaskFiles;
import kindred.io.Text;
import kindred.prolog.Notation;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Small tasks in Popper's format: recursive, untyped, without negatives, or with a predicate to
 * invent.
 */
class SmallTasksTest {
  private static final Settings QUICK = Settings.DEFAULT.with(Setting.EFFORT, 1);
  private static final String LISTS =
      "first([X|_], X). rest([_|T], T). nil([]). push(X, T, [X|T]).\n";

  @TempDir Path folder;

  private Task task(String bias, String background, String positives, String negatives)
      throws IOException {
    Files.writeString(folder.resolve("bias.pl"), bias);
    Files.writeString(folder.resolve("bk.pl"), background);
    Files.writeString(
        folder.resolve("exs.pl"), labelled("pos", positives) + labelled("neg", negatives));
    return TaskFiles.read(folder);
  }

  private static String labelled(String label, String goals) {
    return FoilTest.terms(goals).stream()
        .map(goal -> label + "(" + Notation.STANDARD.print(goal) + ").\n")
        .collect(Collectors.joining());
  }

  private static Definition learn(Task task) {
    return new Foil(QUICK).learn(task).get(0);
  }

  /** Returns the answers to a goal when the printed program is loaded with its background. */
  private static Set<String> answers(Task task, List<Definition> learned, String goal) {
    Theory program = Theory.read(new Text("learned", Listing.of(task, learned)));
    return Rulebase.of(List.of(), List.of(program), List.of())
        .open()
        .answers(Notation.STANDARD.parse(goal))
        .stream()
        .map(answer -> Notation.STANDARD.print(answer.arg(answer.arity() - 1)))
        .collect(Collectors.toSet());
  }

  private static void assertNote(Definition definition, String part) {
    assertTrue(
        definition.notes().stream().anyMatch(note -> note.contains(part)),
        definition.notes()::toString);
  }

  @Test
  void popperHasNoNegationUnlessItIsEnabled() throws IOException {
    String bias = "head_pred(dry,1). body_pred((wet;thing),1).";
    String facts = "wet(c). wet(d). thing(a). thing(b). thing(c). thing(d).";
    Definition plain = learn(task(bias, facts, "dry(a). dry(b).", "dry(c). dry(d)."));
    assertEquals(List.of(), plain.rules());
    assertNote(plain, "no program fits every example");
    Definition negated =
        learn(task(bias + " enable_negation.", facts, "dry(a). dry(b).", "dry(c). dry(d)."));
    assertEquals(List.of("dry(A) :- \\+wet(A)."), FoilTest.texts(negated));
  }

  @Test
  void withoutNegativesTheWorldStaysOpenAndTheProgramIsSpecific() throws IOException {
    Definition twice =
        learn(
            task(
                "head_pred(f,2). body_pred((next;below),2).",
                "next(X, Y) :- Y is X + 1. below(X, Y) :- between(0, 30, Y), X < Y.",
                "f(1, 3). f(4, 6). f(9, 11). f(20, 22).",
                ""));
    assertEquals(List.of("f(A, B) :- next(A, C), next(C, B)."), FoilTest.texts(twice));
    assertEquals(new Confusion(4, 0, 0, 0), twice.train());
  }

  @Test
  void theLimitOnClausesBindsOnlyWithRecursionOrInvention() throws IOException {
    String bias = "max_clauses(1). head_pred(f,1). body_pred(p,1;q,1).";
    assertEquals(
        2,
        learn(task(bias, "p(a). p(b). q(c). q(d).", "f(a). f(b). f(c). f(d).", "f(e)."))
            .rules()
            .size());
    assertTrue(
        learn(
                    task(
                        bias + "enable_recursion.",
                        "p(a). p(b). q(c). q(d).",
                        "f(a). f(b). f(c). f(d).",
                        "f(e)."))
                .rules()
                .size()
            < 2);
  }

  @Test
  void theLimitOnVariablesIsObeyed() throws IOException {
    String facts = "e(a, b). e(b, c). e(c, d). e(d, g). e(g, h).";
    for (int most = 3; most <= 4; most++) {
      Definition far =
          learn(
              task(
                  "max_vars(%d). head_pred(f,2). body_pred(e,2).".formatted(most),
                  facts,
                  "f(a, d). f(b, g). f(c, h).",
                  "f(a, c). f(a, g). f(b, h). f(b, d). f(c, g). f(c, b). f(b, b)."));
      assertEquals(most == 4, far.train().errors() == 0);
    }
  }

  @Test
  void aMagicValueBecomesAConstantOfTheHeadOrTheBody() throws IOException {
    Definition fee =
        learn(
            task(
                "head_pred(fee,2). body_pred(rank,2). magic_value(fee,1). magic_value(rank,1).",
                "rank(a, low). rank(b, low). rank(c, low). rank(d, top). rank(e, top). rank(g, top).",
                "fee(a, 5). fee(b, 5). fee(c, 5). fee(d, 9). fee(e, 9). fee(g, 9).",
                ""));
    assertEquals(
        Set.of("fee(A, 5) :- rank(A, low).", "fee(A, 9) :- rank(A, top)."),
        Set.copyOf(FoilTest.texts(fee)));
  }

  @Test
  void theFlagsThatTheBackgroundSetsAreObeyed() throws IOException {
    String background =
        """
        :- set_prolog_flag(double_quotes, chars), set_prolog_flag(unknown, fail).
        p(X) :- \\+ undefined(X), X = [a|_].
        """;
    Task task =
        task("head_pred(f,1). body_pred(p,1).", background, "f(\"ab\"). f(\"ac\").", "f(\"ba\").");
    assertEquals(List.of("f(A) :- p(A)."), FoilTest.texts(learn(task)));
  }

  @Test
  void aConstraintThatIsNotObeyedIsNamedBesideTheResult() throws IOException {
    Definition f =
        learn(
            task(
                "head_pred(f,1).\nbody_pred(p,1..1).\n:- body_literal(_,p,_,_).",
                "p(a).",
                "f(a).",
                "f(b)."));
    assertNote(
        f,
        "not obeyed, so the clauses may break it: the statement at "
            + folder.resolve("bias.pl")
            + ":3");
  }

  @Test
  void recursionOverACycleIsTabledSoThatItEnds() throws IOException {
    Task task =
        task(
            "enable_recursion. head_pred(f,2). body_pred(e,2).",
            "e(a, b). e(b, c). e(c, a). e(c, d). e(p, q). e(q, r). e(r, s). e(s, t). e(t, u).",
            "f(a, a). f(b, d). f(p, u). f(q, t). f(r, s). f(a, d).",
            "f(d, a). f(a, p). f(s, q). f(q, q). f(p, d). f(t, s).");
    Definition f = learn(task);
    assertEquals(List.of(":- table(f/2)."), f.directives());
    assertEquals(Set.of("a", "b", "c", "d"), answers(task, List.of(f), "f(c, X)"));
  }

  @Test
  void threeClausesAreFoundWithNoTypeOrDirectionDeclared() throws IOException {
    Task task =
        task(
            "enable_recursion. max_clauses(3). head_pred(f,2). body_pred((first;rest),2). body_pred((nil;big;small),1). body_pred(push,3).",
            LISTS + "big(X) :- X > 5. small(X) :- X =< 5.",
            "f([1,7,2,9], [7,9]). f([8,8,3], [8,8]). f([4,5,6,1,7], [6,7]). f([2,3], []). f([9,1,1,6,8,2], [9,6,8]). f([7,0], [7]).",
            "f([1,7], [1,7]). f([8,9,2], [8]). f([6,3,7], [7]). f([2,7,4], [7,4]).");
    Definition f = new Foil(Settings.DEFAULT.with(Setting.EFFORT, 3)).learn(task).get(0);
    assertEquals(Set.of("[12, 6]"), answers(task, List.of(f), "f([3, 12, 0, 6, 5], X)"));
    assertNote(f, "push(+number,+list,-list)");
  }

  @Test
  void aPredicateIsInventedWhereThatMakesTheProgramSmaller() throws IOException {
    Task task =
        task(
            "enable_pi. max_clauses(3). max_body(2). head_pred(f,2). body_pred((up;across),2).",
            "up(a, b). up(b, c). up(d, e). up(h, i). across(c, d). across(e, g). across(g, h).",
            "f(a, c). f(b, d). f(c, e). f(e, h). f(g, i).",
            "f(a, b). f(a, d). f(c, d). f(c, g). f(e, i). f(d, b). f(b, b).");
    Definition f = learn(task);
    assertEquals("f(A, B) :- inv1(A, C), inv1(C, B).", FoilTest.texts(f).get(0));
    assertEquals(Set.of("g"), answers(task, List.of(f), "f(d, X)"));
    assertNote(f, "no smaller program fits");
  }

  @Test
  void aLaterTargetUsesAnEarlierOne() throws IOException {
    Task task =
        task(
            "max_body(2). head_pred(two,2). head_pred(four,2). body_pred(e,2).",
            "e(1, 2). e(2, 3). e(3, 4). e(4, 5). e(5, 6). e(6, 7). e(7, 8).",
            "two(1, 3). two(4, 6). four(1, 5). four(3, 7).",
            "two(1, 2). two(2, 5). four(1, 4). four(2, 4). four(2, 7).");
    assertEquals(
        List.of("four(A, B) :- two(A, C), two(C, B)."),
        FoilTest.texts(new Foil(QUICK).learn(task).get(1)));
  }

  @Test
  void aRivalIsNamedWithAGoalThatPartsThem() throws IOException {
    Definition f =
        learn(
            task(
                "head_pred(f,1). body_pred((p;q),1).",
                "p(a). p(b). q(a). q(b). q(c).",
                "f(a). f(b).",
                "f(z)."));
    assertEquals(List.of("f(A) :- p(A)."), FoilTest.texts(f));
    assertNote(f, "rival: f(A) :- q(A). To part them, label f(c), which only the rival proves");
  }

  @Test
  void gainAloneKeepsAShortExactClauseOfFewExamples() throws IOException {
    Task task =
        task(
            "head_pred(f,1). body_pred(e,2). body_pred((p;q),1).",
            "e(a, x). e(b, y). e(c, z). p(x). p(y). q(x). q(z).",
            "f(a).",
            "f(b). f(c).");
    assertEquals(0, new Foil(QUICK.without(Setting.SYNTHESIS)).learn(task).get(0).train().errors());
  }

  @Test
  void thousandsOfAnswersAndOfConstantsAreAllTried() {
    List<Term> facts = new ArrayList<>();
    for (int i = 0; i < 3000 * 20; i++) {
      facts.add(Struct.of("has", Int.of(i % 20), Int.of(i)));
    }
    IntStream.range(0, 10).forEach(i -> facts.add(Struct.of("odd_one", Int.of(50_000 + i))));
    IntStream.range(0, 1200 * 11)
        .forEach(i -> facts.add(Struct.of("tag", Int.of(100 + i), Int.of(i % 1200))));
    IntStream.range(0, 10).forEach(i -> facts.add(Struct.of("tag", Int.of(i), new Atom("rare"))));
    IntStream.range(10, 20).forEach(i -> facts.add(Struct.of("tag", Int.of(i), Int.of(i))));
    Examples examples = FoilTest.labelled(20, i -> i < 10);
    Foil foil = new Foil(QUICK.without(Setting.SYNTHESIS));
    Task answers =
        Task.builder()
            .head("t(+n)")
            .body("has(+n, -m)")
            .body("odd_one(+m)")
            .background(facts)
            .examples(examples)
            .build();
    assertEquals(
        List.of("t(A) :- has(A, B), odd_one(B)."), FoilTest.texts(foil.learn(answers).get(0)));
    Task constants =
        Task.builder()
            .head("t(+n)")
            .body("tag(+n, #c)")
            .background(facts)
            .examples(examples)
            .build();
    assertEquals(List.of("t(A) :- tag(A, rare)."), FoilTest.texts(foil.learn(constants).get(0)));
  }

  @Test
  void aCallThatNeverEndsIsStoppedAtTheTimeLimitAndNamed() {
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("spin(+n)")
            .background(FoilTest.terms("spin(_) :- repeat, fail."))
            .examples(FoilTest.labelled(4, i -> i < 2))
            .build();
    assertNote(
        new Foil(QUICK.with(Setting.TIME_LIMIT, 1)).learn(task).get(0),
        "the time limit was reached");
    assertTrue(
        task.warnings().get(0).startsWith("spin(0) was still running at the time limit"),
        task.warnings()::toString);
    assertFalse(Thread.currentThread().isInterrupted());
  }

  @Property(tries = 15, seed = "4")
  void whatIsLearnedOfReachabilityProvesTheExamplesWhenItIsLoaded(@ForAll long seed) {
    Random random = new Random(seed);
    List<Term> edges =
        Stream.<Term>generate(
                () -> Struct.of("e", Int.of(random.nextInt(10)), Int.of(random.nextInt(10))))
            .limit(10)
            .toList();
    String closure =
        ":- table f/2. f(A, B) :- e(A, B). f(A, B) :- e(A, C), f(C, B).\n"
            + edges.stream()
                .map(edge -> Notation.STANDARD.printClause(edge) + "\n")
                .collect(Collectors.joining());
    Prolog truth =
        Rulebase.of(List.of(), List.of(Theory.read(new Text("truth", closure))), List.of()).open();
    Map<Boolean, List<Term>> goals =
        Stream.<Term>generate(
                () -> Struct.of("f", Int.of(random.nextInt(10)), Int.of(random.nextInt(10))))
            .limit(60)
            .distinct()
            .collect(Collectors.partitioningBy(truth::holds));
    Examples examples =
        new Examples(goals.getOrDefault(true, List.of()), goals.getOrDefault(false, List.of()));
    Task task =
        Task.builder()
            .head("f(+n, +n)")
            .body("f(+n, +n)")
            .body("e(+n, -n)")
            .background(edges)
            .examples(examples)
            .build();
    List<Definition> learned = new Foil(QUICK).learn(task);
    Prolog loaded =
        Rulebase.of(
                List.of(),
                List.of(Theory.read(new Text("learned", Listing.of(task, learned)))),
                List.of())
            .open();
    assertEquals(0, learned.get(0).train().errors());
    assertTrue(examples.positives().stream().allMatch(loaded::holds));
    assertTrue(examples.negatives().stream().noneMatch(loaded::holds));
  }
}
