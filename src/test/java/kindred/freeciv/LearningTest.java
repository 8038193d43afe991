package kindred.freeciv;

import static kindred.freeciv.Sites.CLASSIC;
import static kindred.freeciv.Sites.tile;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.freeciv.city.CityModel;
import kindred.freeciv.city.Site;
import kindred.freeciv.city.SiteGenerator;
import kindred.freeciv.city.Tile;
import kindred.freeciv.experiment.NearTransfer;
import kindred.freeciv.experiment.NearTransferResults;
import kindred.freeciv.saves.Ruleset;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.prolog.Theory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest {
  private static DecisionCase known(String written, int food) {
    return new DecisionCase("Elsewhere", tile(written), List.of("Despotism"), food, food >= 2);
  }

  private static Site site(String centre, String... others) {
    return Sites.of(tile(centre), Stream.of(others).map(Sites::tile).toArray(Tile[]::new));
  }

  private static CityGame play(Freeciv freeciv, Site site, long seed, DecisionCase... known) {
    return freeciv.play(freeciv.model(site), List.of(known), PlaySettings.of(seed)).get(0);
  }

  private static Freeciv with(String theory) {
    return new Freeciv(Ruleset.classic(), List.of(Theory.read(new Text("t.pl", theory))), false);
  }

  @Test
  void aSuccessIsAdaptedToASimilarTile() {
    DecisionCase grass = known("Grassland", 2);
    Decision first =
        play(CLASSIC, site("Plains", "Desert", "Ocean", "Grassland + River"), 1, grass)
            .decisions()
            .get(0);
    assertEquals("analogically", first.method());
    assertEquals(Sites.place(2), first.to());
    assertEquals(List.of(grass), first.cited());
  }

  @Test
  void aFailureRulesOutItsKinByMinimalAscension() {
    DecisionCase ocean = known("Ocean", 1);
    for (int seed = 0; seed < 5; seed++) {
      Decision first =
          play(CLASSIC, site("Plains", "Lake", "Deep Ocean", "Hills"), seed, ocean)
              .decisions()
              .get(0);
      assertEquals(tile("Hills"), first.outcome().tile());
      assertEquals("no precedent; nogoods: Ocean gave 1 (Elsewhere)", first.reason());
    }
  }

  @Test
  void theCannedPlanMakesDoAndTheLastCitizenTakesNoRisk() {
    Site poor = site("Forest", "Desert + Oil", "Ocean");
    DecisionCase[] cases = {known("Ocean", 1), known("Desert", 0)};
    CityGame game = play(CLASSIC, poor, 1, cases);
    assertEquals(
        List.of("strategically"), game.decisions().stream().map(Decision::method).toList());
    assertEquals(100, game.food());
    Freeciv paper = new Freeciv(Ruleset.classic(), List.of(), true);
    assertEquals(0, play(paper, poor, 1, cases).finalSize());
  }

  private static Tile firstTile(Site site, long seed, DecisionCase... known) {
    return play(CLASSIC, site, seed, known).decisions().get(0).outcome().tile();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void anExtraThatDidGoodOnOneTerrainIsTriedFirstOnAnother(long seed) {
    Site site = site("Plains", "Hills + Wine", "Hills + Irrigation", "Hills + Coal", "Swamp");
    DecisionCase[] cases = {known("Hills", 1), known("Desert", 0), known("Desert + Irrigation", 1)};
    assertEquals(tile("Hills + Irrigation"), firstTile(site, seed, cases));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aSafeExperimentComesBeforeOneThatMayStarveTheCity(long seed) {
    Site site = site("Forest", "Mountains + Gold + Mine", "Ocean + Fish", "Desert");
    assertEquals(tile("Ocean + Fish"), firstTile(site, seed, known("Ocean", 1)));
  }

  @Test
  void bareTerrainIsGambledOnUntilTheCasesGiveCauseForFear() {
    Site site = site("Forest", "Ocean", "Glacier");
    assertEquals(tile("Glacier"), firstTile(site, 1, known("Ocean", 1)));
    assertEquals(100, play(CLASSIC, site, 1, known("Ocean", 1), known("Desert", 0)).food());
  }

  @Test
  void aHunchWaitsForFoodInTheGranary() {
    Site site = site("Forest", "Grassland", "Mountains + Gold + Mine");
    Decision hunch = play(CLASSIC, site, 1, known("Grassland", 2)).decisions().get(1);
    assertEquals("intriguing", hunch.grounds());
    assertEquals(2, hunch.turn());
  }

  @Test
  void aCitizenWhoCanNeverMoveTakesTheSureTile() {
    CityModel model = CLASSIC.model(site("Plains", "Grassland", "Mountains + Gold + Mine"));
    PlaySettings fixed = new PlaySettings(1, 1, 0, Optional.empty());
    CityGame game = CLASSIC.play(model, List.of(known("Grassland", 2)), fixed).get(0);
    assertEquals(tile("Grassland"), game.decisions().get(0).outcome().tile());
  }

  @Test
  void aFalsePrecedentIsUnlearned() {
    CityGame game = play(CLASSIC, site("Plains", "Desert", "Grassland"), 1, known("Desert", 3));
    assertEquals(tile("Desert"), game.decisions().get(0).outcome().tile());
    assertEquals(tile("Grassland"), game.decisions().get(1).outcome().tile());
  }

  @Test
  void theLearnerIsNotToldTheYields() {
    Site site = site("Plains", "Desert", "Grassland", "Hills", "Forest");
    Freeciv lush =
        with(":- disable(terrain('Desert', _, _)). terrain('Desert', 'Land', yield(9, 0, 0)).");
    for (int seed = 0; seed < 5; seed++) {
      assertEquals(
          play(CLASSIC, site, seed).decisions().get(0).to(),
          play(lush, site, seed).decisions().get(0).to());
    }
    Freeciv peeking = with("promise(Place, Food) :- tileYield(1, Place, yield(Food, _, _)).");
    assertThrows(InputException.class, () -> play(peeking, site, 1));
  }

  @Test
  void switchingOffAMethodChangesThePlay() {
    Freeciv without = with(":- replace(replayable/3).");
    CityGame game = play(without, site("Plains", "Ocean + Fish"), 1, known("Ocean + Fish", 2));
    assertEquals("strategically", game.decisions().get(0).method());
  }

  @Test
  void aRiotIsEndedByAnEntertainer() {
    Site rich = site("Plains", Collections.nCopies(8, "Jungle + Fruit").toArray(String[]::new));
    CityGame game = play(CLASSIC, rich, 1);
    assertTrue(game.finalSize() > 5);
    assertTrue(game.turns().stream().noneMatch(turn -> turn.before().disorder()));
  }

  @Test
  void studyTriesEveryKindOfTileAndItsCasesAreSaved() {
    CityModel model = CLASSIC.model(new SiteGenerator().site(5));
    Freeciv.Study study = CLASSIC.study(model, List.of(), PlaySettings.of(1));
    assertFalse(study.truncated());
    List<DecisionCase> cases = Freeciv.cases(study.games());
    List<Tile> tried = cases.stream().map(DecisionCase::tile).toList();
    assertTrue(model.workable(1).stream().map(model.site()::tile).allMatch(tried::contains));
    assertEquals(cases, DecisionCases.read(new Text("saved", DecisionCases.write(cases))));
  }

  @Test
  void aLibraryOfTheFirstVersionIsRead() {
    Text saved = Text.bundled("kindred/freeciv/version1.cases");
    assertEquals(List.of(known("Ocean + Fish", 2), known("Desert", 0)), DecisionCases.read(saved));
    for (String bad :
        List.of(
            saved.content().replace("Cases 1", "Cases 2"),
            "(kindredCases 1) (case a (p b)) (end)")) {
      assertThrows(InputException.class, () -> DecisionCases.read(new Text("bad", bad)));
    }
  }

  @Test
  void transferHelpsAndThreadsChangeNothing() {
    NearTransfer experiment =
        new NearTransfer(CLASSIC, new PlaySettings(1, 1, 1, Optional.empty()));
    List<NearTransfer.Pair> pairs = NearTransfer.generatedPairs(30, 1);
    NearTransferResults results = experiment.run(pairs, new Runner(2, Progress.silent()));
    assertTrue(results.improvement().low() > 0, results::text);
    NearTransferResults alone =
        experiment.run(pairs.subList(0, 3), new Runner(1, Progress.silent()));
    assertEquals(
        alone.explanations(), results.explanations().subList(0, alone.explanations().size()));
  }
}
