package kindred.transfer;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.io.Text;
import kindred.learner.Learner;
import kindred.learner.Trial;
import kindred.learner.model.TransitionModel;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.prolog.Theory;
import kindred.term.Int;
import kindred.term.Term;
import kindred.transfer.report.Narration;
import kindred.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "escape-source",
        "wargame-source",
        "rogue-source",
        "jugs",
        "towers",
        "ferry",
        "cellar",
        "vault",
        "coins",
        "crate",
        "patrol",
        "meadow",
        "ghost",
        "tonic"
      })
  void aGameIsMasteredAndNoTrialAfterAWinIsWorse(String name) {
    Game game = Games.game(name);
    LearnedGame learned = Games.session().learn(game);
    assertTrue(learned.isMastered());
    assertTrue(learned.trials().stream().dropWhile(trial -> !trial.isWin()).allMatch(Trial::isWin));
    Reasoner reasoner = game.reasoner();
    for (Trial trial : learned.trials()) {
      GameState state = reasoner.initialState();
      for (Term move : trial.moves()) {
        assertTrue(reasoner.legalMoves(state, game.roles().get(0)).contains(move), move.toString());
        state = reasoner.next(state, List.of(move));
      }
      assertEquals(trial.score(), reasoner.goal(state, game.roles().get(0)).orElse(0));
    }
  }

  /**
   * The ferry has effects on all that match, values that are set, copied and stepped, and a delay.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ferry", "towers", "cellar"})
  void aModelFromRandomPlayPredictsFreshPlayExactly(String name) {
    PreparedWorld prepared = Games.prepared(Games.game(name));
    World world = prepared.instances().get();
    Learner learner = Games.learner(prepared, world, prepared.theories().learning().open());
    Random random = new Random(7);
    IntStream.range(0, 11).forEach(trial -> learner.replay(Games.randomTrial(world, random)));
    assertTrue(learner.trials().get(0).surprises() > 0);
    assertEquals(
        List.of(0, 0, 0), learner.trials().subList(8, 11).stream().map(Trial::surprises).toList());
    assertEquals(List.of(), List.copyOf(learner.imagination().model().exceptions()));
  }

  @Test
  void aClauseFindsTheObjectThatTheMoveDoesNotName() {
    assertBelieves(
        Games.session().learn(Games.game("towers")),
        "adds(shift(A, _), bare(B)) :- holds(rests(A, B)).");
  }

  @Test
  void pursuitIsAClauseAndAView() {
    LearnedGame learned = Games.session().learn(Games.game("wargame-source"));
    assertTrue(
        learned.model().stream()
            .map(Phrasing::of)
            .anyMatch(clause -> clause.contains("chases(A, chase(1, across)")));
    assertBelieves(learned, "(movesBy sentry (TheList) (chase 1 across))");
    assertBelieves(learned, "(actionReach fire");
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
  void aUsersRelationTurnsALostGameIntoAWonOne() {
    Game game = Games.game("dial");
    assertFalse(Games.session().learn(game).trials().stream().anyMatch(Trial::isWin));
    Theory theory =
        Theory.read(
            new Text(
                "mine.pl",
                """
        relation(stirred(+, +, -)).
        stirred(Old, Key, New) :- Result is (37 * Old + Key * Key) mod 10007, New = Result.
        """));
    TransferPipeline.Session session =
        new TransferPipeline(List.of(theory)).open(TransferSettings.of(1));
    LearnedGame learned = session.learn(game);
    assertTrue(learned.isMastered());
    assertTrue(
        learned.model().stream().map(Phrasing::of).anyMatch(clause -> clause.contains("stirred(")));
    assertFalse(session.isHinted());
  }

  @Test
  void aUsersRelationMayReadTheStateInAnyWay() {
    Theory theory =
        Theory.read(
            new Text(
                "mine.pl",
                """
        relation(turned(-)).
        turned(New) :- findall(Old-Key, ( holds(dial(Old)), does(press(Key)) ), [Old-Key]), New is (37 * Old + Key * Key) mod 10007.
        """));
    assertTrue(
        new TransferPipeline(List.of(theory))
            .open(TransferSettings.of(1))
            .learn(Games.game("dial"))
            .isMastered());
  }

  @Test
  void theWorldIsSteppedOnlyByTheMovesPlayedAndTheSolverHoldsNoRule() {
    PreparedWorld prepared = Games.prepared(Games.game("wargame-source"));
    World inner = prepared.instances().get();
    List<Term> stepped = new ArrayList<>();
    World watched =
        (World)
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {World.class},
                (proxy, method, args) -> {
                  if (method.getName().equals("step")) {
                    stepped.add((Term) args[0]);
                  }
                  return method.invoke(inner, args);
                });
    Prolog prolog = prepared.theories().learning().open();
    Learner learner = Games.learner(prepared, watched, prolog);
    assertTrue(learner.master(10, List.of()));
    assertEquals(
        learner.trials().stream().flatMap(trial -> trial.moves().stream()).toList(), stepped);
    assertFalse(prolog.holds(term("current_predicate", term("/", term("rule"), Int.of(2)))));
  }

  @Test
  void aStrategyNamesTheKeyAndHoldsNoCoordinateOrMovement() {
    String keys = Games.session().learn(Games.game("cellar")).strategy().methods().toString();
    assertTrue(keys.contains("(has brass)") && !keys.contains("tin"), keys);
    String raft =
        Games.session().learn(Games.game("escape-source")).strategy().methods().stream()
            .map(Phrasing::withLetters)
            .toList()
            .toString();
    assertTrue(raft.contains("(doAction (build"), raft);
    assertFalse(Pattern.compile(" [0-9]|walk|north|east").matcher(raft).find(), raft);
  }

  @Test
  void aMethodHasVariablesAndCallsItself() {
    Term clearing =
        Games.session().learn(Games.game("towers")).strategy().methods().stream()
            .filter(method -> Strategy.task(method).toString().startsWith("(achieve (true (bare ?"))
            .findFirst()
            .orElseThrow();
    assertTrue(
        Strategy.condition(clearing).toString().contains("(holds (rests ?"), clearing.toString());
    assertTrue(
        Strategy.steps(clearing).get(0).toString().startsWith("(achieve (true (bare ?"),
        clearing.toString());
  }

  @Test
  void anAvatarThatHasNotYetTurnedBackIsNoClock() {
    String rules =
        """
        (role p) (init (here 1 1)) (init (at gem 9 1))
        (<= (cell ?x 1) (next_to ?x ?y)) (<= (cell ?y 1) (next_to ?x ?y))
        (next_to 1 2) (next_to 2 3) (next_to 3 4) (next_to 4 5) (next_to 5 6) (next_to 6 7) (next_to 7 8) (next_to 8 9)
        (<= (legal p right) (true (here ?x ?y)) (next_to ?x ?z))
        (<= (next (here ?z ?y)) (does p right) (true (here ?x ?y)) (next_to ?x ?z))
        (<= (next (at gem ?x ?y)) (true (at gem ?x ?y)))
        (<= there (true (here ?x ?y)) (true (at gem ?x ?y)))
        (<= terminal there) (<= (goal p 100) there) (<= (goal p 0) (not there))
        """;
    LearnedGame learned = Games.session().learn(Game.read(new Text("corridor", rules)));
    TransitionModel model = learned.learner().orElseThrow().imagination().model();
    assertTrue(learned.isMastered());
    assertTrue(
        Arrays.stream(model.experience().observations().get(5).after().facts())
            .noneMatch(model::isClock));
  }

  @Test
  void aTrialRunsToTheGamesOwnEnd() {
    String rules =
        """
        (role p) (init (n 0)) (legal p wait)
        (<= (next (n ?b)) (true (n ?a)) (+ ?a 1 ?b))
        (<= terminal (true (n 1500))) (<= (goal p 100) (true (n 1500))) (<= (goal p 0) (not (true (n 1500))))
        """;
    Game game = Game.read(new Text("long", rules));
    assertEquals(1500, Games.session().learn(game).trials().get(0).turns().size());
    Trial cut =
        Games.PIPELINE
            .open(new TransferSettings(1, 1, 1, 40, line -> {}))
            .learn(game)
            .trials()
            .get(0);
    assertEquals(List.of(Trial.Ending.MOVE_LIMIT, 40), List.of(cut.ending(), cut.turns().size()));
  }

  @ParameterizedTest
  @CsvSource({
    "(goal guest 90) (true (in cellar)), 90",
    "(goal guest ?points) (true (in ?room)) (prize ?room ?points)) (prize cellar 75) (<= (prize attic 5), 75"
  })
  void aWinIsTheHighestScoreThatTheRulesGive(String rule, int score) {
    LearnedGame learned =
        Games.session().learn(Games.edited("cellar", "(goal guest 100) (true (in cellar))", rule));
    assertTrue(learned.isMastered());
    assertEquals(score, learned.trials().get(learned.trials().size() - 1).score());
  }

  @Test
  void aLostTrialSaysWhatStoodInTheWay() {
    String told = Narration.of(Games.session().learn(Games.game("escape-fire-source")));
    assertTrue(told.contains("not reached: "), told);
    assertTrue(told.contains("brought (true (health 0)), which ended the trial"), told);
    String puzzled = Narration.of(Games.session().learn(Games.game("dial")));
    assertTrue(puzzled.contains("still unknown: "), puzzled);
  }

  @Test
  void regretIsTheMeanGainOverTheTrialsWithoutTransfer() {
    assertEquals(50, Curves.regret(List.of(0, 50, 100), List.of(100)), 1e-9);
    assertEquals(-100, Curves.regret(List.of(100), List.of(0, 100)), 1e-9);
    assertEquals(0, Curves.regret(List.of(50, 0, 100), List.of(50, 50, 100)), 1e-9);
  }

  private static void assertBelieves(LearnedGame learned, String start) {
    Games.assertBelieves(learned, start);
  }
}
