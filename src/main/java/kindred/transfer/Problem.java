package kindred.transfer;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kindred.analysis.world.GdlWorld;
import kindred.gdl.Game;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlWorld;
import kindred.pddl.PlanningTask;
import kindred.world.World;
import kindred.world.protocol.ProgramWorld;

/** A world as a user names it, before it is prepared for learning. */
public sealed interface Problem {
  /** Returns the name that messages use. */
  String name();

  /** A GDL game with one role, whose rules may be read for qualitative facts. */
  record OpenGame(Game game) implements Problem {
    /** Refuses a game that has several roles. */
    public OpenGame {
      TransferPipeline.requireOnePlayer(game);
    }

    @Override
    public String name() {
      return game.name();
    }
  }

  /** A world that shows only what is played in it. Each learner gets an instance of its own. */
  record BlackBox(String name, Supplier<World> instances) implements Problem {
    /** Returns a GDL game as a black box. */
    public static BlackBox of(Game game) {
      return new BlackBox(
          TransferPipeline.requireOnePlayer(game).name(), () -> GdlWorld.blackBox(game));
    }
  }

  /**
   * A black box of which a saved game has kept the symbols. It can be a source, and cannot be
   * played.
   */
  record Remembered(String name, List<String> symbols) implements Problem {}

  /**
   * How worlds are opened.
   *
   * @param blackBox whether a GDL game is a black box too
   * @param domain the domain of every PDDL problem, in place of the one that would be found
   * @param patience how long a program may take to answer
   */
  record Opener(boolean blackBox, Optional<Text> domain, Duration patience) {
    /** The opener with every default. */
    public static final Opener DEFAULT = new Opener(false, Optional.empty(), ProgramWorld.PATIENCE);

    /** Returns the world of a GDL or PDDL text. */
    public Problem read(Text text) {
      if (PddlFiles.isPddl(text)) {
        PlanningTask task = PddlFiles.read(text, domain);
        return new BlackBox(text.name(), () -> new PddlWorld(task));
      }
      return of(Game.read(text));
    }

    /** Returns the world of a game. */
    public Problem of(Game game) {
      return blackBox ? BlackBox.of(game) : new OpenGame(game);
    }

    /** Returns the world of {@code exec:COMMAND}, which is started in a folder. */
    public Problem program(String command, Path folder) {
      return new BlackBox(command, () -> ProgramWorld.start(command, folder, patience));
    }
  }
}
