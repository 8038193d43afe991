package kindred.generator;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.gdl.Game;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.generator.Board.Square;
import kindred.generator.Board.Way;
import kindred.io.Position;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Term;

/**
 * Plays a game the way that it was designed to be won: it fetches each remedy, uses it, and goes to
 * the goal. It knows the design and looks one move ahead, as no learner may.
 */
final class Walkthrough {
  private static final Term HERO = term("hero");

  private static final Term RAFT = term("has", term("raft"));

  private final Design design;
  private final Board board;
  private final Reasoner reasoner;
  private final Set<Square> shunned = new HashSet<>();

  Walkthrough(Design design, Board board) {
    this.design = design;
    this.board = board;
    List<Term> rules =
        Rulebook.write(design.writtenIn(design.convention().plain()), board, 12 * design.size());
    reasoner =
        Game.of(
                "walkthrough",
                rules.stream().map(r -> new Sentence(r, Position.of("walkthrough"))).toList())
            .reasoner();
    Stream.of("idol", "pit")
        .flatMap(sort -> board.named(sort).stream())
        .forEach(name -> shunned.add(board.things().get(name)));
  }

  /** Returns the moves, in the design's convention, that win by the remedies of some ideas. */
  Optional<List<Term>> winBy(List<Idea> ideas) {
    List<String> errands = new ArrayList<>();
    ideas.forEach(idea -> errands.addAll(idea.items));
    errands.addAll(design.family().prizes());
    List<Term> moves = new ArrayList<>();
    Set<List<Term>> visited = new HashSet<>();
    GameState state = reasoner.initialState();
    while (!reasoner.isTerminal(state)) {
      Optional<Term> move =
          visited.add(timeless(state)) ? choose(state, errands) : Optional.empty();
      if (move.isEmpty()) {
        return Optional.empty();
      }
      GameState next = after(state, move.get());
      moves.add(spelled(move.get(), next));
      state = next;
    }
    return reasoner.goal(state, HERO).orElse(0) == 100 ? Optional.of(moves) : Optional.empty();
  }

  private Optional<Term> choose(GameState state, List<String> errands) {
    Map<String, Square> places = places(state);
    Square here = Objects.requireNonNull(places.get("hero"));
    Square goal =
        errands.stream().map(places::get).filter(Objects::nonNull).findFirst().orElse(here);
    Map<Square, Integer> distances = board.distancesTo(goal, shunned);
    Optional<Way> way =
        Stream.of(Way.values())
            .filter(
                w ->
                    distances.getOrDefault(here.towards(w), Integer.MAX_VALUE)
                        < distances.getOrDefault(here, 0))
            .findFirst();
    Stream<Term> deeds =
        reasoner.legalMoves(state, HERO).stream()
            .filter(move -> isUseful(move, state, errands, way));
    return Stream.of(deeds, way.map(w -> term("walk", w.symbol())).stream(), waits())
        .flatMap(moves -> moves)
        .filter(move -> !after(state, move).facts().contains(term("health", Int.of(0))))
        .findFirst();
  }

  private Stream<Term> waits() {
    return design.family() == Family.WARGAME ? Stream.of(term("wait")) : Stream.of();
  }

  private boolean isUseful(Term move, GameState state, List<String> errands, Optional<Way> way) {
    return switch (move.name()) {
      case "take" -> errands.contains(move.arg(0).name());
      case "heal" -> true;
      case "build" -> !state.facts().contains(RAFT) && after(state, move).facts().contains(RAFT);
      case "use" ->
          way.filter(w -> w.symbol().equals(move.arg(1))).isPresent()
              && removesSomething(move, state);
      case "shoot", "throw" -> removesSomething(move, state);
      default -> false;
    };
  }

  private boolean removesSomething(Term move, GameState state) {
    return places(after(state, move)).size() < places(state).size();
  }

  private Term spelled(Term move, GameState next) {
    Convention style = design.convention();
    Square here = Objects.requireNonNull(places(next).get("hero"));
    return !move.is("walk", 1)
        ? move
        : switch (style.moves()) {
          case DIRECTIONS -> move;
          case ATOMS -> move.arg(0);
          case COORDINATES -> term("walk", style.column(here.x()), style.row(here.y()));
        };
  }

  private GameState after(GameState state, Term move) {
    return reasoner.next(state, List.of(move));
  }

  private static List<Term> timeless(GameState state) {
    return state.facts().stream().filter(fact -> !fact.is("clock", 1)).sorted().toList();
  }

  private static Map<String, Square> places(GameState state) {
    return state.facts().stream()
        .filter(fact -> fact.is("at", 3))
        .collect(
            Collectors.toMap(
                f -> f.arg(0).name(),
                f -> new Square(((Int) f.arg(1)).intValue(), ((Int) f.arg(2)).intValue())));
  }
}
