package kindred.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.gdl.Game;
import kindred.io.FileKind;
import kindred.io.InputException;
import kindred.io.Output;
import kindred.io.Text;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.Run;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferPipeline.Session;
import kindred.transfer.TransferSettings;
import kindred.transfer.UnfinishedLearning;
import kindred.transfer.library.LearnedGameFile;
import kindred.transfer.library.Repertoire;
import kindred.transfer.library.SourceLibrary;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.report.ModelDomain;
import kindred.transfer.report.ModelProgram;
import kindred.transfer.report.Narration;
import kindred.transfer.report.RunRecord;
import kindred.transfer.report.StrategyTheory;
import kindred.transfer.report.TransferReports;
import org.apache.commons.cli.Option;

/** The commands that analyse and learn games, and transfer between them. */
final class TransferCommands {
  private static final String EXPORTED = "; A case exported by Kindred.\n";
  private static final Option LIBRARY =
      Flags.valued("library", "DIR", "pick sources from the saved games in this folder");
  private static final Option CASES =
      Destination.folder(
          "export-cases",
          "write the elaborated cases here, for analogy match",
          Map.of("source.case", FileKind.EXPORTED_CASE, "target.case", FileKind.EXPORTED_CASE));

  private static final Option EXPORT =
      Destination.file(
          "export",
          "FILE",
          "write the model as a Prolog program (.pl), or as a domain (.pddl)",
          FileKind.MODEL);

  private static final Option STRATEGY =
      Destination.file(
          "strategy",
          "FILE",
          "write the strategy as a theory, to edit and give to --theory",
          FileKind.STRATEGY);

  static final Command ANALYZE =
      new Command(
          "game analyze",
          "GAME",
          "Print what static analysis finds in a game",
          "kb/games/rogue-source.kif",
          List.of(Flags.THEORY, Flags.PRESET, Flags.SEED, Flags.JSON),
          TransferCommands::analyze);

  private TransferCommands() {}

  static List<Command> all() {
    return List.of(
        new Command(
            "transfer",
            "[SOURCE]... TARGET",
            "Learn the sources, then the target without and with transfer",
            "kb/games/escape-source.kif kb/games/escape-target.kif --report escape.html",
            LearningOptions.with(
                LIBRARY,
                Flags.PAIR,
                Flags.EXCLUDE,
                CASES,
                LearningOptions.SOURCE_TRIALS,
                Flags.save(FileKind.LEARNED_GAME),
                Flags.EXPLAIN),
            TransferCommands::transfer),
        new Command(
            "learn",
            "WORLD...",
            "Learn a world by experiment, or several problems of one domain in turn",
            "kb/games/wargame-source.kif --save wargame.learned",
            LearningOptions.with(
                Flags.save(FileKind.LEARNED_GAME), EXPORT, STRATEGY, Flags.EXPLAIN),
            TransferCommands::learn),
        ApplyCommand.COMMAND,
        new Command(
            "strategies",
            "DIR",
            "Generalise the strategies of the saved games in a folder",
            "learn kb/games/wargame-source.kif --save library/wargame.learned\nlibrary",
            List.of(Flags.JSON),
            TransferCommands::strategies));
  }

  private static int transfer(Invocation call) {
    int last = call.operands().size() - 1;
    Problem target = WorldOperands.problem(call, last);
    if (last == 0 && !call.has(LIBRARY)) {
      throw new InputException("give a source before the target, or --library DIR");
    }
    Session session = session(call, LearningOptions.settings(call, LearningOptions.SOURCE_TRIALS));
    List<Supplier<LearnedGame>> given =
        new ArrayList<>(
            IntStream.range(0, last).mapToObj(operand -> source(call, session, operand)).toList());
    call.path(LIBRARY)
        .ifPresent(
            folder ->
                retrieve(call, session, folder, target)
                    .forEach(saved -> given.add(() -> load(call, session, saved))));
    List<LearnedGame> sources = given.stream().map(Supplier::get).toList();
    call.err().println("Learning " + target.name() + " without and with transfer");
    Run run =
        call.has(Flags.SAVE)
            ? session.transferAndMaster(sources, target)
            : session.transfer(sources, target);
    audit(call, session);
    call.result(() -> Narration.of(run), () -> RunRecord.of(stem(target.name()), run));
    call.path(CASES).ifPresent(folder -> exportCases(run, folder, call.output()));
    call.save(() -> LearnedGameFile.write(run.with()));
    call.report(() -> TransferReports.of(run));
    return Command.DONE;
  }

  /** Reads a source now, so that a fault in any is told before work starts, and learns it later. */
  static Supplier<LearnedGame> source(Invocation call, Session session, int operand) {
    Optional<Text> saved = WorldOperands.savedGame(call, operand);
    if (saved.isPresent()) {
      return () -> load(call, session, saved.get());
    }
    Problem problem = WorldOperands.problem(call, operand);
    return () -> {
      call.err().println("Learning " + problem.name());
      return session.learn(List.of(problem));
    };
  }

  private static LearnedGame load(Invocation call, Session session, Text saved) {
    call.err().println("Loading " + saved.name());
    return session.source(saved);
  }

  private static int learn(Invocation call) {
    List<Problem> problems =
        IntStream.range(0, call.operands().size())
            .mapToObj(operand -> WorldOperands.problem(call, operand))
            .toList();
    if (call.path(EXPORT).filter(TransferCommands::isDomain).isPresent()
        && problems.get(problems.size() - 1) instanceof Problem.OpenGame) {
      throw new InputException(
          "a domain needs preconditions, which are learned only with --black-box");
    }
    Session session = session(call, LearningOptions.settings(call, LearningOptions.TRIALS));
    try {
      LearnedGame learned = session.learn(problems);
      audit(call, session);
      call.result(() -> Narration.of(learned), () -> RunRecord.Learned.of(learned));
      keep(call, learned);
      return Command.DONE;
    } catch (UnfinishedLearning failure) {
      keep(call, failure.learned());
      throw failure;
    }
  }

  private static void keep(Invocation call, LearnedGame learned) {
    call.save(() -> LearnedGameFile.write(learned));
    call.report(() -> TransferReports.of(learned));
    call.path(STRATEGY).ifPresent(file -> call.output().write(file, StrategyTheory.of(learned)));
    call.path(EXPORT)
        .ifPresent(
            file ->
                call.output()
                    .write(
                        file,
                        isDomain(file)
                            ? ModelDomain.of(
                                learned,
                                WorldOperands.declarations(call, call.operands().size() - 1))
                            : ModelProgram.of(learned)));
  }

  private static boolean isDomain(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".pddl");
  }

  /** Picks sources from a library, and says why. */
  private static List<Text> retrieve(
      Invocation call, Session session, Path folder, Problem target) {
    List<SourceLibrary.Choice> chosen =
        session.retrieve(SourceLibrary.read(folder, call::warn), target);
    call.commentary().println(Narration.of(chosen));
    return chosen.stream().map(SourceLibrary.Choice::saved).toList();
  }

  private static void exportCases(Run run, Path folder, Output output) {
    for (int i = 0; i < run.analogies().size(); i++) {
      Analogy analogy = run.analogies().get(i);
      output.write(
          folder.resolve(i == 0 ? "source.case" : "source-" + (i + 1) + ".case"),
          EXPORTED + Narration.asCase(analogy.base()));
      output.write(folder.resolve("target.case"), EXPORTED + Narration.asCase(analogy.target()));
    }
  }

  private static int strategies(Invocation call) {
    List<Repertoire> found = Repertoire.of(SourceLibrary.read(call.path(0), call::warn));
    call.result(
        () -> found.stream().map(Repertoire::text).collect(Collectors.joining("\n")),
        () -> Map.of("strategies", found));
    return Command.DONE;
  }

  private static int analyze(Invocation call) {
    Game game = Game.read(call.text(0));
    Session session = session(call, TransferSettings.of(call.seed()));
    List<String> findings = session.analyze(game).stream().map(Narration::of).toList();
    audit(call, session);
    call.result(() -> String.join("\n", findings), () -> Map.of("findings", findings));
    return Command.DONE;
  }

  static Session session(Invocation call, TransferSettings settings) {
    return new TransferPipeline(LearningOptions.setup(call)).open(settings);
  }

  /** Says which of the user's clauses were used. */
  static void audit(Invocation call, Session session) {
    call.reportUse(session.usedClauses());
    if (session.isHinted()) {
      call.warn(
          "this run is hinted: a theory names a symbol of a game"
              + (call.has(Flags.PAIR) || call.has(Flags.EXCLUDE) ? ", or an option does" : ""));
    }
  }

  private static String stem(String file) {
    return file.replaceFirst(".*[/\\\\]", "").replaceFirst("\\.[^.]*$", "");
  }
}
