package kindred.freeciv;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.freeciv.city.City;
import kindred.freeciv.city.CityModel;
import kindred.freeciv.city.EmbeddedCity;
import kindred.freeciv.city.Site;
import kindred.freeciv.saves.Ruleset;
import kindred.freeciv.server.ServerCity;
import kindred.io.Position;
import kindred.planning.htn.Planner;
import kindred.prolog.Prolog;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.Var;

/**
 * Models and plays cities under one ruleset. The learner's solver holds neither the ruleset nor the
 * model. Threads may share this.
 */
public final class Freeciv {
  private static final String PRUDENCE = "prolog/freeciv/prudence.pl";

  private static final int MOST_STUDY_GAMES = 10;

  /**
   * The games in which a city was studied.
   *
   * @param games the games
   * @param truncated whether they reached their limit while some kind of tile was still untried
   */
  public record Study(List<CityGame> games, boolean truncated) {
    /** What a truncated study means, in the words of every result. */
    public static final String TRUNCATED =
        "stopped at its limit of " + MOST_STUDY_GAMES + " games, with some kinds of tile untried";
  }

  private final Ruleset ruleset;
  private final Rulebase modelling;
  private final Rulebase learning;
  private final Set<Position> used = ConcurrentHashMap.newKeySet();

  /** Adds a user's theories to both the model and the learner, which may keep to the paper. */
  public Freeciv(Ruleset ruleset, List<Theory> user, boolean paper) {
    this.ruleset = ruleset;
    modelling =
        Rulebase.of(List.of(Theory.bundled(CityModel.THEORY), ruleset.theory()), user, List.of());
    List<Theory> theories =
        Stream.of(Planner.THEORY, PRUDENCE, Governor.THEORY)
            .filter(name -> !(paper && name.equals(PRUDENCE)))
            .map(Theory::bundled)
            .toList();
    learning = Rulebase.of(theories, user, List.of());
  }

  /** Returns the ruleset. */
  public Ruleset ruleset() {
    return ruleset;
  }

  /** Returns the model of a site. */
  public CityModel model(Site site) {
    return new CityModel(site, modelling.open(), used::addAll);
  }

  /** Plays some games in a city, starting with some precedents. */
  public List<CityGame> play(
      CityModel model, List<DecisionCase> precedents, PlaySettings settings) {
    GameSeries series = new GameSeries(model, precedents, settings);
    while (series.games.size() < settings.games()) {
      series.playOne();
    }
    return series.games;
  }

  /** Plays a city to try every kind of tile that it has, going on if it starves too soon. */
  public Study study(CityModel model, List<DecisionCase> precedents, PlaySettings settings) {
    GameSeries series = new GameSeries(model, precedents, settings);
    series.prolog.add(term("studying"));
    do {
      series.playOne();
    } while (series.games.size() < MOST_STUDY_GAMES && series.hasUntriedTiles());
    return new Study(series.games, series.hasUntriedTiles());
  }

  /** Returns the cases that some games' decisions became. */
  public static List<DecisionCase> cases(List<CityGame> games) {
    return games.stream()
        .flatMap(game -> game.decisions().stream())
        .map(Decision::outcome)
        .toList();
  }

  /** Returns the clauses of the user's theories that have been used so far. */
  public List<Position> usedClauses() {
    return used.stream().sorted().toList();
  }

  public City open(CityModel model, PlaySettings settings) {
    return settings
        .server()
        .<City>map(program -> ServerCity.start(program, ruleset, model))
        .orElseGet(() -> new EmbeddedCity(model));
  }

  /** Returns what a case says of its city: the government, and any building that acts on tiles. */
  private List<String> regime(Site site) {
    Stream<String> buildings = ruleset.buildingsNeeded("Output_").map(need -> need.arg(1).name());
    return Stream.concat(
            Stream.of(site.regime().government()),
            buildings.filter(site.regime().buildings()::contains))
        .distinct()
        .toList();
  }

  /** The games of one city, which share a memory. */
  private final class GameSeries {
    private final List<CityGame> games = new ArrayList<>();
    private final Prolog prolog = learning.open();
    private final CityModel model;
    private final PlaySettings settings;
    private final DecisionLibrary memory;
    private final Random random;

    GameSeries(CityModel model, List<DecisionCase> precedents, PlaySettings settings) {
      this.model = model;
      this.settings = settings;
      Vocabulary links =
          Vocabulary.of(prolog.answers(term("genlPreds", new Var("A"), new Var("B"))));
      memory = new DecisionLibrary(new Sme(links), model.site(), regime(model.site()), precedents);
      random = new Random(new SplittableRandom(settings.seed()).nextLong());
    }

    void playOne() {
      String title = model.site().name() + ", game " + (games.size() + 1);
      try (City city = open(model, settings)) {
        games.add(new Governor(city, memory, prolog, random, title).play(settings.review()));
      }
      used.addAll(prolog.usedClauses());
    }

    boolean hasUntriedTiles() {
      return prolog.holds(term("untried", new Var("Place")));
    }
  }
}
