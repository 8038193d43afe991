package kindred.cli.opponent;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.experiment.Progress;
import kindred.experiment.Runner;
import kindred.io.FileKind;
import kindred.io.Text;
import kindred.opponent.Corpus;
import kindred.opponent.Observer;
import kindred.opponent.OpponentModel;
import kindred.opponent.battlecity.BattleCity;
import kindred.opponent.experiment.RecognitionEvaluation;
import kindred.prolog.Notation;
import kindred.report.Table;
import kindred.term.Term;
import org.apache.commons.cli.Option;

/** The {@code opponent} commands that learn from traces, evaluate that, and record traces. */
public final class OpponentCommands {
  static final Option PLAYER =
      Flags.valued("player", "NAME", "the player to watch (default: the first)");

  private static final Option GAME =
      Flags.valued("game", "FILE", "the GDL game, if the traces are match logs");
  private static final Option TRAIN =
      Flags.valued("train", "N", "traces of each strategy to learn from (default 4)");
  private static final Option SPLITS =
      Flags.valued("splits", "N", "seeded splits to average over (default 10)");
  private static final Option GAMES =
      Flags.valued(
          "games", "N", "games of each strategy to record (default " + BattleCity.GAMES + ")");

  private OpponentCommands() {}

  public static List<Command> all() {
    return List.of(
        new Command(
            "opponent learn",
            "DIR",
            "Learn a strategy from each subfolder of traces",
            "kb/traces/hands --save hands.model",
            List.of(
                Flags.save(FileKind.OPPONENT_MODEL),
                PLAYER,
                GAME,
                Flags.THEORY,
                Flags.EXPLAIN,
                Flags.SEED,
                Flags.THREADS,
                Flags.JSON),
            OpponentCommands::learn),
        OpponentQueries.IDENTIFY,
        OpponentQueries.PREDICT,
        new Command(
            "opponent evaluate",
            "[DIR]",
            "Print the paper's table, for a folder of traces or for Kindred's own BattleCity",
            "--report opponents.html",
            List.of(
                TRAIN,
                SPLITS,
                GAMES,
                PLAYER,
                GAME,
                Flags.THEORY,
                Flags.REPORT,
                Flags.SEED,
                Flags.THREADS,
                Flags.JSON),
            OpponentCommands::evaluate),
        new Command(
            "opponent show",
            "TRACE",
            "Show the attributes and actions that the theory finds in each step of a trace",
            "kb/traces/hands/copycat/1.csv",
            List.of(PLAYER, GAME, Flags.THEORY, Flags.JSON),
            OpponentCommands::show),
        new Command(
            "opponent record",
            "DIR",
            "Record scripted games of BattleCity as DIR/MAP/STRATEGY/NN.xml",
            "traces",
            List.of(GAMES, Flags.FORCE, Flags.THEORY, Flags.SEED, Flags.JSON),
            OpponentCommands::record));
  }

  private static Observer observer(Invocation call) {
    return new Observer(
        call.texts(Flags.THEORY), call.value(PLAYER), call.path(GAME).map(Text::readOrBundled));
  }

  private static Runner quiet(Invocation call) {
    return new Runner(call.threads(), Progress.silent());
  }

  private static int learn(Invocation call) {
    Corpus corpus = Corpus.read(call.path(0), observer(call), quiet(call));
    OpponentModel model = OpponentModel.learn(corpus, quiet(call));
    call.path(Flags.SAVE)
        .ifPresentOrElse(
            file -> call.output().write(file, model.write()),
            () -> call.warn("the model is not kept without --save FILE"));
    List<String> notes = corpus.limitsReached(Integer.MAX_VALUE);
    call.result(
        () ->
            describe(model, call.has(Flags.EXPLAIN))
                + notes.stream().map(note -> "\nNote: " + note).collect(Collectors.joining()),
        () -> new TreeMap<>(Map.of("strategies", model.rules(), "notes", notes)));
    return Command.DONE;
  }

  private static String describe(OpponentModel model, boolean inFull) {
    StringBuilder text = new StringBuilder();
    model
        .rules()
        .forEach(
            (name, rules) -> {
              text.append("%s: %d rules\n".formatted(name, rules.size()));
              rules.stream()
                  .limit(inFull ? rules.size() : 3)
                  .forEach(rule -> text.append("  ").append(rule).append('\n'));
            });
    return text + (inFull ? "" : "--explain shows all the rules.");
  }

  private static int evaluate(Invocation call) {
    int training = call.count(TRAIN, 4);
    int splits = (int) call.number(SPLITS, 10, 1, 10_000);
    Corpus corpus =
        call.operands().isEmpty()
            ? new BattleCity(call.texts(Flags.THEORY))
                .corpus(games(call), call.seed(), observer(call), quiet(call))
            : Corpus.read(call.path(0), observer(call), quiet(call));

    RecognitionEvaluation evaluation =
        new RecognitionEvaluation(corpus, training, splits, call.seed(), call.runner());
    call.result(evaluation::text, evaluation::summary);
    call.report(evaluation::page);
    return Command.DONE;
  }

  record Shown(List<String> actions, List<String> attributes) {}

  private static int show(Invocation call) {
    List<Shown> steps =
        observer(call).observe(call.path(0)).steps().stream()
            .map(step -> new Shown(written(step.actions()), written(step.conditions())))
            .toList();
    Table table = new Table("Step", "Actions", "Attributes");
    for (int i = 0; i < steps.size(); i++) {
      table.row(
          i + 1,
          String.join(", ", steps.get(i).actions),
          String.join(", ", steps.get(i).attributes));
    }
    call.result(table::text, () -> Map.of("steps", steps));
    return Command.DONE;
  }

  private static List<String> written(Set<Term> terms) {
    return terms.stream().map(Notation.STANDARD::print).toList();
  }

  private static int games(Invocation call) {
    return (int) call.number(GAMES, BattleCity.GAMES, 1, 10_000);
  }

  private static int record(Invocation call) {
    Path folder = call.path(0);
    List<Text> traces =
        new BattleCity(call.texts(Flags.THEORY))
            .record(games(call), call.seed()).values().stream().flatMap(List::stream).toList();
    call.output()
        .writeAll(
            traces.stream()
                .collect(Collectors.toMap(trace -> folder.resolve(trace.name()), Text::content)));
    call.result(
        () -> "Recorded %d games in %s.".formatted(traces.size(), folder),
        () ->
            Map.of(
                "traces",
                traces.stream().map(trace -> folder.resolve(trace.name()).toString()).toList()));
    return Command.DONE;
  }
}
