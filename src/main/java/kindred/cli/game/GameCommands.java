package kindred.cli.game;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kindred.cli.Command;
import kindred.cli.Destination;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.MatchLog;
import kindred.gdl.Reasoner;
import kindred.io.FileKind;
import kindred.io.InputException;
import kindred.io.Output;
import kindred.io.Text;
import kindred.term.Term;
import kindred.world.World;
import kindred.world.protocol.ProgramWorld;
import org.apache.commons.cli.Option;

/** The {@code game} commands, and the options that they share. */
public final class GameCommands {
  static final Option ENGINE =
      Flags.valued(
          "engine", "NAME", "fast (default), rules (no circuit) or prolog (the reference)");
  public static final Option SAVE =
      Destination.file("save", "FILE", "save the moves, for game replay", FileKind.MOVES);

  public static final Option DOMAIN =
      Flags.valued(
          "domain", "FILE", "the domain of a PDDL problem, if it is not found beside or above it");

  public static final Option ANSWER_TIME =
      Flags.valued(
          "answer-time",
          "SECONDS",
          "how long an exec: program may take over an answer (default "
              + ProgramWorld.PATIENCE.toSeconds()
              + ")");

  private GameCommands() {}

  public static List<Command> all() {
    return List.of(
        GameValidate.COMMAND,
        GameReplay.COMMAND,
        GameSolve.COMMAND,
        GamePlay.COMMAND,
        GameServe.COMMAND,
        GameBench.COMMAND);
  }

  /** Compares a file of moves with a new log, by what each scores for a role. */
  public static Output.Advantage scoresMore(Game game, Term role, String log) {
    return old -> {
      int before = score(game, role, Text.read(old));
      return Optional.of("the moves in this file score " + before)
          .filter(reason -> before > score(game, role, new Text("moves", log)));
    };
  }

  /** Returns a role's score when some moves end the game, and otherwise 0. */
  private static int score(Game game, Term role, Text log) {
    Reasoner reasoner = game.reasoner();
    try {
      List<GameState> states = MatchLog.replay(game, reasoner, log);
      GameState last = states.get(states.size() - 1);
      return reasoner.isTerminal(last) ? reasoner.goal(last, role).orElse(0) : 0;
    } catch (InputException ofAnotherGame) {
      return 0;
    }
  }

  static Engine engine(Invocation call) {
    return call.choice(ENGINE, Engine.FAST);
  }

  /** Starts the program of {@code exec:COMMAND}. */
  static World program(Invocation call, String command) {
    return ProgramWorld.start(command, Path.of(""), answerTime(call));
  }

  public static Duration answerTime(Invocation call) {
    double seconds = call.decimal(ANSWER_TIME, (double) ProgramWorld.PATIENCE.toSeconds());
    return Duration.ofMillis((long) (1000 * seconds));
  }
}
