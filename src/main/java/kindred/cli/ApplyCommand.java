package kindred.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.cli.game.GameCommands;
import kindred.cli.game.PddlCommands;
import kindred.gdl.Game;
import kindred.gdl.MatchLog;
import kindred.learner.Trial;
import kindred.pddl.Declarations;
import kindred.pddl.PddlFiles;
import kindred.pddl.PlanFile;
import kindred.report.Numbers;
import kindred.transfer.Application;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.transfer.report.Narration;
import kindred.transfer.report.RunRecord;
import kindred.transfer.report.TransferReports;
import kindred.world.protocol.ProgramWorld;
import org.apache.commons.cli.Option;

/** The command {@code apply}. */
final class ApplyCommand {
  private static final Option TIME_LIMIT =
      Flags.valued(
          "time-limit",
          "SECONDS",
          "stop playing the target after this long, and keep the best so far");

  static final Command COMMAND =
      new Command(
          "apply",
          "SOURCE... TARGET",
          "Play the target with what the sources teach, and no run without them",
          "kb/games/escape-source.kif kb/games/escape-target.kif --save escape.moves",
          LearningOptions.with(
              TIME_LIMIT,
              Flags.PAIR,
              Flags.EXCLUDE,
              LearningOptions.SOURCE_TRIALS,
              GameCommands.SAVE,
              Flags.EXPLAIN),
          ApplyCommand::run);

  private ApplyCommand() {}

  private static int run(Invocation call) {
    int last = call.operands().size() - 1;
    Problem target = WorldOperands.problem(call, last);
    TransferPipeline.Session session =
        TransferCommands.session(
            call, LearningOptions.settings(call, LearningOptions.SOURCE_TRIALS));
    double seconds = call.decimal(TIME_LIMIT, Double.POSITIVE_INFINITY);
    List<LearnedGame> sources = sources(call, session, last);
    Application applied;
    try (PlayMonitor monitor = new PlayMonitor(call.err(), target.name(), seconds)) {
      applied = session.apply(sources, target, monitor);
    }
    TransferCommands.audit(call, session);
    call.result(() -> Narration.of(applied), () -> RunRecord.Applied.of(applied));
    save(call, target, applied.best());
    call.report(() -> TransferReports.of(applied.target()));
    return applied.best().isWin() ? Command.DONE : Command.NEGATIVE;
  }

  /** The PDDL problems of one domain are learned in turn as one source. */
  private static List<LearnedGame> sources(
      Invocation call, TransferPipeline.Session session, int count) {
    Map<Object, List<Integer>> groups =
        IntStream.range(0, count)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    operand ->
                        WorldOperands.declarations(call, operand)
                            .<Object>map(Declarations::name)
                            .orElse(operand),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Supplier<LearnedGame>> sources = new ArrayList<>();
    for (List<Integer> group : groups.values()) {
      List<Problem> problems =
          group.size() == 1
              ? List.of()
              : group.stream().map(operand -> WorldOperands.problem(call, operand)).toList();
      sources.add(
          problems.isEmpty()
              ? TransferCommands.source(call, session, group.get(0))
              : () -> {
                call.err()
                    .println(
                        "Learning " + Numbers.counted(problems.size(), "problem") + " in turn");
                return session.learn(problems);
              });
    }
    return sources.stream().map(Supplier::get).toList();
  }

  private static void save(Invocation call, Problem target, Trial best) {
    int last = call.operands().size() - 1;
    if (ProgramWorld.isCommand(target.name())) {
      call.save(() -> PlanFile.write(best.moves()));
    } else if (PddlFiles.isPddl(call.text(last))) {
      call.save(
          () -> PlanFile.write(best.moves()),
          new PddlCommands(call, call.text(last)).scoresMoreThan(best.score()));
    } else {
      Game game = Game.read(call.text(last));
      String log = MatchLog.write(game.roles(), best.moves().stream().map(List::of).toList());
      call.save(() -> log, GameCommands.scoresMore(game, game.roles().get(0), log));
    }
  }
}
