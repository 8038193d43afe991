package kindred.learner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.term.Term;

/**
 * How many moves a search may imagine. Searches that succeed are nearly always short, so each
 * failure in a row halves what the same search gets next time. So does each great sum spent in all,
 * which bounds the time that any game can take.
 */
final class Budgets {
  private static final int FOR_ONE_OBJECTIVE = 6_000;
  private static final int FOR_A_WIN = 30_000;
  private static final int MOST_HALVINGS = 3;
  private static final int GREAT_SUM = 400_000;
  private static final int LEAST = 300;

  /** The budgets are for a board of this many cells, and grow in step with a larger one. */
  private static final double USUAL_CELLS = 150;

  private static final double LARGEST_SCALE = 6;

  private final Terrain terrain;
  private final Map<List<Term>, Integer> failures = new HashMap<>();
  private long spent;

  Budgets(Terrain terrain) {
    this.terrain = terrain;
  }

  int of(List<Term> objectives, boolean isFar) {
    double scale = Math.min(LARGEST_SCALE, Math.max(1, terrain.size() / USUAL_CELLS));
    long halvings =
        Math.min(failures.getOrDefault(objectives, 0), MOST_HALVINGS) + spent / GREAT_SUM;
    return (int)
        (scale
            * Math.max(
                LEAST, (isFar ? FOR_A_WIN : FOR_ONE_OBJECTIVE) / Math.pow(2, (double) halvings)));
  }

  /** Notes how a search ended, and how many moves it imagined. */
  void record(List<Term> objectives, boolean succeeded, int imagined) {
    failures.put(objectives, succeeded ? 0 : failures.getOrDefault(objectives, 0) + 1);
    spent += imagined;
  }

  /** Forgives the failures of the search for a win, as at the start of a trial. */
  void renew() {
    failures.remove(List.of(Objectives.WIN));
  }
}
