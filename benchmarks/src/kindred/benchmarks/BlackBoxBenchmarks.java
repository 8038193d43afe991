package kindred.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kindred.benchmarks.support.Clock;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.learner.Trial;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlState;
import kindred.pddl.PlanFile;
import kindred.pddl.PlanningTask;
import kindred.pddl.Simulator;
import kindred.report.Table;
import kindred.term.Sentence;
import kindred.transfer.LearnedGame;
import kindred.transfer.Problem;
import kindred.transfer.TransferPipeline;
import kindred.transfer.TransferSettings;
import kindred.transfer.report.ModelDomain;

/** The learner on planning domains, of which it sees no rule. */
final class BlackBoxBenchmarks {
  private BlackBoxBenchmarks() {}

  static List<Part> parts() {
    return List.of(new Part("learner/domains", BlackBoxBenchmarks::domains));
  }

  /**
   * Learns each small and medium problem in turn, and tries the exported domain on the large one.
   */
  private static void domains(Bench bench) throws IOException {
    Table table =
        new Table("domain", "medium won in trial", "moves", "large steps predicted %", "seconds");
    TransferPipeline pipeline = new TransferPipeline(List.of());
    for (Path folder : Bench.list(bench.data("pddl"))) {
      if (Files.exists(folder.resolve("large.plan"))) {
        long started = System.nanoTime();
        List<Problem> problems = List.of(read(folder, "small"), read(folder, "medium"));
        LearnedGame learned = pipeline.open(TransferSettings.of(1)).learn(problems);
        int win = learned.trials().stream().map(Trial::isWin).toList().indexOf(true) + 1;
        int moves =
            learned.trials().stream()
                .limit(win == 0 ? Long.MAX_VALUE : win)
                .mapToInt(trial -> trial.turns().size())
                .sum();
        table.row(
            folder.getFileName(),
            win == 0 ? "-" : win,
            moves,
            accuracy(learned, folder),
            Clock.secondsSince(started));
      }
    }
    System.out.print(table.text());
  }

  private static Problem read(Path folder, String size) {
    return Problem.Opener.DEFAULT.read(Text.read(folder.resolve(size + ".pddl")));
  }

  /**
   * Returns the percentage of a plan's steps whose legal moves and next state are right. After a
   * wrong state, none is.
   */
  static double accuracy(LearnedGame learned, Path folder) {
    Text large = Text.read(folder.resolve("large.pddl"));
    PlanningTask task = PddlFiles.read(large, Optional.empty());
    List<Sentence> plan = PlanFile.read(Text.read(folder.resolve("large.plan")));
    Simulator real = new Simulator(task);
    int right = 0;
    try {
      Simulator model =
          new Simulator(
              PddlFiles.read(
                  large,
                  Optional.of(
                      new Text(
                          "learned", ModelDomain.of(learned, Optional.of(task.declarations()))))));
      PddlState state = real.initialState();
      PddlState predicted = model.initialState();
      for (Sentence step : plan) {
        boolean isLegalRight =
            Set.copyOf(real.legalMoves(state)).equals(Set.copyOf(model.legalMoves(predicted)));
        state = real.next(state, step.term());
        predicted = model.next(predicted, step.term());
        if (!Set.copyOf(real.facts(state)).equals(Set.copyOf(model.facts(predicted)))) {
          break;
        }
        right += isLegalRight ? 1 : 0;
      }
    } catch (InputException | IllegalArgumentException refused) {
      System.err.println(folder.getFileName() + ": " + refused.getMessage());
    }
    return 100.0 * right / plan.size();
  }
}
