package kindred.go.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kindred.go.analogy.Analogues;
import kindred.go.analogy.CaseBase;
import kindred.go.cases.Feature;
import kindred.go.cases.PointCase;

/** The analogues of one position's finalists, which it writes into their cases as evidence. */
final class AnalogyFeatures {
  private final Lookup matching;
  private final int[] finalists;
  private final List<Analogues> analogues = new ArrayList<>();

  /** The score of each finalist, by its schemas and its analogues together. */
  final float[] scores;

  /** Retrieves the analogues of some rows of a matching. */
  AnalogyFeatures(CaseBase base, Lookup matching, int[] finalists) {
    this.matching = matching;
    this.finalists = finalists;
    scores = new float[finalists.length];
    for (int rank = 0; rank < finalists.length; rank++) {
      PointCase at = matching.cases.get(finalists[rank]);
      Analogues found = base.retrieve(at.structure());
      analogues.add(found);
      at.set(Feature.ANALOGY_SIMILARITY, MoveProbabilities.clamp(128 * found.similarity() - 65));
      at.set(Feature.ANALOGY_SUPPORT, MoveProbabilities.clamp(128 * found.support() - 60));
      at.set(Feature.ANALOGY_WEIGHT, MoveProbabilities.clamp(32 + 24 * found.weight()));
      scores[rank] = matching.scores[finalists[rank]] + found.weight();
    }
  }

  /** Corrects the analogues' weights, if the expert's move is a finalist. */
  void learn(int expertMove) {
    float[] chances = new float[scores.length];
    MoveProbabilities.fromScores(scores, chances, 0, scores.length);
    int expert = matching.rowOf(expertMove);
    if (Arrays.stream(finalists).anyMatch(row -> row == expert)) {
      for (int rank = 0; rank < finalists.length; rank++) {
        analogues.get(rank).correct((finalists[rank] == expert ? 1 : 0) - chances[rank]);
      }
    }
  }
}
