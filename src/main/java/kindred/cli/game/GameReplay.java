package kindred.cli.game;

import static kindred.cli.game.GameText.sorted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kindred.cli.Command;
import kindred.cli.Flags;
import kindred.cli.Invocation;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.MatchLog;
import kindred.gdl.Reasoner;
import kindred.io.Text;
import kindred.pddl.PddlFiles;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The command {@code game replay}. */
final class GameReplay {
  static final Command COMMAND =
      new Command(
          "game replay",
          "GAME MOVES",
          "Apply a file of moves, one joint move a line, or a PDDL plan, and show each state",
          "game solve kb/games/jugs.kif --save moves.txt\nkb/games/jugs.kif moves.txt",
          List.of(GameCommands.DOMAIN, GameCommands.ENGINE, Flags.JSON),
          GameReplay::run);

  record Snapshot(
      List<String> facts,
      List<List<String>> legal,
      boolean terminal,
      List<@Nullable Integer> goals) {}

  private GameReplay() {}

  private static int run(Invocation call) {
    Text rules = call.text(0);
    if (PddlFiles.isPddl(rules)) {
      return new PddlCommands(call, rules).replay();
    }
    Game game = Game.read(rules);
    Reasoner reasoner = game.reasoner(GameCommands.engine(call));
    List<Snapshot> states =
        MatchLog.replay(game, reasoner, call.text(1)).stream()
            .map(state -> snapshot(game, reasoner, state))
            .toList();
    call.result(() -> text(GameText.written(game.roles()), states), () -> Map.of("states", states));
    return Command.DONE;
  }

  private static Snapshot snapshot(Game game, Reasoner reasoner, GameState state) {
    List<List<String>> legal = new ArrayList<>();
    List<@Nullable Integer> goals = new ArrayList<>();
    for (Term role : game.roles()) {
      legal.add(sorted(reasoner.legalMoves(state, role)));
      goals.add(GameText.nullable(reasoner.goal(state, role)));
    }
    return new Snapshot(sorted(state.facts()), legal, reasoner.isTerminal(state), goals);
  }

  static String text(List<String> roles, List<Snapshot> states) {
    List<String> lines = new ArrayList<>();
    for (int step = 0; step < states.size(); step++) {
      Snapshot state = states.get(step);
      lines.add("State " + step + (state.terminal ? " (terminal)" : ""));
      if (step == 0) {
        lines.add(row("true", state.facts));
      } else {
        lines.add(row("now true", without(state.facts, states.get(step - 1).facts)));
        lines.add(row("now false", without(states.get(step - 1).facts, state.facts)));
      }
      for (int i = 0; i < roles.size(); i++) {
        lines.add(
            state.terminal
                ? "  " + roles.get(i) + " scores: " + Objects.toString(state.goals.get(i), "none")
                : row(roles.get(i) + " may play", state.legal.get(i)));
      }
    }
    return String.join("\n", lines);
  }

  private static List<String> without(List<String> facts, List<String> others) {
    Set<String> unwanted = new HashSet<>(others);
    return facts.stream().filter(fact -> !unwanted.contains(fact)).toList();
  }

  private static String row(String label, List<String> terms) {
    return "  " + label + ": " + (terms.isEmpty() ? "nothing" : String.join(" ", terms));
  }
}
