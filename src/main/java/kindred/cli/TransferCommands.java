package kindred.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.gdl.Game;
import kindred.io.AtomicFiles;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.io.Text;
import kindred.transfer.Experiment;
import kindred.transfer.Laboratory;
import kindred.transfer.Laboratory.Session;
import kindred.transfer.LearnedGame;
import kindred.transfer.Narration;
import kindred.transfer.Reports;
import kindred.transfer.Results;
import kindred.transfer.Run;
import kindred.transfer.RunRecord;
import kindred.transfer.SavedGame;
import kindred.transfer.Scenario;
import kindred.transfer.Settings;
import org.apache.commons.cli.Option;

/** The commands that analyse and learn games, and transfer between them. */
final class TransferCommands {
  private static final int MAX_COUNT = 10_000;
  private static final Option TRIALS =
      Flags.valued("trials", "N", "most trials of a game, in each condition (default 10)");
  private static final Option SOURCE_TRIALS =
      Flags.valued("source-trials", "N", "most trials in which to master a source (default 10)");
  private static final Option SEEDS =
      Flags.valued("seeds", "N", "runs of each scenario, counting up from --seed (default 1)");
  private static final Option OUT =
      Flags.valued("out", "DIR", "keep the results here, and resume from them");

  private TransferCommands() {}

  static List<Command> all() {
    return List.of(
        new Command(
            "transfer",
            "SOURCE... TARGET",
            "Learn the sources, then the target without and with transfer",
            "kb/games/escape-source.kif kb/games/escape-target.kif --report escape.html",
            learning(SOURCE_TRIALS, Flags.SAVE, Flags.EXPLAIN),
            TransferCommands::transfer),
        new Command(
            "learn",
            "GAME",
            "Learn one game by experiment",
            "kb/games/wargame-source.kif --save wargame.learned",
            learning(Flags.SAVE, Flags.EXPLAIN),
            TransferCommands::learn),
        new Command(
            "experiment",
            "SCENARIOS.tsv",
            "Run a table of transfer scenarios",
            "kb/scenarios.tsv --seeds 5 --out results",
            learning(SOURCE_TRIALS, SEEDS, OUT),
            TransferCommands::experiment),
        new Command(
            "game analyze",
            "GAME",
            "Print what static analysis finds in a game",
            "kb/games/rogue-source.kif",
            List.of(Flags.THEORY, Flags.PRESET, Flags.SEED, Flags.JSON),
            TransferCommands::analyze));
  }

  private static List<Option> learning(Option... more) {
    Stream<Option> common =
        Stream.of(Flags.REPORT, Flags.THEORY, Flags.PRESET, Flags.SEED, Flags.THREADS, Flags.JSON);
    return Stream.concat(Stream.concat(Stream.of(TRIALS), Stream.of(more)), common).toList();
  }

  private static int transfer(Invocation call) {
    List<Text> texts = IntStream.range(0, call.operands().size()).mapToObj(call::text).toList();
    Game target = onePlayer(texts.get(texts.size() - 1));
    Session session = session(call, settings(call, SOURCE_TRIALS));
    List<LearnedGame> sources = new ArrayList<>();
    for (Text text : texts.subList(0, texts.size() - 1)) {
      call.err().println((SavedGame.isOne(text) ? "Loading " : "Learning ") + text.name());
      sources.add(warnOfNoGrid(call, session.source(text)));
    }
    call.err().println("Learning " + target.name() + " without and with transfer");
    Run run =
        call.has(Flags.SAVE)
            ? session.transferAndMaster(sources, target)
            : session.transfer(sources, target);
    warnOfNoGrid(call, run.with());
    audit(call, session);
    call.result(() -> Narration.of(run), () -> RunRecord.of(stem(target.name()), "", run));
    call.path(Flags.SAVE).ifPresent(file -> AtomicFiles.write(file, SavedGame.write(run.with())));
    call.path(Flags.REPORT).ifPresent(file -> Reports.of(run).write(file));
    return Command.DONE;
  }

  private static int learn(Invocation call) {
    Game game = onePlayer(call.text(0));
    Session session = session(call, settings(call, TRIALS));
    LearnedGame learned = warnOfNoGrid(call, session.learn(game));
    audit(call, session);
    call.result(() -> Narration.of(learned), () -> RunRecord.Source.of(learned));
    call.path(Flags.SAVE).ifPresent(file -> AtomicFiles.write(file, SavedGame.write(learned)));
    call.path(Flags.REPORT).ifPresent(file -> Reports.of(learned).write(file));
    return Command.DONE;
  }

  private static int experiment(Invocation call) {
    Experiment experiment =
        new Experiment(
            Scenario.readTable(Path.of(call.operands().get(0))),
            (int) call.number(SEEDS, 1, 1, MAX_COUNT),
            settings(call, SOURCE_TRIALS),
            preset(call),
            call.theories());
    Results results =
        experiment.run(new Runner(call.threads(), Progress.to(call.err())), call.path(OUT));
    results.failures().forEach(failure -> call.warn(failure.id() + " failed: " + failure.reason()));
    call.result(results::text, () -> results);
    call.path(Flags.REPORT).ifPresent(file -> results.report().write(file));
    return results.failures().isEmpty() ? Command.DONE : Command.NEGATIVE;
  }

  private static int analyze(Invocation call) {
    Game game = Game.read(call.text(0));
    Session session = session(call, Settings.of(call.seed()));
    List<String> findings = session.analyze(game).stream().map(Narration::of).toList();
    if (findings.stream().noneMatch(finding -> finding.startsWith("(avatar "))) {
      call.warn(game.name() + ": no grid with an avatar on it was found");
    }
    audit(call, session);
    call.result(() -> String.join("\n", findings), () -> Map.of("findings", findings));
    return Command.DONE;
  }

  private static Game onePlayer(Text text) {
    if (SavedGame.isOne(text)) {
      throw new InputException(
          Position.of(text.name()),
          "a saved game can only be a source; give the game's rules here");
    }
    return Laboratory.requireOnePlayer(Game.read(text));
  }

  private static Settings settings(Invocation call, Option sourceTrials) {
    return new Settings(
        call.seed(),
        (int) call.number(TRIALS, Settings.TRIALS, 1, MAX_COUNT),
        (int) call.number(sourceTrials, Settings.TRIALS, 1, MAX_COUNT),
        call.has(Flags.EXPLAIN)
            ? (call.has(Flags.JSON) ? call.err() : call.out())::println
            : line -> {});
  }

  private static Session session(Invocation call, Settings settings) {
    preset(call);
    return new Laboratory(call.theories()).open(settings);
  }

  private static String preset(Invocation call) {
    String preset = call.value(Flags.PRESET).orElse("paper");
    if (!preset.equals("paper")) {
      throw new InputException("unknown preset '" + preset + "'; did you mean 'paper'?");
    }
    return preset;
  }

  private static LearnedGame warnOfNoGrid(Invocation call, LearnedGame learned) {
    if (!learned.hasGrid()) {
      call.warn(
          learned.game().name()
              + ": no grid with an avatar on it was found, so the learner plans no paths;"
              + " it learns what the moves do, and climbs on the goal's conjuncts");
    }
    return learned;
  }

  /** Says which of the user's clauses were used. */
  private static void audit(Invocation call, Session session) {
    call.reportUse(session.usedClauses());
    if (session.isHinted()) {
      call.warn("this run is hinted: a theory names a symbol of a game");
    }
  }

  private static String stem(String file) {
    return file.replaceFirst(".*[/\\\\]", "").replaceFirst("\\.[^.]*$", "");
  }
}
