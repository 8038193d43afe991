package kindred.rules;

import static kindred.term.SExpressions.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.io.InputException;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  private static final Indicator EDGE = new Indicator("edge", 2);

  /** Compiles clauses written as a head followed by its goals, with edge/2 as the input. */
  private static Evaluator evaluator(String... clauses) {
    List<LogicRule> rules = new ArrayList<>();
    for (String clause : clauses) {
      List<Term> parts = parse("(clause " + clause + ")").args();
      Term body = parts.stream().skip(1).reduce((a, b) -> Struct.of(",", a, b)).orElse(null);
      rules.add(body == null ? LogicRule.fact(parts.get(0)) : new LogicRule(parts.get(0), body));
    }
    return StratifiedProgram.compile(rules, Set.of(EDGE)).evaluator();
  }

  /** Returns the values of ?x in a goal's answers. */
  private static String values(Evaluator evaluator, String goal) {
    return evaluator.answers(parse("(, (= ?x ?x) " + goal + ")")).stream()
        .map(answer -> answer.arg(0).arg(0).toString())
        .collect(Collectors.joining(" "));
  }

  private static List<Term> chain(int edges) {
    return IntStream.range(0, edges)
        .mapToObj(i -> Terms.term("edge", Int.of(i), Int.of(i + 1)))
        .toList();
  }

  @Test
  void answersComeInClauseOrderWithoutRepeats() {
    Evaluator e = evaluator("(p c)", "(p ?x) (q ?x)", "(p a)", "(q b)", "(q c)", "(q d)");
    assertEquals("c b d a", values(e, "(p ?x)"));
  }

  @Test
  void anInputsRulesAnswerBeforeItsFacts() {
    Evaluator e = evaluator("(edge a z)");
    e.add(parse("(edge a c)"));
    e.add(parse("(edge a b)"));
    assertEquals("z c b", values(e, "(edge a ?x)"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(path ?x ?z) (edge ?z ?y)", "(edge ?x ?z) (path ?z ?y)"})
  void closesALongChain(String recursion) {
    Evaluator e = evaluator("(path ?x ?y) " + recursion, "(path ?x ?y) (edge ?x ?y)");
    e.replace(EDGE, chain(1000));
    assertEquals(1000, e.answers(parse("(path 0 ?y)")).size());
    assertEquals(500_500, e.answers(parse("(path ?x ?y)")).size());
    assertFalse(e.holds(parse("(path 5 5)")));
    e.add(parse("(edge 1000 0)"));
    assertTrue(e.holds(parse("(path 5 5)")));
  }

  @Test
  void looksUpByAnyArgumentAndFollowsChanges() {
    Evaluator e = evaluator("(from ?x ?y) (edge ?y ?x)");
    e.replace(EDGE, chain(100_000));
    for (int i = 0; i < 100_000; i += 2) {
      assertEquals(1, e.answers(Terms.term("from", Int.of(i + 1), new Var("y"))).size());
      e.add(Terms.term("edge", Int.of(-1), Int.of(i + 1)));
      assertEquals(2, e.answers(Terms.term("from", Int.of(i + 1), new Var("y"))).size());
    }
    assertEquals(150_000, e.answers(parse("(edge ?x ?y)")).size());
  }

  @Test
  void looksUpInsideACompoundArgument() {
    Evaluator e = evaluator();
    IntStream.range(0, 50).forEach(i -> e.add(parse("(edge (at %d %d) k)".formatted(i % 10, i))));
    e.add(parse("(edge other k)"));
    e.add(parse("(edge (at) k)"));
    assertEquals("3 13 23 33 43", values(e, "(edge (at 3 ?x) k)"));
    assertEquals("0 1 2 3 4 5 6 7 8 9", values(e, "(edge (at ?x ?x) ?k)"));
  }

  @Test
  void recursesDeeplyOnASmallStack() {
    Evaluator e =
        evaluator("(size (TheList) 0)", "(size (|[\\|]| ?h ?t) ?n) (size ?t ?m) (is ?n (+ ?m 1))");
    Term goal = Terms.term("size", Terms.list(chain(50_000)), new Var("n"));
    assertEquals(Int.of(50_000), e.answers(goal).get(0).arg(1));
  }

  @Test
  void answersMayHoldVariables() {
    Evaluator e = evaluator("(twin ?x (pair ?x ?x ?y))");
    assertEquals("(pair ?_G0 ?_G0 ?_G1)", values(e, "(twin ?a ?x)"));
    assertEquals("b", values(e, "(twin b (pair ?z ?x c))"));
  }

  @Test
  void recursionMayPassThroughACalledVariable() {
    Evaluator e =
        evaluator(
            "(closure ?r ?x ?y) (call ?r ?x ?y)",
            "(closure ?r ?x ?y) (call (closure ?r) ?x ?z) (= ?g (closure ?r ?z ?y)) ?g",
            "(lonely ?x) (member ?x (TheList 0 3)) (\\+ (closure edge ?x ?y))");
    e.replace(EDGE, chain(3));
    assertEquals("1 2 3", values(e, "(closure edge 0 ?x)"));
    assertEquals("3", values(e, "(lonely ?x)"));
    e.add(parse("(edge 3 0)"));
    assertEquals("", values(e, "(lonely ?x)"));
  }

  @Test
  void aProgramsOwnLibraryPredicateWins() {
    assertEquals("mine", values(evaluator("(member mine ?l)"), "(member ?x (TheList a))"));
    assertThrows(InputException.class, () -> evaluator("(is a b)"));
  }

  @Test
  void aRuleMayNegateOtherRulesOfItsPredicate() {
    Evaluator e = evaluator("(score 100) (\\+ (score 0))", "(score 0) (edge a b)");
    assertEquals("100", values(e, "(score ?x)"));
    e.add(parse("(edge a b)"));
    assertEquals("0", values(e, "(score ?x)"));
  }

  @Test
  void refusesRecursionThroughNegation() {
    InputException e = assertThrows(InputException.class, () -> evaluator("p (\\+ q)", "q p"));
    assertTrue(e.getMessage().contains("p/0"), e.getMessage());
    Evaluator hidden = evaluator("p (= ?g p) (\\+ ?g)");
    assertThrows(EvaluationException.class, () -> hidden.holds(parse("p")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(n (s ?x)) (n ?x)", "(n ?x) (n (s ?x))", "(n ?y) (n ?x) (is ?y (* ?x ?x))"})
  void stopsARunawayAndGoesOn(String rule) {
    Evaluator e = evaluator("(n 2)", rule, "(fine yes)");
    assertThrows(EvaluationException.class, () -> e.answers(parse("(n ?x)")));
    assertEquals("yes", values(e, "(fine ?x)"));
  }

  @Test
  void givesWayToAnInterrupt() {
    Thread.currentThread().interrupt();
    try {
      Term endless = parse("(, (between 1 1000000000000 ?x) fail)");
      assertThrows(CancellationException.class, () -> evaluator().holds(endless));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          (|;| (= ?x a) (= ?x b)) # a b
          (|;| (-> (member ?x (TheList a b)) true) (= ?x c)) # a
          (|;| (-> fail true) (= ?x c)) # c
          (once (between 3 inf ?x)) # 3
          (, (\\+ (\\+ (= ?x a))) (= ?x b)) # b
          (, (forall (member ?y (TheList 1 2)) (> ?y 0)) (= ?x yes)) # yes
          (findall (f ?y) (member ?y (TheList b a b)) ?x) # (TheList (f b) (f a) (f b))
          (aggregate_all count (member ?y (TheList a a)) ?x) # 2
          (aggregate_all (sum (* 2 ?y)) (between 1 3 ?y) ?x) # 12
          (aggregate_all (max ?y) fail ?x) # ''
          (aggregate_all (min ?y ?w) (nth1 ?w (TheList 4 2 2) ?y) ?x) # (min 2 2)
          (aggregate_all (set ?y) (member ?y (TheList b 1 a b)) ?x) # (TheList 1 a b)
          (append ?x ?y (TheList a b)) # (TheList) (TheList a) (TheList a b)
          (append (TheList a) (TheList b) ?x) # (TheList a b)
          (select b (TheList a b c) ?x) # (TheList a c)
          (select z ?x (TheList a)) # (TheList z a) (TheList a z)
          (length ?x 2) # (TheList ?_G0 ?_G1)
          (last (TheList a b) ?x) # b
          (reverse (TheList a b) ?x) # (TheList b a)
          (msort (TheList b (f a) 2 b) ?x) # (TheList 2 b b (f a))
          (=.. ?x (TheList f a)) # (f a)
          (=.. (f a) ?x) # (TheList f a)
          (functor ?x f 1) # (f ?_G0)
          (arg ?x (f a b a) a) # 1 3
          (compare ?x 1 a) # <
          (is ?x (mod -7 2)) # 1
          (is ?x (// -7 2)) # -3
          (is ?x (/ 7 2)) # 3.5
          (is ?x (max (abs -3) (sign 9))) # 3
          (= ?x (f ?x)) # ''
          (undefined ?x) # ''
          """)
  void suppliesTheBuiltIns(String goal, String expected) {
    assertEquals(expected, values(evaluator(), goal));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(is ?x ?y)", "(is ?x (/ 1 0))", "(call ?g)", "(member a ?l)", "(< a 1)"})
  void reportsAMisusedBuiltIn(String goal) {
    assertThrows(EvaluationException.class, () -> evaluator().answers(parse(goal)));
  }
}
