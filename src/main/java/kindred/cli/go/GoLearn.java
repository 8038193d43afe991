package kindred.cli.go;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import kindred.cli.Choices;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.experiment.Progress;
import kindred.go.GoLibrary;
import kindred.go.memory.SchemaLibrary;
import kindred.go.memory.Trainer;
import kindred.go.paper.PaperLibrary;
import kindred.go.sgf.GameRecord;
import kindred.io.FileKind;
import kindred.io.InputException;
import kindred.report.Numbers;
import org.apache.commons.cli.Option;

/** The command {@code go learn}. */
final class GoLearn {
  private static final int MOST_CREDIT = 1000;
  private static final Option SCHEMAS =
      Flags.valued("schemas", "N", "keep only the N most useful schemas and exemplars");
  private static final Option WITHOUT =
      Flags.valued("without", "NAME", "'analogy' learns from patterns alone, as a control");
  private static final Option CREDIT =
      Flags.valued("credit", "TEXT", "say whom the games are owed to");

  static final Command COMMAND =
      new Command(
          "go learn",
          "SGF...",
          "Build a library of schemas from files, folders or zips of games",
          "kb/go/example.sgf --save mine.golib",
          List.of(
              Flags.save(FileKind.GO_LIBRARY),
              SCHEMAS,
              WITHOUT,
              CREDIT,
              Flags.PRESET,
              Flags.THEORY,
              Flags.SEED,
              Flags.THREADS,
              Flags.JSON),
          GoLearn::run);

  record Result(
      int games, int schemas, int exemplars, String library, double seconds, List<String> notes) {}

  private GoLearn() {}

  private static int run(Invocation call) {
    Path file =
        call.path(Flags.SAVE)
            .orElseThrow(() -> new InputException("say where to keep the library: --save FILE"));
    if (file.toString().matches("(?is).*\\.(sgf|mgt|zip)")) {
      throw new InputException(file + ": --save needs the name of a library, such as mine.golib");
    }
    long started = System.nanoTime();
    Learned learned = learn(call);
    GoLibrary library = learned.library;
    if (library.schemas() + library.exemplars() == 0) {
      throw new InputException("these games have too few moves to learn from");
    }
    Path saved = library.save(file, call.output());
    double seconds = Duration.ofNanos(System.nanoTime() - started).toMillis() / 1000.0;
    Result result =
        new Result(
            library.sources().size(),
            library.schemas(),
            library.exemplars(),
            saved.toString(),
            seconds,
            learned.notes);
    call.result(() -> text(result), () -> result);
    return Command.DONE;
  }

  private record Learned(GoLibrary library, List<String> notes) {}

  private static Learned learn(Invocation call) {
    String credit = call.value(CREDIT).orElse("");
    if (credit.length() > MOST_CREDIT) {
      throw new InputException("--credit takes at most 1,000 characters");
    }
    if (call.isPaper()) {
      List<GameRecord> games = GoCommands.games(call);
      return new Learned(
          new GoLibrary.Paper(PaperLibrary.learn(games, call.seed()), credit),
          PaperLibrary.samples(games));
    }
    boolean usesAnalogy =
        call.value(WITHOUT).map(name -> Choices.of(List.of("analogy"), WITHOUT, name)).isEmpty();
    Trainer.Settings settings =
        new Trainer.Settings(GoCommands.theory(call), call.seed(), call.threads(), usesAnalogy);

    int most = call.count(SCHEMAS, Integer.MAX_VALUE);
    List<GameRecord> games = GoCommands.games(call);
    SchemaLibrary all = Trainer.learn(games, settings, Progress.to(call.err()));
    return new Learned(
        new GoLibrary.Full(all.pruned(most), credit), Trainer.samples(games, usesAnalogy));
  }

  private static String text(Result result) {
    return "Learned %,d schemas and %,d exemplars from %s in %.1f s, and saved them in %s."
            .formatted(
                result.schemas,
                result.exemplars,
                Numbers.counted(result.games, "game"),
                result.seconds,
                result.library)
        + result.notes.stream().map(note -> "\n" + note).collect(Collectors.joining());
  }
}
