package kindred.transfer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kindred.learner.Trial;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * One trial as the report's script needs it, to step through on its board.
 *
 * @param passages the steps that can be taken on the map, each as x, y, x, y
 */
record Replay(String title, List<List<Integer>> passages, List<Frame> frames) {
  /** A thing on the board; its role is avatar, agent, fixture or portable. */
  record Piece(String name, String role, int x, int y) {}

  /** A state, the move that led to it, and the tasks that the move served. */
  record Frame(String move, List<String> purpose, List<Piece> pieces, List<String> facts) {}

  /** Returns a replay of each trial that was played here, and not merely loaded. */
  static List<Replay> of(String label, LearnedGame learned, List<Trial> trials) {
    Board board = new Board(learned.findings());
    List<List<Integer>> passages = learned.passages().stream().map(Replay::coordinates).toList();
    List<Replay> replays = new ArrayList<>();
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      if (!trial.start().isEmpty()) {
        String title = label + ", trial " + (i + 1) + " (score " + trial.score() + ")";
        replays.add(new Replay(title, passages, board.frames(trial)));
      }
    }
    return replays;
  }

  private static List<Integer> coordinates(Term passage) {
    return passage.args().stream()
        .flatMap(cell -> cell.args().stream())
        .map(Replay::number)
        .toList();
  }

  private static int number(Term term) {
    return ((Int) term).value().intValue();
  }

  /** Splits states into pieces and other facts, by the findings of static analysis. */
  private record Board(Set<Term> findings, List<Term> layout) {
    Board(List<Term> findings) {
      this(
          Set.copyOf(findings),
          findings.stream().filter(f -> f.is("spatialLocationPred", 1)).toList());
    }

    List<Frame> frames(Trial trial) {
      Stream<Frame> played =
          trial.turns().stream().map(t -> frame(Phrasing.of(t.move()), t.purpose(), t.state()));
      return Stream.concat(Stream.of(frame("", List.of(), trial.start())), played).toList();
    }

    private Frame frame(String move, List<Term> purpose, List<Term> state) {
      return new Frame(
          move,
          purpose.stream().map(Phrasing::of).toList(),
          state.stream().filter(this::isPiece).map(this::piece).toList(),
          state.stream()
              .filter(fact -> !isPiece(fact) && !says("constantPred", fact.name()))
              .map(Phrasing::of)
              .sorted()
              .toList());
    }

    private boolean isPiece(Term fact) {
      return !layout.isEmpty()
          && fact.is(layout.get(0).arg(0).name(), 3)
          && part(fact, 2) instanceof Int
          && part(fact, 3) instanceof Int;
    }

    private Piece piece(Term fact) {
      String name = Phrasing.of(part(fact, 1));
      String role =
          Stream.of("avatar", "agent", "fixture")
              .filter(r -> says(r, name))
              .findFirst()
              .orElse("portable");
      return new Piece(name, role, number(part(fact, 2)), number(part(fact, 3)));
    }

    private Term part(Term fact, int slot) {
      return fact.arg(slot - 1);
    }

    private boolean says(String predicate, String symbol) {
      return findings.contains(Terms.term(predicate, Terms.term(symbol)));
    }
  }
}
