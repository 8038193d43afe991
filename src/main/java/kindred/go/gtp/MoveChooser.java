package kindred.go.gtp;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import kindred.go.advice.MoveAdvisor;
import kindred.go.advice.Suggestion;
import kindred.go.board.Board;
import kindred.go.board.Colour;
import kindred.go.board.Ownership;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.board.Step;
import kindred.go.memory.GoTheory;
import kindred.go.memory.TheoryQueries;

/** Chooses moves from an advisor's suggestions, and knows when to pass. */
public final class MoveChooser {
  private static final int PLAYOUTS = 64;
  private static final int SCORING_PLAYOUTS = 400;

  /** A suggestion with this chance is played even where the playouts see no need for it. */
  private static final double CONVINCING = 0.4;

  private final MoveAdvisor advisor;
  private final TheoryQueries queries;
  private final long seed;

  /** Makes a player. The seed draws its playouts, so that a position always gets the same move. */
  public MoveChooser(MoveAdvisor advisor, GoTheory theory, long seed) {
    this.advisor = advisor;
    this.queries = theory.queries();
    this.seed = seed;
  }

  List<Suggestion> suggest(Situation situation, int most) {
    return advisor.suggest(situation, most);
  }

  /** Returns the best suggestion that repeats no position and is better than a pass; or a pass. */
  int choose(Situation situation) {
    Set<Integer> pointless = mayBeOver(situation) ? pointless(situation) : Set.of();
    Set<Long> earlier = positions(situation);
    int[] allowed =
        Arrays.stream(advisor.rank(situation))
            .filter(p -> !repeats(situation, p, earlier))
            .toArray();
    int worthwhile =
        Arrays.stream(allowed).filter(p -> !pointless.contains(p)).findFirst().orElse(Points.PASS);
    return worthwhile != Points.PASS && worthwhile != allowed[0] && isUrgent(situation, allowed[0])
        ? allowed[0]
        : worthwhile;
  }

  Ownership ownership(Situation situation) {
    return new Ownership(situation, SCORING_PLAYOUTS, new SplittableRandom(seed));
  }

  private static boolean mayBeOver(Situation situation) {
    int points = situation.size() * situation.size();
    return opponentPassed(situation) || situation.board().count(Colour.EMPTY) < 2 * points / 3;
  }

  private static boolean opponentPassed(Situation situation) {
    return !situation.moves().isEmpty() && situation.recent(1) == Points.PASS;
  }

  private Set<Integer> pointless(Situation situation) {
    Ownership ownership = new Ownership(situation, PLAYOUTS, new SplittableRandom(seed));
    return queries.pointless(situation, ownership::settledOwner);
  }

  private boolean isUrgent(Situation situation, int point) {
    Suggestion best = advisor.suggest(situation, 1).get(0);
    return !opponentPassed(situation)
        && best.point() == point
        && best.score() > CONVINCING
        && best.score() <= 1;
  }

  private static Set<Long> positions(Situation situation) {
    Set<Long> positions = new HashSet<>();
    Situation replay = new Situation(situation.size());
    for (Step step : situation.steps()) {
      replay.apply(step);
      positions.add(replay.board().fingerprint());
    }
    return positions;
  }

  private static boolean repeats(Situation situation, int point, Set<Long> earlier) {
    Board board = situation.board();
    board.play(situation.player(), point);
    boolean repeats = earlier.contains(board.fingerprint());
    board.undo();
    return repeats;
  }
}
