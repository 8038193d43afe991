package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.gdl.Game;
import kindred.generator.Twin;
import kindred.io.AtomicFiles;
import kindred.io.Text;
import kindred.learner.Trial;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.library.SourceLibrary;
import kindred.world.Scrambling;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Transfer between games that say the same things in other ways. */
class RepresentationTest {
  private static Run transfer(Game source, Game target) {
    return Games.session()
        .transfer(List.of(Games.session().learn(source)), new Problem.OpenGame(target));
  }

  private static List<String> carried(Run run) {
    return run.transferred().stream().map(belief -> Phrasing.of(belief.fact())).toList();
  }

  @Test
  void aPredicateIsCarriedToTheFactsOfAnotherThatHaveOneValue() {
    Run run = transfer(Games.game("errands"), Games.game("burrow"));

    assertTrue(
        carried(run)
            .containsAll(
                List.of("adds(dig(_, A), within(A, mole)).", "adds(bite(A), within(cheek, A)).")),
        carried(run).toString());
    assertEquals(0, run.trialsWith().get(0).surprises());
    assertTrue(run.trialsWith().get(0).isWin());
  }

  @Test
  void theFactsWithOneValueAreCarriedToAPredicate() {
    Run run = transfer(Games.game("burrow"), Games.game("errands"));

    assertTrue(
        carried(run)
            .containsAll(List.of("adds(walk(A), standing(A)).", "adds(pocket(A), owned(A)).")),
        carried(run).toString());
  }

  @Test
  void aSavedGameKeepsItsViews() {
    LearnedGame saved =
        Games.session()
            .source(
                new Text(
                    "saved", LearnedGameFile.write(Games.session().learn(Games.game("burrow")))));
    Run run = Games.session().transfer(List.of(saved), new Problem.OpenGame(Games.game("errands")));

    assertTrue(carried(run).contains("adds(walk(A), standing(A))."), carried(run).toString());
  }

  @Test
  void aClockThatCountsUpInNumbersIsCarriedToOneThatRunsDownInSymbols() {
    Run run =
        transfer(
            Games.edited(
                "shunting", "(<= terminal parked)", "(<= terminal parked)" + clock(n -> "" + n)),
            Games.edited(
                "shunting",
                "(<= terminal parked)",
                "(<= terminal parked)"
                    + clock(n -> "t" + (30 - n))
                    + IntStream.range(0, 40)
                        .mapToObj(n -> "(above %d %d)".formatted(n + 1, n))
                        .collect(Collectors.joining())));

    assertEquals(0, run.trialsWith().get(0).surprises());
    assertTrue(run.without().trials().get(0).surprises() > 0);
  }

  private static String clock(IntFunction<String> time) {
    return IntStream.range(0, 30)
            .mapToObj(n -> "(tick %s %s)".formatted(time.apply(n), time.apply(n + 1)))
            .collect(Collectors.joining())
        + "(init (time %s)) (<= terminal (true (time %s))) (<= (next (time ?b)) (true (time ?a)) (tick ?a ?b))"
            .formatted(time.apply(0), time.apply(30));
  }

  @Test
  void whatATokenDoesIsCarriedToEachNamedPiece() {
    String named =
        Games.text("shunting")
            .content()
            .replace(
                "(init (wagon 2 1)) (init (wagon 2 2))",
                "(init (wagon coal 2 1)) (init (wagon ore 2 2)) (freight coal) (freight ore) (<= (taken ?x ?y) (freight ?w) (true (wagon ?w ?x ?y)))")
            .replaceAll("\\(not \\(true \\(wagon (\\?. \\?.)\\)\\)\\)", "(not (taken $1))")
            .replaceAll("\\(wagon (\\?. \\?.)\\)", "(wagon ?w $1)")
            .replace("(next (wagon ?w ?a ?b))", "(next (wagon ?w ?a ?b)) (freight ?w)")
            .replace("(wagon 4 1)", "(wagon coal 4 1)")
            .replace("(wagon 4 2)", "(wagon ore 4 2)");
    Run run = transfer(Games.game("shunting"), Game.read(new Text("named", named)));

    assertEquals(0, run.trialsWith().get(0).surprises(), carried(run).toString());
    assertTrue(run.trialsWith().get(0).isWin());
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "shunting", "burrow", "jugs", "buttons"})
  void aTwinIsWonByTheMovesOfItsOriginal(String name) {
    Run run = transfer(Games.game(name), Twin.of(Games.game(name), new Scrambling(new Random(7))));
    int shortest =
        run.sources().get(0).trials().stream()
            .filter(Trial::isWin)
            .mapToInt(trial -> trial.turns().size())
            .min()
            .orElseThrow();

    assertTrue(run.trialsWith().get(0).isWin());
    assertEquals(shortest, run.trialsWith().get(0).turns().size());
    assertEquals(100, run.analogies().get(0).similarity());
  }

  @Test
  void aLibraryOfMixedKindsGivesEachTargetItsOwnSource(@TempDir Path folder) {
    for (String name : List.of("errands", "jugs", "towers", "shunting")) {
      AtomicFiles.write(
          folder.resolve(name), LearnedGameFile.write(Games.session().learn(Games.game(name))));
    }
    AtomicFiles.write(
        folder.resolve("ferry"),
        LearnedGameFile.write(Games.session().learn(List.of(bundled("ferry/harbour")))));
    SourceLibrary library = SourceLibrary.read(folder, Assertions::fail);
    Function<Problem, List<String>> sources =
        target ->
            Games.session().retrieve(library, target).stream()
                .map(choice -> Path.of(choice.saved().name()).getFileName().toString())
                .toList();

    assertEquals(List.of("ferry"), sources.apply(bundled("lift/offices")));
    assertEquals(List.of("errands"), sources.apply(new Problem.OpenGame(Games.game("burrow"))));
  }

  private static Problem bundled(String name) {
    return Problem.Opener.DEFAULT.read(Text.readOrBundled(Path.of("kb/worlds/" + name + ".pddl")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "shunting", "burrow", "jugs", "buttons"})
  void aTwinHoldsNoSurprise(String name) {
    Run run = transfer(Games.game(name), Twin.of(Games.game(name), new Scrambling(new Random(8))));
    assertEquals(0, run.trialsWith().get(0).surprises());
  }
}
