package kindred.transfer;

import static kindred.term.Terms.term;
import static kindred.transfer.Games.assertBelieves;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.gdl.State;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest {
  @ParameterizedTest
  @CsvSource({
    "escape-source, (hazard river",
    "wargame-source, (threat sentry)",
    "vault, (harms pit",
    "coins, (affords coin",
    "crate, (affords crate (TheList) (TheList) (TheList (leavesBoard crate) (appears crate 2)))",
    "patrol, (affordsWhen gate (TheList) (TheList (atLeast (QuantityFn loot)",
    "meadow, (affords rose",
    "ghost, (actionEffect ring ghost"
  })
  void aGameIsMasteredAndItsMovesReplay(String name, String belief) {
    Game game = Games.game(name);
    LearnedGame learned = Games.session().learn(game);
    assertTrue(learned.isMastered());
    assertBelieves(learned, belief);
    Reasoner reasoner = game.reasoner();
    for (Trial trial : learned.trials()) {
      State state = reasoner.initialState();
      for (Term move : trial.moves()) {
        assertTrue(reasoner.legalMoves(state, game.roles().get(0)).contains(move), move.toString());
        state = reasoner.next(state, List.of(move));
      }
      assertEquals(trial.score(), reasoner.goal(state, game.roles().get(0)).orElse(0));
    }
  }

  @Test
  void theSimulatorIsSteppedOnlyByTheMovesPlayed() {
    Subject subject = Games.subject(Games.game("wargame-source"));
    Student student = Student.of(subject, subject.theories().rulebase().open(), Settings.of(1), "");
    assertTrue(student.learner().master(10));
    assertEquals(
        student.learner().trials().stream().flatMap(trial -> trial.moves().stream()).toList(),
        student.playground().played());
  }

  @Test
  void theLearnersSolverHoldsNoRule() {
    Subject subject = Games.subject(Games.game("wargame-source"));
    Prolog prolog = subject.theories().rulebase().open();
    Student.of(subject, prolog, Settings.of(1), "").learner().playToWin(1);
    assertTrue(prolog.holds(term("known", new Var("Finding"))));
    assertFalse(prolog.holds(term("rule", new Var("Rule"), new Var("Head"))));
  }

  @Test
  void aDozenUnsafeMovementsSetTheRestAside() {
    Prolog prolog = Games.subject(Games.game("escape-source")).theories().rulebase().open();
    prolog.add(term("known", term("movementAction", term("go"))));
    for (int way = 0; way < 100; way++) {
      prolog.add(term("legalNow", term("go", term("way" + way))));
    }
    Term decision = term("decision", new Var("Goal"), new Var("Task"));
    for (int tried = 0; tried < 12; tried++) {
      Term goal = prolog.first(decision).orElseThrow().arg(0);
      assertEquals("headingOf", goal.name());
      prolog.add(term("postponed", goal));
    }
    assertFalse(prolog.first(decision).orElseThrow().arg(0).is("headingOf", 1));
    assertTrue(prolog.isPure(decision));
  }

  @Test
  void aStrategyHoldsNoCoordinateOrMovement() {
    String tree = StrategyTree.of(Games.session().learn(Games.game("escape-source")).strategy());
    assertTrue(
        tree.contains("(doAction (build") && tree.contains("(gotoLocationOf ranger gate)"), tree);
    assertFalse(Pattern.compile(" [0-9]|walk|north|east").matcher(tree).find(), tree);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(< ?d 2)", "(< ?d 5)"})
  void aGameIsMasteredWithAnotherRange(String range) {
    LearnedGame learned = Games.session().learn(Games.edited("ghost", "(< ?d 3)", range));
    assertTrue(learned.isMastered());
    assertBelieves(learned, "(actionReach ring");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4})
  void damageIsLearnedWhateverItIs(int strength) {
    LearnedGame learned =
        Games.session()
            .learn(
                Games.edited(
                    "rogue-source", "(strength wolf 3)", "(strength wolf " + strength + ")"));
    String blow = "(changesBy (QuantityFn health) -";
    assertTrue(
        Games.beliefs(learned).stream()
            .anyMatch(
                f ->
                    f.startsWith("(harms wolf")
                        && (f.contains(blow + strength) || f.contains(blow + (strength - 2)))),
        Games.beliefs(learned).toString());
  }

  @Test
  void aGameWithoutAGridIsStillLearned() {
    LearnedGame learned = Games.session().learn(Games.game("jugs"));
    assertFalse(learned.hasGrid());
    assertBelieves(learned, "(actionEffect (pour small big)");
  }

  @Test
  void regretIsTheMeanGainOverTheTrialsWithoutTransfer() {
    assertEquals(50, Curves.regret(List.of(0, 50, 100), List.of(100)), 1e-9);
    assertEquals(-100, Curves.regret(List.of(100), List.of(0, 100)), 1e-9);
    assertEquals(0, Curves.regret(List.of(50, 0, 100), List.of(50, 50, 100)), 1e-9);
  }
}
