package kindred.transfer.experiment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.experiment.Job;
import kindred.experiment.Outcome;
import kindred.experiment.Runner;
import kindred.experiment.Store;
import kindred.gdl.Game;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.learner.baseline.Baseline;
import kindred.pddl.PddlFiles;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.Run;
import kindred.transfer.Setup;
import kindred.transfer.Technique;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.report.RunRecord;

/**
 * The far transfer experiment: every scenario of a table, with each of some seeds.
 *
 * @param settings those of the first seed; later runs count up from it
 * @param hasBaselines whether each baseline plays each target too
 */
public record Experiment(
    List<Scenario> scenarios,
    int seeds,
    TransferSettings settings,
    Setup setup,
    Control control,
    Problem.Opener opener,
    boolean hasBaselines) {

  private record Input(Scenario scenario, long seed) {}

  /** Runs it. With a folder, results are kept there, and an interrupted experiment resumes. */
  public Results run(Runner runner, Optional<Path> folder) {
    TransferPipeline pipeline = new TransferPipeline(setup);
    List<Job<Input>> jobs = new ArrayList<>();
    for (Scenario scenario : scenarios) {
      for (long seed = settings.seed(); seed != settings.seed() + seeds; seed++) {
        jobs.add(new Job<>(scenario.name() + " seed " + seed, new Input(scenario, seed)));
      }
    }
    List<Outcome<RunRecord>> outcomes =
        folder.isEmpty()
            ? runner.run(jobs, input -> runOne(pipeline, input))
            : runner.run(
                jobs,
                input -> runOne(pipeline, input),
                Store.open(folder.get(), manifest(pipeline), RunRecord.class));
    Results results =
        Results.of(outcomes, hasBaselines ? baselines(runner, jobs) : List.of(), settings.trials());
    folder.ifPresent(results::writeTo);
    return results;
  }

  private List<BaselineRun> baselines(Runner runner, List<Job<Input>> jobs) {
    return Stream.of(Baseline.values())
        .flatMap(
            baseline -> Outcome.results(runner.run(jobs, input -> play(baseline, input))).stream())
        .toList();
  }

  private BaselineRun play(Baseline baseline, Input input) {
    Problem target = open(input.scenario().target(), new Random(input.seed()));
    Problem.BlackBox box =
        target instanceof Problem.OpenGame open
            ? Problem.BlackBox.of(open.game())
            : (Problem.BlackBox) target;
    return new BaselineRun(
        input.scenario().name(),
        input.seed(),
        baseline.title(),
        baseline.play(box.instances(), input.seed()));
  }

  private RunRecord runOne(TransferPipeline pipeline, Input input) {
    Scenario scenario = input.scenario();
    TransferPipeline.Session session =
        pipeline.open(
            new TransferSettings(
                input.seed(),
                settings.trials(),
                settings.sourceTrials(),
                settings.maxMoves(),
                line -> {}));
    Random random = new Random(input.seed() * 31 + scenario.name().hashCode());
    Optional<TrueMapping> truth =
        scenario
            .mapping()
            .filter(file -> control == Control.NONE)
            .map(Text::readOrBundled)
            .map(TrueMapping::read);
    Problem target = open(scenario.target(), random);
    List<LearnedGame> sources = new ArrayList<>();
    for (WorldName source : control.sources(scenario, scenarios, random)) {
      sources.add(
          source
              .text()
              .filter(LearnedGameFile::isOne)
              .map(session::source)
              .orElseGet(() -> session.learn(List.of(open(source, random)))));
    }
    Run run = session.transfer(sources, target);
    return RunRecord.of(scenario, run, truth.map(known -> known.mark(run)).orElse(Accuracy.NONE));
  }

  private Problem open(WorldName world, Random random) {
    return world
        .text()
        .map(
            text ->
                PddlFiles.isPddl(text)
                    ? opener.read(text)
                    : opener.of(control.presented(Game.read(text), random)))
        .orElseGet(() -> opener.program(world.toString(), world.path()));
  }

  /** Returns all that the results depend on. */
  private Map<String, Object> manifest(TransferPipeline pipeline) {
    Map<String, Object> manifest = new LinkedHashMap<>();
    manifest.put("techniques", setup.techniques().stream().sorted().map(Technique::word).toList());
    manifest.put("control", control.word());
    manifest.put("seed", settings.seed());
    manifest.put("seeds", seeds);
    manifest.put("trials", settings.trials());
    manifest.put("sourceTrials", settings.sourceTrials());
    manifest.put("maxMoves", settings.maxMoves());
    manifest.put("blackBox", opener.blackBox());
    manifest.put("builtInTheories", pipeline.builtInHashes());
    manifest.put(
        "theories", setup.theories().stream().map(theory -> theory.text().sha256()).toList());
    Map<String, Object> games = new TreeMap<>();
    for (Scenario scenario : scenarios) {
      List<String> hashes = scenario.files().stream().map(Experiment::hash).toList();
      games.put(
          scenario.name(),
          new TreeMap<>(
              Map.of("type", scenario.type(), "family", scenario.family(), "games", hashes)));
    }
    manifest.put("scenarios", games);
    return manifest;
  }

  private static String hash(WorldName world) {
    try {
      return world.text().map(Text::sha256).orElse(world.toString());
    } catch (InputException unreadable) {
      return "unreadable"; // Its own runs fail with the reason, and the others go on.
    }
  }
}
