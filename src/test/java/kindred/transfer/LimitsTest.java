package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.learner.Advisor;
import kindred.learner.Belief;
import kindred.learner.Learner;
import kindred.learner.model.Limit;
import kindred.term.Term;
import kindred.transfer.library.LearnedGameFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A bound on the learner's work is named in the result that it touched, and in no other. */
class LimitsTest {
  private static void assertNames(Limit limit, LearnedGame learned) {
    assertTrue(learned.limits().contains(limit.effect()), learned.limits().toString());
  }

  private static String each(int count, String format) {
    return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(" "));
  }

  private static LearnedGame playedOnce(String rules) {
    return Games.PIPELINE
        .open(new TransferSettings(1, 1, 1, 6, line -> {}))
        .learn(Game.read(new Text("game", rules)));
  }

  @Test
  void aSmallGameMeetsNone() {
    assertEquals(List.of(), Games.session().learn(Games.game("towers")).limits());
  }

  @Test
  void aSearchForClausesThatIsThinnedOutIsNamed() {
    assertNames(Limit.CLAUSE_SEARCH, Games.session().learn(Games.game("dial")));
  }

  @Test
  void movesThatNoClauseExplainsAreNamed() {
    String order =
        IntStream.range(0, 9)
            .mapToObj(i -> "(after l%d l%d)".formatted(i, i + 1))
            .collect(Collectors.joining());
    Game thirds =
        Game.read(
            new Text(
                "thirds",
                """
                ; A bell rings when the number of lamps that are lit divides by three.
                (role r) (<= (legal r (flip ?l)) (after ?l ?m)) (turns a b) (turns b c) (turns c a)
                (<= (next (lit ?l)) (does r (flip ?l)) (not (true (lit ?l))))
                (<= (next (lit ?l)) (true (lit ?l)) (not (does r (flip ?l))))
                (count l0 a)
                (<= (count ?m ?n) (after ?l ?m) (count ?l ?n) (not (true (lit ?l))))
                (<= (count ?m ?k) (after ?l ?m) (count ?l ?n) (true (lit ?l)) (turns ?n ?k))
                (<= (next bell) (count l9 a)) (<= terminal (true (lit l9))) (goal r 100)
                """
                    + order));
    PreparedWorld prepared = Games.prepared(thirds);
    Learner learner =
        Games.learner(prepared, prepared.instances().get(), prepared.theories().learning().open());
    Random random = new Random(1);
    for (int trial = 0; trial < 3; trial++) {
      learner.replay(Games.randomTrial(prepared.instances().get(), random));
    }
    assertNames(Limit.LANGUAGE, LearnedGame.of(prepared, learner, false));
  }

  @Test
  void searchesThatStopAtTheirBudgetsAreNamed() {
    LearnedGame lamps =
        playedOnce(
            """
            (role r) (<= (legal r (light ?l)) (lamp ?l)) (<= (legal r leave) (true (lit none)))
            (<= (next (lit ?l)) (does r (light ?l))) (<= (next (lit ?l)) (true (lit ?l)))
            (<= (next out) (does r leave)) (<= terminal (true out)) (<= (goal r 100) (true out))
            (<= (goal r 0) (not (true out)))
            """
                + each(18, "(lamp l%d)"));
    assertNames(Limit.WIN_SEARCH, lamps);
    assertNames(Limit.STEP_SEARCH, lamps);
  }

  @Test
  void aRelationTooLargeToListIsNamed() {
    assertNames(
        Limit.ANALYSIS,
        playedOnce(
            """
            (role r) (legal r go) (init (pair n0 n1)) (<= (any ?a ?b) (name ?a) (name ?b))
            (<= (next done) (true (pair ?a ?b)) (any ?a ?b)) (<= terminal (true done)) (goal r 100)
            """
                + each(150, "(name n%d)")));
  }

  @Test
  void anAdvisorThatMayMatchNoMoreIsNamed() {
    PreparedWorld towers = Games.prepared(Games.game("towers"));
    Learner learner =
        Games.learner(towers, towers.instances().get(), towers.theories().learning().open());
    learner.adopt(
        List.of(),
        new Advisor() {
          @Override
          public Optional<List<Belief>> reconsider(Term refuted, List<Term> confirmed) {
            return Optional.empty();
          }

          @Override
          public List<Limit> limitsMet() {
            return List.of(Limit.REMATCHES);
          }
        });
    learner.playToWin(1);
    assertNames(Limit.REMATCHES, LearnedGame.of(towers, learner, false));
  }

  /** Returns the limits that a transfer names, from a game that is saved and loaded first. */
  private static List<String> limitsInTransfer(String rules) {
    String ending =
        " (role r) (<= terminal (true done)) (<= (goal r 100) (true done)) (<= (goal r 0) (not (true done)))";
    Game game = Game.read(new Text("game", rules + ending));
    TransferPipeline.Session session =
        Games.PIPELINE.open(new TransferSettings(1, 1, 1, 6, line -> {}));
    LearnedGame saved =
        session.source(new Text("saved", LearnedGameFile.write(session.learn(game))));
    return session
        .transfer(List.of(saved), new Problem.OpenGame(Games.game("towers")))
        .with()
        .limits();
  }

  static Stream<Arguments> coarseOutlines() {
    String finish = " (legal r finish) (<= (next done) (does r finish)) ";
    String objects = each(9, "(true (at%1$d ?x%1$d))");
    return Stream.of(
        Arguments.of(
            Limit.VIEWS,
            finish + each(9, "(legal r go%1$d) (<= (next (mood m%1$d)) (does r go%1$d))")),
        Arguments.of(
            Limit.VIEWS,
            finish
                + each(
                    17,
                    "(legal r go%1$d) (<= (next (is%1$d up)) (does r go%1$d)) (<= (next (is%1$d down)) (does r finish))")),
        Arguments.of(
            Limit.PLACES,
            each(9, "(init (at%d a))")
                + " (<= (legal r go) "
                + objects
                + ") (<= (next done) (does r go))"),
        Arguments.of(
            Limit.RULES,
            finish
                + "(init on) (<= (legal r go) "
                + each(7, "(or (true on) (true (at p%d)))")
                + ")"));
  }

  @ParameterizedTest
  @MethodSource("coarseOutlines")
  void aBoundOnASourcesOutlineIsNamedInTheTransfer(Limit limit, String rules) {
    List<String> limits = limitsInTransfer(rules);
    assertTrue(limits.contains(limit.effect()), limits.toString());
  }

  @Test
  void smallOutlinesMeetNone() {
    assertEquals(List.of(), limitsInTransfer("(legal r finish) (<= (next done) (does r finish))"));
  }
}
