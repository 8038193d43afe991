package kindred.cli.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kindred.term.SExpressions.gdl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import kindred.cli.Choices;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.gdl.Engine;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.MatchLog;
import kindred.gdl.Reasoner;
import kindred.gdl.play.BoardDrawing;
import kindred.gdl.play.Player;
import kindred.gdl.play.Playouts;
import kindred.io.InputException;
import kindred.io.Lines;
import kindred.io.Output;
import kindred.io.Position;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.report.Numbers;
import kindred.term.Term;
import org.apache.commons.cli.Option;

/** The command {@code game play}. */
final class GamePlay {
  private static final int DEFAULT_EFFORT = 20_000;
  private static final Option AS =
      Flags.valued("as", "ROLE", "a role that you play; repeatable (default: the first)");
  private static final Option WATCH = Flags.flag("watch", "leave every role to the computer");
  private static final Option AGAINST =
      Flags.valued("against", "PLAYER", "who plays the other roles: uct (default) or random");
  private static final Option EFFORT =
      Flags.valued(
          "effort", "N", "steps that uct simulates a move (default " + DEFAULT_EFFORT + ")");

  static final Command COMMAND =
      new Command(
          "game play",
          "GAME",
          "Play a game at the terminal",
          "kb/games/escape-source.kif --save match.txt",
          List.of(
              AS,
              WATCH,
              AGAINST,
              EFFORT,
              GameCommands.DOMAIN,
              GameCommands.SAVE,
              GameCommands.ENGINE,
              Flags.SEED),
          GamePlay::play);

  private enum Opponent {
    UCT,
    RANDOM
  }

  private final Invocation call;
  private final Game game;
  private final Reasoner reasoner;
  private final Set<String> humans = new HashSet<>();
  private final Player computer;
  private final GamePrompt prompt;
  private final List<List<Term>> history = new ArrayList<>();
  private Optional<Path> logFile;

  private static int play(Invocation call) {
    Text rules = call.text(0);
    return PddlFiles.isPddl(rules)
        ? new PddlCommands(call, rules).play(call.has(WATCH))
        : new GamePlay(call, rules).run();
  }

  private GamePlay(Invocation call, Text rules) {
    this.call = call;
    logFile = call.path(GameCommands.SAVE);
    Engine engine = GameCommands.engine(call);
    boolean searching = call.choice(AGAINST, Opponent.UCT) == Opponent.UCT;
    int effort = call.count(EFFORT, DEFAULT_EFFORT);
    SplittableRandom random = new SplittableRandom(call.seed());
    game = Game.read(rules);
    reasoner = game.reasoner(engine);
    List<String> roles = GameText.written(game.roles());
    call.values(AS).forEach(role -> humans.add(Choices.of(roles, AS, role)));
    if (call.has(WATCH) && call.has(AS)) {
      throw new InputException("--watch and --as cannot be used together");
    } else if (!call.has(WATCH) && !call.has(AS)) {
      humans.add(roles.get(0));
    }
    computer =
        searching && humans.size() < roles.size()
            ? Player.uct(game, engine, effort, random)
            : Player.random(random);
    prompt = new GamePrompt(new Lines(call.in()), call.out());
  }

  private int run() {
    BoardDrawing board = BoardDrawing.of(game);
    GameState state = reasoner.initialState();
    call.out().println(board.draw(state));
    while (!reasoner.isTerminal(state)) {
      Optional<List<Term>> jointMove = jointMove(state);
      if (jointMove.isEmpty()) {
        String cause =
            history.size() < Playouts.LONGEST_MATCH ? "." : ", the limit; the game is not over.";
        call.out().println("Stopped after " + Numbers.counted(history.size(), "move") + cause);
        return Command.DONE;
      }
      record(jointMove.get());
      state = reasoner.next(state, jointMove.get());
      call.out().println(board.draw(state));
    }
    call.out().println("\nGame over. " + scores(state));
    return Command.DONE;
  }

  /** Returns a move for each role, or nothing if the user gives up or the match never ends. */
  private Optional<List<Term>> jointMove(GameState state) {
    List<Term> moves = new ArrayList<>();
    for (Term role : game.roles()) {
      List<Term> legal = reasoner.legalMoves(state, role).stream().sorted().toList();
      if (legal.isEmpty()) {
        throw new InputException(
            Position.of(game.name()), gdl(role) + " has no legal move, but the game is not over");
      }
      Optional<Term> move =
          history.size() < Playouts.LONGEST_MATCH ? move(state, role, legal) : Optional.empty();
      if (move.isEmpty()) {
        return Optional.empty();
      }
      moves.add(move.get());
    }
    return Optional.of(moves);
  }

  /** Chooses a role's move. The user is not asked to wait for another role's turn. */
  private Optional<Term> move(GameState state, Term role, List<Term> legal) {
    boolean waiting = legal.size() == 1 && game.roles().size() > 1;
    return humans.contains(gdl(role)) && !waiting
        ? prompt.ask(role, legal)
        : Optional.of(computer.choose(state, role, legal));
  }

  /** Announces a joint move and saves the match so far, so that an interruption loses nothing. */
  private void record(List<Term> jointMove) {
    history.add(jointMove);
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < jointMove.size(); i++) {
      parts.add(gdl(game.roles().get(i)) + " " + gdl(jointMove.get(i)));
    }
    call.out().println("\nMove " + history.size() + ": " + String.join(", ", parts));
    String log = MatchLog.write(game.roles(), history);
    Output.Advantage advantage =
        history.size() == 1
            ? GameCommands.scoresMore(game, game.roles().get(0), log)
            : Output.Advantage.NONE;
    logFile = logFile.map(file -> call.output().write(file, log.getBytes(UTF_8), advantage));
  }

  private String scores(GameState end) {
    List<String> parts = new ArrayList<>();
    for (Term role : game.roles()) {
      Integer score = GameText.nullable(reasoner.goal(end, role));
      parts.add(gdl(role) + " " + Objects.toString(score, "none"));
    }
    return "Scores: " + String.join(", ", parts);
  }
}
