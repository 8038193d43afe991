package kindred.learner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.term.Term;

/**
 * How many situations a search may expand. Searches that succeed are nearly always short, so each
 * failure in a row halves what the same search gets next time.
 */
final class Budgets {
  private static final int FOR_ONE_OBJECTIVE = 1_000;
  private static final int FOR_A_WIN = 5_000;
  private static final int MOST_HALVINGS = 3;

  /** The budgets are for a board of this many cells, and grow in step with a larger one. */
  private static final double USUAL_CELLS = 150;

  private final Terrain terrain;
  private final Map<List<Term>, Integer> failures = new HashMap<>();

  Budgets(Terrain terrain) {
    this.terrain = terrain;
  }

  int of(List<Term> objectives, boolean isFar) {
    int full =
        (int) ((isFar ? FOR_A_WIN : FOR_ONE_OBJECTIVE) * Math.max(1, terrain.size() / USUAL_CELLS));
    return full >> Math.min(failures.getOrDefault(objectives, 0), MOST_HALVINGS);
  }

  void record(List<Term> objectives, boolean succeeded) {
    failures.put(objectives, succeeded ? 0 : failures.getOrDefault(objectives, 0) + 1);
  }

  /** Gives the search for a win its full budget again, as at the start of a trial. */
  void renew() {
    failures.remove(List.of(Objectives.WIN));
  }
}
