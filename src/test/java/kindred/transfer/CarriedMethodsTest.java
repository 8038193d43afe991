package kindred.transfer;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.learner.strategy.Strategy;
import kindred.term.Term;
import kindred.transfer.report.Verdicts;
import org.junit.jupiter.api.Test;

/** A source's methods take part in the target's win, and are said to. */
class CarriedMethodsTest {
  private static final String CLOCK =
      "(init (hour 0)) (<= (next (hour ?b)) (true (hour ?a)) (later ?a ?b)) (<= terminal (true (hour 14)))"
          + IntStream.range(0, 14)
              .mapToObj(i -> "(later %d %d)".formatted(i, i + 1))
              .collect(Collectors.joining());

  private static final Game BAKER =
      game(
          """
          (role baker) (sold flour) (sold yeast) (sold salt) (baked bread)
          (<= (legal baker (buy ?x)) (sold ?x))
          (<= (legal baker (bake ?x)) (baked ?x) (true (has flour)) (true (has yeast)))
          (<= (legal baker serve) (true (has bread)))
          (<= (next (has ?x)) (or (does baker (buy ?x)) (does baker (bake ?x)) (true (has ?x))))
          (<= (next fed) (does baker serve))
          (<= terminal (true fed)) (<= (goal baker 100) (true fed)) (<= (goal baker 0) (not (true fed)))
          """);

  private static final Game POTTER =
      game(
          """
          (role potter) (dug clay) (dug sand) (dug chalk) (dug peat) (fired jug) (more no one) (more one two)
          (init (heap no clay)) (init (heap no sand)) (init (heap no chalk)) (init (heap no peat)) (init (heap no jug))
          (<= (some ?x) (true (heap ?n ?x)) (distinct ?n no)) (<= (room ?x) (true (heap ?n ?x)) (distinct ?n two))
          (<= (legal potter (dig ?x)) (dug ?x) (room ?x))
          (<= (legal potter (fire ?x)) (fired ?x) (room ?x) (some clay) (some peat))
          (<= (legal potter show) (some jug))
          (<= (gains ?x) (or (does potter (dig ?x)) (does potter (fire ?x))))
          (<= (next (heap ?m ?x)) (true (heap ?n ?x)) (gains ?x) (more ?n ?m))
          (<= (next (heap ?n ?x)) (true (heap ?n ?x)) (not (gains ?x)))
          (<= (next (stall open)) (does potter show))
          (<= terminal (true (stall open))) (<= (goal potter 100) (true (stall open)))
          (<= (goal potter 0) (not (true (stall open))))
          """);

  private static Game game(String rules) {
    return Game.read(new Text("game", rules + CLOCK));
  }

  private static Run transfer(Game source, Game target) {
    TransferPipeline.Session session = Games.session();
    return session.transfer(List.of(session.learn(source)), new Problem.OpenGame(target));
  }

  private static List<Term> confirmedMethods(Run run) {
    return Verdicts.of(run).entries().stream()
        .filter(entry -> entry.verdict() == Verdicts.Verdict.CONFIRMED)
        .map(entry -> entry.belief().fact())
        .filter(fact -> Strategy.isMethod(fact) && !Strategy.isTop(fact))
        .toList();
  }

  @Test
  void aFlagCrossesAsACount() {
    Run run = transfer(BAKER, POTTER);

    assertTrue(
        run.transferred().stream()
            .map(belief -> Phrasing.of(belief.fact()))
            .toList()
            .contains("adds(dig(A), heap(B, A)) :- holds(heap(C, A)), fact(more(C, B))."),
        run.transferred().stream().map(belief -> Phrasing.of(belief.fact())).toList().toString());
    assertEquals(0, run.with().trials().get(0).surprises());
    assertFalse(confirmedMethods(run).isEmpty());
  }

  @Test
  void aMethodThatFetchesOnABoardIsConfirmed() {
    Run run = transfer(Games.game("wargame-source"), Games.game("wargame-target"));

    assertTrue(run.with().trials().get(0).movesByMethod() > 0);
    assertFalse(confirmedMethods(run).isEmpty());
  }

  @Test
  void aStrategyNamesTheMoveThatStartsATimer() {
    LearnedGame learned = Games.session().learn(Games.game("drawbridge"));

    assertEquals(
        term("doAction", term("ring")), Strategy.steps(learned.strategy().tops().get(0)).get(0));
  }
}
