package kindred.freeciv.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.experiment.Runner;
import kindred.freeciv.CityGame;
import kindred.freeciv.DecisionCase;
import kindred.freeciv.Freeciv;
import kindred.freeciv.PlaySettings;
import kindred.freeciv.city.CityModel;
import kindred.freeciv.city.Site;
import kindred.freeciv.city.SiteGenerator;
import kindred.io.InputException;

/** The experiment: study one city, then learn another with and without its cases. */
public final class NearTransfer {
  /** What the learner brings from the source. Its code, theories and seed are the same in each. */
  public enum Condition {
    WITHOUT("without transfer", precedent -> false),
    WITHOUT_NOGOODS("without nogoods", DecisionCase::successful),
    WITH("with transfer", precedent -> true);

    final String label;

    @SuppressWarnings("ImmutableEnumChecker") // None of these holds any state.
    private final Predicate<DecisionCase> keeps;

    Condition(String label, Predicate<DecisionCase> keeps) {
      this.label = label;
      this.keeps = keeps;
    }
  }

  /** Two cities, and the seed with which to play them. */
  public record Pair(Site source, Site target, long seed) {}

  /**
   * What came of a pair.
   *
   * @param study the games in the source
   * @param games the games in the target, in each condition
   * @param ceiling the most food that the target can produce
   * @param differences where the model differed from the server, if one was used
   */
  record Run(
      Pair pair,
      Freeciv.Study study,
      Map<Condition, List<CityGame>> games,
      int ceiling,
      List<String> differences) {
    List<CityGame> games(Condition condition) {
      return Objects.requireNonNull(games.get(condition));
    }

    CityGame game(Condition condition, int index) {
      return games(condition).get(index);
    }

    int firstFood(Condition condition) {
      return game(condition, 0).food();
    }
  }

  private static final int CITY_NUMBERS = 1_000_000;

  private final Freeciv freeciv;
  private final PlaySettings settings;

  /** Makes the experiment. */
  public NearTransfer(Freeciv freeciv, PlaySettings settings) {
    this.freeciv = freeciv;
    this.settings = settings;
  }

  /** Returns pairs of generated cities. A smaller number gives the first of the same pairs. */
  public static List<Pair> generatedPairs(int count, long seed) {
    SiteGenerator generator = new SiteGenerator();
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Pair(
                    generator.site(random.nextInt(CITY_NUMBERS)),
                    generator.site(random.nextInt(CITY_NUMBERS)),
                    random.nextLong()))
        .toList();
  }

  /** Pairs some cities at random, so that each is a target before any is one again. */
  public static List<Pair> pairsOf(List<Site> cities, int most, long seed) {
    int count = cities.size();
    if (count < 2) {
      throw new InputException("transfer needs two cities, and the saved games hold " + count);
    }
    Random random = new Random(seed);
    List<Site> order = new ArrayList<>(cities);
    Collections.shuffle(order, random);
    return IntStream.range(0, (int) Math.min(most, (long) count * (count - 1)))
        .mapToObj(
            i ->
                new Pair(
                    order.get((i + 1 + i / count) % count),
                    order.get(i % count),
                    random.nextLong()))
        .toList();
  }

  /** Runs every pair. One that fails ends the experiment, lest the rest be a biased sample. */
  public NearTransferResults run(List<Pair> pairs, Runner runner) {
    return new NearTransferResults(runner.map(pairs, this::run), settings);
  }

  private Run run(Pair pair) {
    PlaySettings own = settings.withSeed(pair.seed());
    CityModel source = freeciv.model(pair.source());
    CityModel target = freeciv.model(pair.target());
    Freeciv.Study study = freeciv.study(source, List.of(), own);
    List<String> differences = new ArrayList<>(differences(study.games(), source));
    Map<Condition, List<CityGame>> games = new EnumMap<>(Condition.class);
    for (Condition condition : Condition.values()) {
      List<DecisionCase> brought =
          Freeciv.cases(study.games()).stream().filter(condition.keeps).toList();
      List<CityGame> played = freeciv.play(target, brought, own);
      games.put(condition, played);
      differences.addAll(differences(played, target));
    }
    return new Run(pair, study, games, target.ceiling(), differences);
  }

  private List<String> differences(List<CityGame> games, CityModel model) {
    return settings.server().isEmpty()
        ? List.of()
        : games.stream().flatMap(game -> game.differenceFrom(model).stream()).toList();
  }
}
