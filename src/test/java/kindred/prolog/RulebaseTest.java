package kindred.prolog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import org.junit.jupiter.api.Test;

class RulebaseTest {
  private static final String PATHS =
      """
      :- dynamic edge/2, blocked/1.
      :- table path/2, method/2.
      path(X, Z) :- path(X, Y), step(Y, Z).
      path(X, Y) :- step(X, Y).
      step(X, Y) :- edge(X, Y), \\+ blocked(Y).
      edge(a, b).
      method(walk, 1).
      method(run, N) :- N is 1 + 1.
      """;

  private static Theory theory(String name, String text) {
    return Theory.read(new Text(name, text));
  }

  private static Prolog open(String user, Library... libraries) {
    return Rulebase.of(
            List.of(theory("paths.pl", PATHS)), List.of(theory("my.pl", user)), List.of(libraries))
        .open();
  }

  private static Term term(String text) {
    return Notation.STANDARD.parse(text);
  }

  private static String answers(Prolog prolog, String goal) {
    return prolog.answers(term(goal)).stream().map(Notation.STANDARD::print).toList().toString();
  }

  @Test
  void tabledPredicatesFollowTheirInputs() {
    Prolog prolog = open("");
    prolog.add(term("edge(b, c)"));
    assertEquals("[path(a, b), path(a, c)]", answers(prolog, "path(a, X)"));
    prolog.replace(new Indicator("blocked", 1), List.of(term("blocked(c)")));
    assertEquals("[path(a, b)]", answers(prolog, "path(a, X)"));
    prolog.replace(new Indicator("blocked", 1), List.of());
    assertTrue(prolog.holds(term("path(a, c)")));
    assertThrows(InputException.class, () -> prolog.add(term("step(a, b)")));
  }

  @Test
  void aTabledPredicateEvaluatesArithmetic() {
    Prolog prolog = open("method(leap, N) :- N is truncate(sqrt(2 ** 6)) << 1 + gcd(4, 6).");
    assertEquals("[method(leap, 18)]", answers(prolog, "method(leap, N)"));
  }

  @Test
  void aCutUnderATableIsObeyed() {
    Prolog prolog = open("step(b, z) :- !.");
    prolog.add(term("edge(z, a)"));
    assertEquals("[path(a, b), path(a, z), path(a, a)]", answers(prolog, "path(a, X)"));
    assertEquals(List.of(new Position("my.pl", 1, 1)), prolog.usedClauses());
    prolog.replace(new Indicator("edge", 2), List.of());
    assertFalse(prolog.holds(term("path(a, a)")));
  }

  @Test
  void usersComeFirstAndMayReplaceOrDisable() {
    assertEquals(
        "[method(fly, 3), method(run, 2)]",
        answers(open(":- disable(method(walk, _)).\nmethod(fly, 3)."), "method(X, Y)"));
    assertEquals(
        "[method(fly, 3)]",
        answers(open("method(fly, 3).\n:- replace(method/2)."), "method(X, Y)"));
    assertEquals(
        "[method(run, 2)]", answers(open(":- disable(method(run, 2))."), "method(run, Y)"));
  }

  @Test
  void onlyTheClausesThatGaveAnswersCountAsUsed() {
    Prolog prolog = open("step(b, q) :- edge(a, b).\nstep(b, r) :- edge(b, b).\nmethod(fly, 3).");
    assertEquals("[path(a, b), path(a, q)]", answers(prolog, "path(a, X)"));
    assertEquals(List.of(new Position("my.pl", 1, 1)), prolog.usedClauses());
  }

  @Test
  void librariesAreCalledFromClauses() {
    Library library =
        define -> {
          define.function("twice", 2, (goal, prolog) -> Int.of(2L * Expect.integer(goal.arg(0))));
          define.values("digit", 1, (goal, prolog) -> Stream.of(Int.of(1), Int.of(2)));
        };
    Prolog prolog = open("method(hop, N) :- digit(D), twice(D, N).", library);
    assertEquals("[method(hop, 2), method(hop, 4)]", answers(prolog, "method(hop, N)"));
    InputException error =
        assertThrows(InputException.class, () -> prolog.holds(term("twice(a, X)")));
    assertEquals("twice/2: expected integer, found a", error.getMessage());
  }

  @Test
  void anUnknownPredicateNamesTheNearest() {
    Prolog prolog = open("method(x, N) :- edgy(a, N).");
    InputException error =
        assertThrows(InputException.class, () -> answers(prolog, "method(X, N)"));
    assertEquals(
        "unknown predicate edgy/2; did you mean edge/2? (in the clause at my.pl:1)",
        error.getMessage());
  }

  @Test
  void dataIsRewrittenButPredicatesAreNot() {
    Theory theory = theory("t.pl", ":- disable(a(a)).\na(a) :- \\+ a(a), findall(a, a(a), [a]).");
    Theory mapped = theory.mapData(arg -> arg.is("a", 0) ? new Atom("b") : arg);
    assertEquals(
        List.of(term(":- disable(a(b))"), term("a(b) :- \\+ a(b), findall(b, a(b), [a])")),
        mapped.sentences().stream().map(sentence -> sentence.term()).toList());
    assertEquals(Set.of("p", "f", "x"), theory("t.pl", ":- dynamic q/1.\np(f(x), 1).").symbols());
  }

  @Test
  void aBuiltInFormulaGetsNoTableThoughWhatCallsItDoes() {
    Theory builtIn =
        theory(
            "b.pl",
            """
        :- table top/1.
        top(X) :- reads(X).
        reads(X) :- row(Y), twice(Y, X), down(X).
        row(1).
        twice(X, Y) :- sum(X, X, Y).
        sum(X, Y, Z) :- Z is X + Y.
        down(0).
        down(N) :- N > 0, M is N - 1, down(M).
        """);
    Prolog prolog = Rulebase.of(List.of(builtIn), List.of(), List.of()).open();

    assertEquals(
        List.of("reads/1", "down/1"),
        Stream.of(
                new Indicator("reads", 1),
                new Indicator("twice", 2),
                new Indicator("sum", 3),
                new Indicator("down", 1))
            .filter(prolog.clauses()::isTabled)
            .map(Indicator::toString)
            .toList());
    assertEquals("[top(2)]", answers(prolog, "top(X)"));
  }
}
