package kindred.benchmarks.worlds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import kindred.benchmarks.Bench;
import kindred.benchmarks.support.Launch;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlTwin;
import kindred.pddl.PddlWorld;
import kindred.pddl.PlanFile;
import kindred.pddl.PlanningTask;
import kindred.term.Sentence;
import kindred.world.Percept;
import kindred.world.Scrambling;
import kindred.world.World;

/** Has Kindred or Fast Downward solve a PDDL problem, and replays the plan in the true domain. */
final class Planning {
  static final int SECONDS = 60;

  /**
   * One try at a problem.
   *
   * @param length that of its plan, if it wrote one in time and that reaches the goal
   */
  record Attempt(Launch.Result run, OptionalInt length) {
    boolean isWon() {
      return length.isPresent();
    }

    /** Returns the length as a cell of a table. */
    Object moves() {
      return isWon() ? length.getAsInt() : "-";
    }

    /** Returns the percentage of Kindred's moves that methods called for, likewise. */
    Object shareByMethods() {
      return isWon()
          ? 100 * run.json().path("movesByMethod").asInt() / Math.max(1, length.getAsInt())
          : "-";
    }
  }

  private Planning() {}

  static PlanningTask task(Path problem) {
    return PddlFiles.read(Text.read(problem), Optional.empty());
  }

  /** Writes a problem and its domain in other words and orders, and returns the problem. */
  static Path scrambled(Bench bench, Path problem, long seed) {
    List<String> texts = PddlTwin.of(task(problem), new Scrambling(new Random(seed)));
    bench.write("twin-domain.pddl", texts.get(0));
    return bench.write("twin.pddl", texts.get(1));
  }

  /** Runs {@code apply} with a saved game. */
  static Attempt apply(Bench bench, Path learned, Path problem) throws IOException {
    Path plan = freshPlan(bench);
    return judged(
        bench.kindredWithin(SECONDS, "apply", learned, problem, "--save", plan, "--json"),
        plan,
        problem);
  }

  /** Runs LAMA's first search with some domain, which need not be the true one. */
  static Attempt lama(Bench bench, String downward, Path domain, Path problem) throws IOException {
    Path plan = freshPlan(bench);
    Launch launch =
        bench.launch(
            downward,
            "--alias",
            "lama-first",
            "--plan-file",
            plan,
            "--sas-file",
            bench.file("task.sas"),
            domain,
            problem);
    return judged(launch.within(SECONDS, Bench.MEGABYTES).run(), plan, problem);
  }

  private static Path freshPlan(Bench bench) throws IOException {
    Files.deleteIfExists(bench.file("last.plan"));
    return bench.file("last.plan");
  }

  private static Attempt judged(Launch.Result run, Path plan, Path problem) {
    return new Attempt(
        run,
        run.isFinished() && Files.exists(plan) ? replayed(plan, problem) : OptionalInt.empty());
  }

  private static OptionalInt replayed(Path plan, Path problem) {
    List<Sentence> moves = PlanFile.read(Text.read(plan));
    World world = new PddlWorld(task(problem));
    Percept state = world.reset(0);
    for (Sentence move : moves) {
      if (!state.legal().contains(move.term())) {
        return OptionalInt.empty();
      }
      state = world.step(move.term());
    }
    return state.score() == world.description().winningScore()
        ? OptionalInt.of(moves.size())
        : OptionalInt.empty();
  }
}
