package kindred.gdl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.rules.Evaluator;
import kindred.rules.StratifiedProgram;
import kindred.term.Dialect;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.term.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private static final Term P = term("p");

  private static Term term(String text) {
    return SExpressions.parse(text, Dialect.GDL);
  }

  private static Game game(String rules) {
    return Game.read(new Text("game.kif", "(role p)\n" + rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          (<= (LEGAL P (Go))) # go
          (n 1) (n 2) (<= (legal p ?x) (distinct ?x 1) (not (m ?x)) (n ?x)) # 2
          (n 1) (n 2) (<= (legal p ?x) (n ?x) (not (distinct ?x 1))) # 1
          (n 1) (n 2) (n 3) (m 1) (k 2) (<= (legal p ?x) (not (or (m ?x) (k ?x))) (n ?x)) # 3
          (m 1) (k 2) (<= (legal p ?x) (or (m ?x) (k ?x))) # 1 2
          (foo) (<= (legal p a) (not foo)) (<= (legal p b) (not (bar))) # b
          (e a b) (e b a) (<= (e ?x ?z) (e ?x ?y) (e ?y ?z)) (<= (legal p ?y) (e a ?y)) # a b
          (n a) (n (f a)) (r (f a)) (<= (r ?x) (r (f ?x)) (n ?x)) (<= (legal p ?x) (r ?x)) # a (f a)
          (init a) (init (b 1)) (init 5) (<= (legal p ?x) (true ?x)) # 5 a (b 1)
          (n 7) (n 0.5) (<= (legal p ?z) (* ?y 3 ?z) (- 2 ?x ?y) (n ?x)) # -15
          (n 0) (n 2) (<= (legal p ?z) (n ?x) (/ 7 ?x ?z)) # 3
          (n 1) (n 2) (n 3) (<= (legal p ?x) (n ?x) (<= ?x 2) (> ?x 1)) # 2
          (+ 1 1 three) (<= (legal p ?x) (+ 1 1 ?x)) # three
          (member a) (halt) (<= (legal p ?x) (member ?x) halt (not fail) (not (is 1 1))) # a
          (legal p 'x) (legal p (, a b)) (legal p [) (legal p %) # % 'x [ (, a b)
          """)
  void everyEngineReadsGdlAsPeopleWriteIt(String rules, String moves) {
    for (Engine engine : Engine.values()) {
      Reasoner reasoner = game(rules).reasoner(engine);
      assertEquals(
          moves,
          reasoner.legalMoves(reasoner.initialState(), P).stream()
              .sorted()
              .map(SExpressions::gdl)
              .collect(Collectors.joining(" ")),
          engine.name());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          (<= (legal p ?x) (not (n ?x))) # 2:1: unsafe rule: no positive condition gives a value to ?x
          (<= (legal p ?x) (or (n ?x) m)) # 2:1: unsafe rule
          (<= (n ?y) (+ ?x 1 ?y)) # 2:1: unsafe rule: no positive condition gives a value to ?x, ?y
          (<= a (not b)) (<= b a) # 2:1: unstratified rule: a depends on itself
          a (sees p x) # 2:3: 'sees' belongs to GDL-II
          (true a) # 2:1: 'true' can only be a condition
          (<= (not a) b) # 2:1: 'not' cannot be
          (<= a (not b c)) # 2:1: 'not' takes 1 argument, but has 2
          (legal p) # 2:1: 'legal' takes 2 arguments, but has 1
          (<= a ?x) # 2:1: expected a relation, found the variable ?x
          (init (?f a)) # 2:1: (?f a) must start with a name
          (<= terminal moved) (<= moved (does p a)) # 2:1: 'terminal' must not depend on 'does'
          (<= (init a) (true b)) # 2:1: 'init' must not depend on the state
          (init (a) # 2:1: this '(' is never closed
          """)
  void aMalformedGameGetsItsPlaceAndCause(String rules, String message) {
    String found = assertThrows(InputException.class, () -> game(rules)).getMessage();
    assertTrue(found.startsWith("game.kif:" + message), found);
  }

  @Test
  void aTextWithoutARoleIsNoGame() {
    InputException e = assertThrows(InputException.class, () -> Game.read(new Text("empty", "")));
    assertEquals("empty: this is not a game: it has no (role ...) fact", e.getMessage());
  }

  @Test
  void rulesThatDeriveWithoutEndAreStopped() {
    Reasoner reasoner = game("(n 0) (<= (n (s ?x)) (n ?x)) (<= (legal p ?x) (n ?x))").reasoner();
    GameState start = reasoner.initialState();
    String found =
        assertThrows(InputException.class, () -> reasoner.legalMoves(start, P)).getMessage();
    assertTrue(
        found.startsWith("game.kif:2:7: the rules for 'n' seem to derive without end"), found);
  }

  @Test
  void rolesKeepTheirOrderAndRandomIsOneOfThem() {
    assertEquals(List.of(P, term("random"), term("a")), game("(role random) (role a)").roles());
  }

  @Test
  void aGoalValueMustBeTheOnlyOne() {
    Reasoner reasoner = game("(<= (goal p ?n) (true (s ?n)))").reasoner();
    assertEquals(OptionalInt.empty(), reasoner.goal(reasoner.state(List.of()), P));
    assertEquals(OptionalInt.of(50), reasoner.goal(reasoner.state(List.of(term("(s 050)"))), P));
    GameState both = reasoner.state(List.of(term("(s 0)"), term("(s 100)")));
    assertEquals(OptionalInt.empty(), reasoner.goal(both, P));
  }

  @Test
  void literalsAreTestedInImaginedStates() {
    Reasoner reasoner = game("(<= (rich ?x) (true (gold ?x ?n)) (> ?n 9))").reasoner();
    GameState state =
        reasoner.state(List.of(term("(gold a 10)"), term("(odd 1)"), term("(odd 1)")));
    assertEquals(reasoner.state(List.of(term("(odd 1)"), term("(gold a 10)"))), state);
    assertTrue(reasoner.holds(state, term("(or (rich b) (rich a))")));
    assertTrue(reasoner.holds(state, term("(true (odd 1))")));
    assertFalse(reasoner.holds(state, term("(not (distinct a b))")));
    assertFalse(reasoner.holds(reasoner.state(List.of(term("(gold a 9)"))), term("(rich a)")));
  }

  @Test
  void arithmeticIsReservedOnlyWhereItIsUndefined() {
    Game game = game("(> 2 1) (<= (n ?y) (> ?x 1) (+ ?x 1 ?y))");
    assertTrue(game.reservedSymbols().containsAll(List.of("+", "<=", "legal", "distinct")));
    assertFalse(game.reservedSymbols().contains(">"));
  }

  @Test
  void theTheoryAnswersQueriesByItself() {
    Game game = Game.read(Text.bundled("kb/games/jugs.kif"));
    Evaluator evaluator = StratifiedProgram.compile(game.theory(), game.inputs()).evaluator();
    game.reasoner()
        .initialState()
        .facts()
        .forEach(fact -> evaluator.add(game.goal(Terms.term("true", fact))));
    assertEquals(
        "[(gdl_room big 5), (gdl_room small 3)]",
        evaluator.answers(game.goal(term("(room ?jug ?litres)"))).toString());
  }
}
