package kindred.transfer.report;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.learner.Trial;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.Phrasing;
import kindred.transfer.PreparedWorld;

/**
 * One trial as the report's script needs it, to step through on its board or as its facts change.
 *
 * @param passages the steps that can be taken on the map, each as x, y, x, y
 */
record Replay(String title, List<List<Integer>> passages, List<Frame> frames) {
  /** A thing on the board; its role is avatar, agent, fixture or portable. */
  record Piece(String name, String role, int x, int y) {}

  /**
   * A state, the move that led to it, and the tasks that the move served.
   *
   * @param facts the facts that no piece shows
   */
  record Frame(
      String move,
      boolean surprise,
      List<String> purpose,
      List<Piece> pieces,
      List<String> facts) {}

  /** Returns a replay of each trial that was played here, and not merely loaded. */
  static List<Replay> of(String label, LearnedGame learned, List<Trial> trials) {
    List<Replay> replays = new ArrayList<>();
    learned
        .learner()
        .map(
            learner -> new Board(learned.world(), learner.imagination().model().program().prolog()))
        .ifPresent(
            board -> {
              List<List<Integer>> passages = board.passages();
              for (Trial trial : trials) {
                replays.add(
                    new Replay(
                        label
                            + ", trial "
                            + (replays.size() + 1)
                            + " (score "
                            + trial.score()
                            + ")",
                        passages,
                        board.frames(trial)));
              }
            });
    return replays;
  }

  /** Splits states into pieces and other facts, as the learner's theories do. */
  private static final class Board {
    private final PreparedWorld world;
    private final Prolog prolog;
    private final Map<Term, Optional<Piece>> pieces = new HashMap<>();

    Board(PreparedWorld world, Prolog prolog) {
      this.world = world;
      this.prolog = prolog;
    }

    List<List<Integer>> passages() {
      return prolog.answers(term("mapStep", new Var("From"), new Var("To"))).stream()
          .map(
              step ->
                  step.args().stream()
                      .flatMap(cell -> cell.args().stream())
                      .map(Board::number)
                      .toList())
          .toList();
    }

    List<Frame> frames(Trial trial) {
      Stream<Frame> played =
          trial.turns().stream().map(turn -> frame(Phrasing.of(turn.move()), turn));
      return Stream.concat(
              Stream.of(
                  frame("", new Trial.Turn(Terms.NIL, List.of(), false, trial.start(), false))),
              played)
          .toList();
    }

    private Frame frame(String move, Trial.Turn turn) {
      Stream<Piece> landmarks =
          prolog.answers(term("landmark", new Var("Thing"), new Var("Cell"))).stream()
              .map(found -> piece(found.arg(0), found.arg(1)));
      return new Frame(
          move,
          turn.surprise(),
          turn.purpose().stream().map(Phrasing::withLetters).map(Phrasing::of).toList(),
          Stream.concat(landmarks, turn.state().stream().flatMap(fact -> pieceOf(fact).stream()))
              .toList(),
          turn.state().stream()
              .filter(fact -> pieceOf(fact).isEmpty())
              .map(Phrasing::of)
              .sorted()
              .toList());
    }

    private Optional<Piece> pieceOf(Term fact) {
      return pieces.computeIfAbsent(
          fact,
          unused ->
              prolog
                  .first(
                      term(
                          "position",
                          world.names().conceal(fact),
                          new Var("Thing"),
                          new Var("Cell")))
                  .map(found -> piece(found.arg(1), found.arg(2))));
    }

    private Piece piece(Term thing, Term cell) {
      String role =
          Stream.of("avatar", "agent", "fixture")
              .filter(each -> prolog.holds(term("known", term(each, thing))))
              .findFirst()
              .orElse("portable");
      return new Piece(world.show(thing), role, number(cell.arg(0)), number(cell.arg(1)));
    }

    private static int number(Term term) {
      return ((Int) term).intValue();
    }
  }
}
