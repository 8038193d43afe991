package kindred.cli.freeciv;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.cli.analogy.AnalogyCommands;
import kindred.freeciv.CityGame;
import kindred.freeciv.Decision;
import kindred.freeciv.DecisionCase;
import kindred.freeciv.DecisionCases;
import kindred.freeciv.Freeciv;
import kindred.freeciv.PlaySettings;
import kindred.freeciv.city.CityModel;
import kindred.freeciv.city.Site;
import kindred.freeciv.city.SiteGenerator;
import kindred.freeciv.experiment.FreecivReports;
import kindred.freeciv.experiment.NearTransfer;
import kindred.freeciv.experiment.NearTransfer.Pair;
import kindred.freeciv.experiment.NearTransferResults;
import kindred.freeciv.saves.Installation;
import kindred.freeciv.server.Agreement;
import kindred.io.FileKind;
import kindred.report.Table;
import org.apache.commons.cli.Option;

/** The {@code freeciv} commands. */
public final class FreecivCommands {
  private static final int MOST = 100_000;
  private static final Option PAIRS =
      Flags.valued("pairs", "N", "pairs of cities (default 500; 30 with --server)");
  private static final Option GAMES =
      Flags.valued("games", "N", "games in each city and condition (default 3; 1 with --server)");
  private static final Option REVIEW =
      Flags.valued("review", "N", "a citizen may move every N turns (default 1; 0 for never)");
  private static final Option SERVER = Flags.flag("server", "play on a real freeciv-server");
  private static final Option CITY =
      Flags.valued("city", "NAME", "the saved city to play (default: the first)");
  private static final Option LIBRARY =
      Flags.valued("library", "FILE", "start with these saved cases; repeatable");
  private static final Option STUDY = Flags.flag("study", "try every kind of tile, as in a source");
  private static final Option CITIES =
      Flags.valued("cities", "N", "most cities to check (default 10)");

  private FreecivCommands() {}

  public static List<Command> all() {
    return List.of(
        new Command(
            "freeciv experiment",
            "[SAVE]...",
            "Measure near transfer between generated or saved cities",
            "--pairs 20 --report freeciv.html",
            learning(PAIRS, Flags.THREADS),
            FreecivCommands::experiment),
        new Command(
            "freeciv play",
            "[SAVE]",
            "Learn one city: a saved one, or the one that --seed generates",
            "--seed 7 --explain --save city.cases",
            learning(CITY, LIBRARY, STUDY),
            FreecivCommands::play),
        new Command(
            "freeciv cities",
            "SAVE...",
            "List the cities of saved games, with their tiles' yields",
            "kb/freeciv/two-cities.sav",
            List.of(FreecivInputs.RULESET, Flags.THEORY, Flags.JSON),
            FreecivCities::run),
        new Command(
            "freeciv check",
            "[SAVE]...",
            "Compare the model with a real freeciv-server, turn by turn",
            "--cities 5",
            List.of(
                CITIES, FreecivInputs.RULESET, Flags.THEORY, Flags.SEED, Flags.THREADS, Flags.JSON),
            FreecivCommands::check));
  }

  private static List<Option> learning(Option... own) {
    List<Option> options = new ArrayList<>(List.of(own));
    options.addAll(
        List.of(
            GAMES,
            REVIEW,
            SERVER,
            FreecivInputs.RULESET,
            Flags.REPORT,
            Flags.save(FileKind.CASES)));
    options.addAll(List.of(Flags.EXPLAIN, Flags.THEORY, Flags.PRESET, Flags.SEED, Flags.JSON));
    return options;
  }

  private static PlaySettings settings(Invocation call) {
    return new PlaySettings(
        call.seed(),
        (int) call.number(GAMES, call.has(SERVER) ? 1 : 3, 1, CityGame.TURNS),
        (int) call.number(REVIEW, 1, 0, CityGame.TURNS),
        call.has(SERVER) ? Optional.of(Installation.server()) : Optional.empty());
  }

  private static int experiment(Invocation call) {
    PlaySettings settings = settings(call);
    int count = (int) call.number(PAIRS, call.has(SERVER) ? 30 : 500, 2, MOST);
    FreecivInputs inputs = FreecivInputs.of(call);
    List<Pair> pairs =
        inputs.cities().isEmpty()
            ? NearTransfer.generatedPairs(count, call.seed())
            : NearTransfer.pairsOf(inputs.cities(), count, call.seed());
    if (!inputs.cities().isEmpty() && pairs.size() > inputs.cities().size()) {
      call.warn(
          "%d pairs share %d cities, so the intervals speak for these cities alone"
              .formatted(pairs.size(), inputs.cities().size()));
    }
    NearTransferResults results =
        new NearTransfer(inputs.freeciv(), settings).run(pairs, call.runner());
    results.explanations().forEach(call::explain);
    results.differences().forEach(call::warn);
    call.reportUse(inputs.freeciv().usedClauses());
    call.result(results::text, results::document);
    AnalogyCommands.saveCases(call, () -> DecisionCases.write(results.cases()));
    call.report(() -> FreecivReports.of(results, inputs.freeciv()));
    return Command.DONE;
  }

  private record Played(String city, int ceiling, List<Score> games, boolean studyTruncated) {}

  private record Score(int food, int size, List<String> decisions) {
    static Score of(CityGame game) {
      return new Score(
          game.food(),
          game.finalSize(),
          game.decisions().stream().map(Decision::toString).toList());
    }
  }

  private static int play(Invocation call) {
    PlaySettings settings = settings(call);
    FreecivInputs inputs = FreecivInputs.of(call);
    Freeciv freeciv = inputs.freeciv();
    Site site =
        call.value(CITY)
            .map(inputs::city)
            .or(() -> inputs.cities().stream().findFirst())
            .orElseGet(() -> new SiteGenerator().site(call.seed()));
    List<DecisionCase> known =
        call.texts(LIBRARY).stream().flatMap(text -> DecisionCases.read(text).stream()).toList();
    CityModel model = freeciv.model(site);
    Freeciv.Study series =
        call.has(STUDY)
            ? freeciv.study(model, known, settings)
            : new Freeciv.Study(freeciv.play(model, known, settings), false);
    List<CityGame> games = series.games();
    Played played =
        new Played(
            site.name(),
            model.ceiling(),
            games.stream().map(Score::of).toList(),
            series.truncated());
    games.forEach(game -> game.differenceFrom(model).ifPresent(call::warn));
    call.reportUse(freeciv.usedClauses());
    call.result(() -> text(played, call.has(Flags.EXPLAIN)), () -> played);
    AnalogyCommands.saveCases(
        call,
        () ->
            DecisionCases.write(
                Stream.concat(known.stream(), Freeciv.cases(games).stream()).toList()));
    call.report(() -> FreecivReports.of(model, games));
    return Command.DONE;
  }

  private static String text(Played played, boolean explain) {
    List<String> lines = new ArrayList<>();
    lines.add("%s can produce %d food at most.".formatted(played.city, played.ceiling));
    for (int i = 0; i < played.games.size(); i++) {
      Score game = played.games.get(i);
      String end = game.size == 0 ? "and it starved" : "ending at size " + game.size;
      lines.add("Game %d: %d food, %s".formatted(i + 1, game.food, end));
      game.decisions.stream().filter(line -> explain).forEach(line -> lines.add("  " + line));
    }
    if (played.studyTruncated) {
      lines.add("The study " + Freeciv.Study.TRUNCATED + ".");
    }
    return String.join("\n", lines);
  }

  private record Checked(List<Agreement> cities, int unchecked) {}

  private static int check(Invocation call) {
    PlaySettings settings = new PlaySettings(call.seed(), 1, 1, Optional.of(Installation.server()));
    int count = (int) call.number(CITIES, 10, 1, MOST);
    FreecivInputs inputs = FreecivInputs.of(call);
    SiteGenerator generator = new SiteGenerator();
    List<Site> sites =
        inputs.cities().isEmpty()
            ? IntStream.range(0, count)
                .mapToObj(i -> generator.developedSite(call.seed() + i))
                .toList()
            : inputs.cities().stream().limit(count).toList();
    List<Agreement> checked =
        call.runner().map(sites, site -> Agreement.check(inputs.freeciv(), site, settings));
    call.reportUse(inputs.freeciv().usedClauses());
    int unchecked = Math.max(0, inputs.cities().size() - count);
    String note =
        unchecked == 0
            ? ""
            : "Only the first %d of %d cities were checked; --cities checks more."
                .formatted(count, inputs.cities().size());
    call.result(() -> text(checked) + note, () -> new Checked(checked, unchecked));
    return checked.stream().allMatch(each -> each.difference().isEmpty())
        ? Command.DONE
        : Command.NEGATIVE;
  }

  private static String text(List<Agreement> checked) {
    Table table =
        new Table("city", "government", "turns", "growths", "famines", "riots", "model and server");
    for (Agreement each : checked) {
      String verdict = each.difference().isEmpty() ? "agree" : each.difference();
      table.row(
          each.city(),
          each.government(),
          each.turns(),
          each.growths(),
          each.famines(),
          each.riots(),
          verdict);
    }
    return table.text();
  }
}
