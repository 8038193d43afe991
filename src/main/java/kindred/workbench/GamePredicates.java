package kindred.workbench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.kb.KnowledgeBase;
import kindred.kb.Source;
import kindred.prolog.Expect;
import kindred.prolog.Library;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;

/** The predicates that step a game. A game is named by its file, and a state is a list of facts. */
final class GamePredicates implements Library {
  private record Table(Game game, Reasoner reasoner) {}

  private final Supplier<KnowledgeBase> kb;
  private final Map<Text, Table> tables = new HashMap<>();
  private final Map<Term, Text> texts = new HashMap<>();

  GamePredicates(Supplier<KnowledgeBase> kb) {
    this.kb = kb;
  }

  @Override
  public void define(Definitions define) {
    define.values("game_role", 2, (goal, p) -> game(goal.arg(0)).roles().stream());
    define.function("initial_state", 2, (goal, p) -> facts(reasoner(goal).initialState()));
    define.relation("legal_move", 4, (goal, p) -> legalMoves(goal));
    define.values("next_state", 4, (goal, p) -> next(goal));
    define.test("terminal_state", 2, (goal, p) -> reasoner(goal).isTerminal(state(goal)));
    define.relation("game_score", 4, (goal, p) -> scores(goal));
    define.values(
        "game_holds",
        3,
        (goal, p) -> reasoner(goal).instances(state(goal), Expect.callable(goal.arg(2))).stream());
  }

  /** Makes the next goal read its game's file again. */
  void forgetFiles() {
    texts.clear();
  }

  /** Returns the text of a loaded file, given its microtheory, or else of the file with a name. */
  Text text(Term name) {
    return kb.get().sources().stream()
        .filter(source -> source.microtheory().equals(name))
        .map(Source::text)
        .findFirst()
        .orElseGet(
            () -> texts.computeIfAbsent(name, file -> Text.readOrBundled(Expect.path(file))));
  }

  Game game(Term name) {
    return table(name).game;
  }

  private Table table(Term name) {
    return tables.computeIfAbsent(
        text(name),
        text -> {
          Game game = Game.read(text);
          return new Table(game, game.reasoner());
        });
  }

  private Reasoner reasoner(Term goal) {
    return table(goal.arg(0)).reasoner;
  }

  private GameState state(Term goal) {
    return reasoner(goal).state(Expect.list(Expect.ground(goal.arg(1))));
  }

  private static Term facts(GameState state) {
    return Terms.list(state.facts().stream().sorted().toList());
  }

  private Stream<Term> legalMoves(Term goal) {
    GameState state = state(goal);
    return forEachRole(goal, role -> reasoner(goal).legalMoves(state, role).stream());
  }

  private Stream<Term> scores(Term goal) {
    GameState state = state(goal);
    return forEachRole(goal, role -> reasoner(goal).goal(state, role).stream().mapToObj(Int::of));
  }

  private Stream<Term> forEachRole(Term goal, Function<Term, Stream<? extends Term>> values) {
    return game(goal.arg(0)).roles().stream()
        .<Term>flatMap(
            role ->
                values
                    .apply(role)
                    .map(value -> Struct.of(goal.name(), goal.arg(0), goal.arg(1), role, value)))
        .toList()
        .stream();
  }

  /** Returns the state after one move by each role, unless one is illegal or the game is over. */
  private Stream<Term> next(Term goal) {
    List<Term> roles = game(goal.arg(0)).roles();
    List<Term> moves = Terms.items(Expect.ground(goal.arg(2))).orElse(List.of(goal.arg(2)));
    if (moves.size() != roles.size()) {
      throw new InputException(
          "next_state/4 needs a list of one move for each of the roles " + roles);
    }
    Reasoner reasoner = reasoner(goal);
    GameState state = state(goal);
    boolean legal =
        IntStream.range(0, moves.size())
            .allMatch(i -> reasoner.legalMoves(state, roles.get(i)).contains(moves.get(i)));
    return legal && !reasoner.isTerminal(state)
        ? Stream.of(facts(reasoner.next(state, moves)))
        : Stream.of();
  }
}
