package kindred.go.memory;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import kindred.Needs;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.go.Games;
import kindred.go.GoEvaluation;
import kindred.go.GoLibrary;
import kindred.go.MoveAccuracy;
import kindred.go.Problems;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Colour;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.board.Symmetry;
import kindred.go.sgf.GameRecord;
import kindred.io.Bytes;
import kindred.io.InputException;
import kindred.io.Output;
import kindred.io.Text;
import kindred.prolog.Theory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullModelTest {
  private static final GoTheory PLAIN = new GoTheory(List.of());

  private static GoTheory theory(String clauses) {
    return new GoTheory(List.of(Theory.read(new Text("mine.pl", clauses))));
  }

  private static SchemaLibrary learn(List<GameRecord> games, GoTheory theory, int threads) {
    return Trainer.learn(games, new Trainer.Settings(theory, 1, threads, true), Progress.silent());
  }

  private static MoveAccuracy accuracy(
      GoLibrary library, GoTheory theory, List<GameRecord> games, int from, int to) {
    List<Problems> problems =
        games.stream().map(g -> new Problems(g, turn -> turn >= from && turn <= to)).toList();
    return GoEvaluation.of(library, theory, problems, 1, new Runner(1, Progress.silent())).own();
  }

  /** Games in which every move is on a point of a knight's lattice. */
  private static List<GameRecord> latticeGames(int count, long seed) {
    Random random = new Random(seed);
    List<GameRecord> games = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Integer> points =
          new ArrayList<>(
              Arrays.stream(Points.all(9))
                  .filter(p -> (Points.x(p) + 2 * Points.y(p)) % 5 == 0)
                  .boxed()
                  .toList());
      Collections.shuffle(points, random);
      Situation game = new Situation(9);
      points.subList(0, 4).forEach(point -> game.apply(new Step.Move(game.player(), point)));
      games.add(new GameRecord("lattice.sgf", i + 1, 9, game.steps(), Map.of()));
    }
    return games;
  }

  @Test
  void recallsAGameThatItHasSeenHoweverItIsTurned() {
    GameRecord game = Games.random(9, 30, 1);
    SchemaLibrary library = learn(List.of(game, game, game, Games.random(9, 30, 2)), PLAIN, 1);
    GameRecord turned = Games.turned(game, new Symmetry(6), true);
    Suggestion best = library.advisor(PLAIN).suggest(turned.before(20), 1).get(0);
    assertEquals(turned.moves().get(19).point(), best.point());
    assertEquals("random-1.sgf", best.precedents().get(0).game());
    assertEquals(20, best.precedents().get(0).move());
    assertEquals(3, best.precedents().get(0).cases());
  }

  @Test
  void learnsTheWeightOfAFeatureThatATheoryDefines() {
    GoTheory lattice =
        theory(
            """
            :- replace(form/2).
            form(reminding, [feature(lattice)]).
            feature(lattice).
            has_feature(lattice, p(X, Y)) :- candidate(p(X, Y)), Z is (X + 2 * (9 - Y) - 1) mod 5, Z = 0.
            """);
    SchemaLibrary library = learn(latticeGames(20, 1), lattice, 1);
    assertEquals(
        100, accuracy(new GoLibrary.Full(library, ""), lattice, latticeGames(5, 2), 1, 4).top(17));
    String message = assertThrows(InputException.class, () -> library.advisor(PLAIN)).getMessage();
    assertTrue(message.contains("[lattice]"), message);
  }

  @Test
  void vetoesAndBonusesNeedNoLearning() {
    SchemaLibrary library = learn(List.of(Games.random(9, 30, 1)), PLAIN, 1);
    Situation situation = Games.diagram(9, Colour.BLACK, ".X", "XX");
    assertEquals(77, library.advisor(PLAIN).rank(situation).length);
    assertEquals(78, library.advisor(theory(":- replace(veto/2).")).rank(situation).length);
    assertEquals(
        48, library.advisor(theory("veto(P, edge) :- value(P, line, 1).")).rank(situation).length);
    Suggestion best =
        library
            .advisor(theory("has_feature(mine, p(9, 1)). bonus(mine, 50)."))
            .suggest(situation, 1)
            .get(0);
    assertEquals("J1", situation.vertex(best.point()));
    assertTrue(best.findings().contains("mine"));
  }

  @Test
  void aFeatureThatNoAtomNamesIsRefused() {
    TheoryQueries queries = theory("feature(near(3)). bonus(near(3), 1).").queries();
    String refusal = "a feature's name is an atom, not near(3)";
    assertEquals(refusal, assertThrows(InputException.class, queries::features).getMessage());
    assertEquals(refusal, assertThrows(InputException.class, queries::bonuses).getMessage());
  }

  @Test
  void aSavedLibraryAdvisesAsBeforeAndThreadsChangeNothing(@TempDir Path folder)
      throws IOException {
    List<GameRecord> games =
        LongStream.range(0, 25).mapToObj(seed -> Games.random(9, 40, seed)).toList();
    GoLibrary library = new GoLibrary.Full(learn(games, PLAIN, 1), "ours");
    library.save(folder.resolve("a"), Output.ofSession());
    new GoLibrary.Full(learn(games, PLAIN, 3), "ours")
        .save(folder.resolve("b"), Output.ofSession());
    assertEquals(-1, Files.mismatch(folder.resolve("a"), folder.resolve("b")));
    Situation situation = Games.random(9, 21, 99).end();
    assertEquals(
        library.advisor(PLAIN).suggest(situation, 81),
        GoLibrary.read(folder.resolve("a")).advisor(PLAIN).suggest(situation, 81));
  }

  @Test
  void theShippedLibraryRanksEveryMoveOnceAndCitesGames() {
    MoveAdvisor advisor = GoLibrary.shipped().advisor(theory(":- replace(veto/2)."));
    for (int size : List.of(2, 9, 13, 19)) {
      Situation situation = Games.random(size, size * size / 2, size).end();
      assertArrayEquals(
          situation.legalPoints(), Arrays.stream(advisor.rank(situation)).sorted().toArray());
      List<Suggestion> all = advisor.suggest(situation, 361);
      assertEquals(1, all.stream().mapToDouble(Suggestion::score).sum(), 1e-4);
      assertTrue(all.stream().noneMatch(suggestion -> suggestion.precedents().isEmpty()));
    }
    assertTrue(Bytes.bundled(GoLibrary.SHIPPED).length <= 11_000_000);
  }

  @Test
  void adviceDoesNotDependOnWhatWasAskedBefore() {
    GoLibrary library = GoLibrary.shipped();
    MoveAdvisor following = library.advisor(PLAIN);
    Games.random(13, 20, 1)
        .replay(
            (situation, move) ->
                assertEquals(
                    library.advisor(PLAIN).suggest(situation, 2), following.suggest(situation, 2)));
  }

  @Test
  void tenGamesAreEnoughToBeatLogLinearPatterns() {
    Needs.time();
    GoLibrary library = new GoLibrary.Full(learn(Games.shared("ten"), PLAIN, 1), "");
    assertBeats(library, 25.2, 45.1, 64.4);
  }

  @Test
  void theShippedLibraryBeatsLogLinearPatterns() {
    GoLibrary library = GoLibrary.shipped();
    assertEquals(List.of(), library.seen(Games.shared("test")));
    assertBeats(library, 38.4, 58.3, 76.1);
  }

  private static void assertBeats(GoLibrary library, double top1, double top3, double top10) {
    MoveAccuracy result = accuracy(library, PLAIN, Games.shared("test").subList(0, 30), 10, 150);
    List<Double> found = List.of(result.top(1), result.top(3), result.top(10));
    assertTrue(
        found.get(0) > top1 && found.get(1) > top3 && found.get(2) > top10, found.toString());
  }
}
