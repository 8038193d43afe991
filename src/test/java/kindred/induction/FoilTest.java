package kindred.induction;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.induction.formats.TaskFiles;
import kindred.io.Text;
import kindred.prolog.Notation;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Struct;
import kindred.term.Term;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FoilTest {
  private static final Foil FOIL = new Foil(Settings.DEFAULT);

  static List<Term> terms(String text) {
    return Theory.read(new Text("test", text)).sentences().stream().map(Sentence::term).toList();
  }

  static List<String> texts(Definition definition) {
    return definition.rules().stream().map(Rule::text).toList();
  }

  private static Term goal(String name, int... values) {
    return new Struct(name, IntStream.of(values).mapToObj(Int::of).toList());
  }

  /** Labels the numbers below a limit. */
  static Examples labelled(int limit, IntPredicate isPositive) {
    return new Examples(
        IntStream.range(0, limit).filter(isPositive).mapToObj(i -> goal("t", i)).toList(),
        IntStream.range(0, limit).filter(isPositive.negate()).mapToObj(i -> goal("t", i)).toList());
  }

  /** A task about numbers, whose background tells each of their low bits. */
  private static Task bits(int limit, IntPredicate isPositive) {
    TaskBuilder task = Task.builder().head("t(+n)").examples(labelled(limit, isPositive));
    for (int bit = 0; bit < 6; bit++) {
      String name = "b" + bit;
      int mask = 1 << bit;
      task.body(name + "(+n)");
      task.background(
          IntStream.range(0, limit)
              .filter(i -> (i & mask) != 0)
              .mapToObj(i -> goal(name, i))
              .toList());
    }
    return task.build();
  }

  private static Definition learn(String file, Settings settings) {
    return new Foil(settings).learn(TaskFiles.read(Path.of(file))).get(0);
  }

  @Test
  void findsConstantsNegationAndAThresholdInAUsersComparison() {
    Definition held = learn("kb/tasks/harbour.b", Settings.DEFAULT);
    assertEquals(0, held.train().errors());
    assertEquals(2, held.rules().size());
    assertTrue(
        texts(held).contains("held(A) :- carries(A, B), contents(B, powder), \\+sealed(B).")
            || texts(held).contains("held(A) :- carries(A, B), \\+sealed(B), contents(B, powder)."),
        texts(held)::toString);
    assertTrue(texts(held).stream().anyMatch(text -> text.contains("at_least(B, 9")));
  }

  @Test
  void learnsRecursionInAClosedWorldAndPutsTheBaseCaseFirst() {
    Definition ancestor =
        learn("kb/tasks/ancestor", Settings.DEFAULT.with(Setting.CLOSED_WORLD, 1));
    assertEquals("ancestor(A, B) :- parent(A, B).", texts(ancestor).get(0));
    assertEquals(2, ancestor.rules().size());
    assertEquals(11 * 11, ancestor.train().total());
    assertEquals(0, ancestor.train().errors());
  }

  @Test
  void aLearnedDefinitionComputesItsOutputBeyondItsExamples() {
    Definition add = learn("kb/tasks/plus.d", Settings.DEFAULT);
    String program =
        String.join("\n", texts(add))
            + IntStream.range(0, 30)
                .mapToObj(i -> "\nnext(%d, %d).".formatted(i, i + 1))
                .collect(Collectors.joining());
    Prolog prolog =
        Rulebase.of(List.of(), List.of(Theory.read(new Text("add", program))), List.of()).open();
    assertEquals(
        List.of(goal("add", 9, 14, 23)), prolog.answers(Notation.STANDARD.parse("add(9, 14, X)")));
    assertEquals(new Confusion(1, 0, 1, 0), add.test());
  }

  @Test
  void aShortRecursiveProgramIsFoundFromSparseExamples() {
    Task task =
        Task.builder()
            .head("final(+list, -item)")
            .body("final(+list, -item)")
            .body("head(+list, -item)")
            .body("tail(+list, -list)")
            .body("empty(+list)")
            .background(terms("head([H|_], H). tail([_|T], T). empty([])."))
            .examples(
                new Examples(
                    terms(
                        "final([a,b], b). final([c,d,e], e). final([f,g,h,i,j,k,l,m], m). final([n,o,p,q,r,s], s)."),
                    terms(
                        "final([a,b], a). final([c,d,e], d). final([f,g,h,i,j,k,l,m], k). final([n,o], z).")))
            .build();
    assertEquals(
        List.of(
            "final(A, B) :- head(A, B), tail(A, C), empty(C).",
            "final(A, B) :- tail(A, C), final(C, B)."),
        texts(FOIL.learn(task).get(0)));
  }

  @Test
  void recursionThatCouldLoopIsRefused() {
    Task task =
        Task.builder()
            .head("friends(+p, +p)")
            .body("friends(+p, +p)")
            .body("knows(+p, +p)")
            .background(terms("knows(a, b). knows(c, d). knows(e, f)."))
            .examples(
                new Examples(
                    terms(
                        "friends(a,b). friends(b,a). friends(c,d). friends(d,c). friends(e,f). friends(f,e)."),
                    List.of()))
            .build();
    assertEquals(
        Set.of("friends(A, B) :- knows(A, B).", "friends(A, B) :- knows(B, A)."),
        Set.copyOf(texts(FOIL.learn(task).get(0))));
  }

  @Test
  void toleratesNoise() {
    Random random = new Random(1);
    Set<Integer> flipped = random.ints(60, 0, 640).boxed().collect(Collectors.toSet());
    Task task = bits(640, i -> (i % 4 == 3) != flipped.contains(i));
    assertEquals(
        Set.of("b0", "b1"),
        FOIL.learn(task).get(0).rules().stream()
            .flatMap(rule -> rule.body().stream())
            .map(Term::name)
            .collect(Collectors.toSet()));
  }

  @Test
  void backgroundMayBeImpureAndCallsThatRaiseErrorsAreLeftOutAndNamed() {
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("third(+n)")
            .body("broken(+n)")
            .body("absent(+n)")
            .background(terms("third(X) :- X mod 3 > 0, !, fail. third(_). broken(X) :- X > foo."))
            .examples(labelled(30, i -> i % 3 == 0))
            .build();
    Definition definition = FOIL.learn(task).get(0);
    assertEquals(List.of("t(A) :- third(A)."), texts(definition));
    assertEquals("declared for bodies, but not defined: absent/1", definition.notes().get(0));
    assertTrue(task.warnings().get(0).startsWith("broken(0) raised an error"));
  }

  @Test
  void aFactWithVariablesMayGiveConstants() {
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("half(+n, -h)")
            .body("same(+h, #h)")
            .background(terms("same(X, X). half(N, H) :- H is N // 10."))
            .examples(labelled(40, i -> i / 10 == 2))
            .build();
    assertEquals(List.of("t(A) :- half(A, B), same(B, 2)."), texts(FOIL.learn(task).get(0)));
  }

  @Test
  void lookAheadFindsWhatGainAloneCannotSee() {
    StringBuilder facts = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      facts.append(
          "decoy(%1$d, x). decoy(%1$d, y). part(%1$d, a%1$d). part(%1$d, b%1$d). ".formatted(i));
      facts.append(i % 2 == 0 ? "red(a" + i + "). " : "");
    }
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("decoy(+n, -d)")
            .body("part(+n, -p)")
            .body("red(+p)")
            .background(terms(facts.toString()))
            .examples(labelled(40, i -> i % 2 == 0))
            .build();
    Rule rule = new Foil(new Settings(Map.of(), 1, 1, true)).learn(task).get(0).rules().get(0);
    assertEquals("t(A) :- part(A, B), red(B).", rule.text());
    Rule.Gain taken = rule.explanation().get(0).candidates().get(0);
    assertEquals("part(A, B), red(B)", taken.literals());
    assertEquals(20 * Math.log(41.0 / 21) / Math.log(2), taken.gain(), 1e-9);
  }

  @Test
  void aClosedWorldIsSampledWhenItIsLarge() {
    Definition ancestor =
        learn(
            "kb/tasks/ancestor",
            Settings.DEFAULT.with(Setting.CLOSED_WORLD, 1).with(Setting.SAMPLE, 50));
    assertEquals(50, ancestor.train().tn() + ancestor.train().fp());
    assertTrue(ancestor.notes().get(0).contains("sample of the closed world"));
  }

  @Test
  void saysWhyItFindsNothing() {
    assertTrue(
        FOIL.learn(bits(128, i -> i >= 64))
            .get(0)
            .notes()
            .get(0)
            .contains("no clause is accurate"));
    Definition late = learn("kb/tasks/harbour.b", Settings.DEFAULT.with(Setting.TIME_LIMIT, 0));
    assertTrue(late.notes().get(0).contains("the time ran out"));
    Task mistyped =
        Task.builder()
            .head("t(+n)")
            .body("b(+m)")
            .background(terms("b(1)."))
            .examples(labelled(4, i -> i == 1))
            .build();
    assertTrue(FOIL.learn(mistyped).get(0).notes().get(0).contains("check the types"));
  }

  @Test
  void crossValidationTestsEachExampleOnce() {
    List<Confusion> folds = FOIL.crossValidate(bits(64, i -> i % 2 == 1), 4);
    assertEquals(Collections.nCopies(4, new Confusion(8, 0, 8, 0)), folds);
  }

  @Test
  void threadsDoNotChangeTheResult() {
    Task task = bits(40_000, i -> i % 8 == 5 || i % 64 > 55 || i % 997 == 0);
    assertEquals(FOIL.learn(task), new Foil(new Settings(Map.of(), 1, 3, false)).learn(task));
  }

  @Property(tries = 30, seed = "1")
  void anyShortDisjunctionIsLearnedExactly(@ForAll long seed) {
    int[] draws = new Random(seed).ints(4, 0, 64).toArray();
    IntPredicate concept =
        i -> ((i ^ draws[0]) & (draws[1] | 1)) == 0 || ((i ^ draws[2]) & (draws[3] | 2)) == 0;
    assertEquals(0, FOIL.learn(bits(512, concept)).get(0).train().errors());
  }

  @Property(tries = 20, seed = "2")
  void scoresAreThoseOfRunningThePrintedClauses(@ForAll long seed) {
    Random random = new Random(seed);
    List<Term> edges =
        Stream.generate(() -> goal("edge", random.nextInt(16), random.nextInt(16)))
            .limit(24)
            .toList();
    Set<Integer> chosen = random.ints(7, 0, 16).boxed().collect(Collectors.toSet());
    Examples examples = labelled(16, chosen::contains);
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("edge(+n, -n)")
            .body("edge(-n, +n)")
            .background(edges)
            .examples(examples)
            .build();
    List<Definition> learned =
        new Foil(Settings.DEFAULT.greedy().without(Setting.SELECTION).with(Setting.MAX_BODY, 4))
            .learn(task);
    Theory program = Theory.read(new Text("listing", Listing.of(task, learned)));
    Prolog prolog = Rulebase.of(List.of(), List.of(program), List.of()).open();
    if (!learned.get(0).rules().isEmpty()) {
      assertEquals(
          examples.positives().stream().filter(prolog::holds).count(), learned.get(0).train().tp());
    }
    assertEquals(
        examples.negatives().stream().filter(prolog::holds).count(), learned.get(0).train().fp());
  }

  @Test
  void callsThatLeaveAVariableUnboundAreNamed() {
    Task task =
        Task.builder()
            .head("t(+n)")
            .body("fact(+n, -m)")
            .body("rule(+n, -m)")
            .background(terms("fact(_, _). rule(X, _) :- X < 9."))
            .examples(labelled(4, i -> i == 0))
            .build();
    assertEquals(List.of(), texts(FOIL.learn(task).get(0)));
    assertEquals(
        List.of(
            "fact(0, _V0) left a variable unbound, so literals that make such a call were left out",
            "rule(0, _V0) left a variable unbound, so literals that make such a call were left out"),
        task.warnings());
  }
}
