package kindred.go.memory;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.board.Points;
import kindred.go.board.Situation;
import kindred.go.cases.Feature;
import kindred.go.cases.PointCase;

/** Writes what the schemas made of a case into the case, as features for further schemas. */
final class SchemaFeatures {
  private static final int SPECIFIC_EXTENT = 12;
  private static final int RARE_CASES = 8;

  private final SchemaTable table;
  private final SchemaRetrieval retrieval;
  private final boolean[] recent;
  private final boolean[] specific;

  SchemaFeatures(Forms forms, SchemaTable table, SchemaRetrieval retrieval) {
    this.table = table;
    this.retrieval = retrieval;
    recent = new boolean[forms.all.size()];
    specific = new boolean[recent.length];
    for (int form = 0; form < recent.length; form++) {
      recent[form] = forms.all.get(form).isRecent();
      specific[form] = forms.all.get(form).extent() >= SPECIFIC_EXTENT;
    }
  }

  void noteReminding(int row) {
    Lookup lookup = retrieval.reminding;
    PointCase at = lookup.cases.get(row);
    at.set(Feature.FAMILIARITY, MoveProbabilities.grade(lookup.chances[row]));
    float strongest = 0;
    for (int view = 0, i = row * lookup.width(); view < lookup.width(); view++, i++) {
      if (specific[lookup.formOf[view]] && lookup.weights[i] > strongest) {
        strongest = lookup.weights[i];
        at.set(Feature.STRONGEST_SCHEMA, (int) lookup.keys[i] & Integer.MAX_VALUE);
      }
    }
  }

  void noteMatching(int[] finalists, Situation situation) {
    int lastMove = situation.recent(1);
    noteFarPoints(finalists, situation);
    Lookup lookup = retrieval.matching;
    Tally[] tallies = IntStream.of(finalists).mapToObj(Tally::new).toArray(Tally[]::new);
    double standing = Stream.of(tallies).mapToDouble(t -> t.standing).average().orElse(0);
    double urgency = Stream.of(tallies).mapToDouble(t -> t.urgency).average().orElse(0);
    int local = lastMove == Points.PASS ? 0 : MoveProbabilities.clamp(63 * chanceNear(lastMove));
    for (int rank = 0; rank < finalists.length; rank++) {
      int row = finalists[rank];
      int rival = finalists[rank == 0 ? Math.min(1, finalists.length - 1) : 0];
      PointCase at = lookup.cases.get(row);
      at.set(Feature.RANK, rank);
      at.set(Feature.CHANCE, MoveProbabilities.grade(lookup.chances[row]));
      at.set(
          Feature.LEAD,
          MoveProbabilities.clamp(32 + 6 * (lookup.scores[row] - lookup.scores[rival])));
      at.set(Feature.BEST_CHANCE, MoveProbabilities.clamp(63 * lookup.chances[finalists[0]]));
      at.set(Feature.BEST_DISTANCE, Points.distance(at.point(), lookup.cases.get(rival).point()));
      at.set(Feature.LOCAL_CHANCE, local);
      at.set(Feature.NEARBY_CHANCE, MoveProbabilities.grade(chanceNear(at.point())));
      at.set(
          Feature.STANDING, MoveProbabilities.clamp(32 + 6 * (tallies[rank].standing - standing)));
      at.set(Feature.URGENCY, MoveProbabilities.clamp(32 + 6 * (tallies[rank].urgency - urgency)));
      at.set(Feature.SPECIFICITY, tallies[rank].matches);
      at.set(Feature.SPECIFIC_WEIGHT, MoveProbabilities.clamp(24 + 8 * tallies[rank].rare));
    }
  }

  private void noteFarPoints(int[] finalists, Situation situation) {
    Lookup lookup = retrieval.matching;
    int farPoints = 0;
    float best = 0;
    for (int row : finalists) {
      PointCase at = lookup.cases.get(row);
      if (!situation.isLocal(at.point())) {
        at.set(Feature.FAR_RANK, ++farPoints);
        best = Math.max(best, lookup.chances[row]);
      }
    }
    for (int row : finalists) {
      lookup.cases.get(row).set(Feature.FAR_CHANCE, MoveProbabilities.grade(best));
    }
  }

  private double chanceNear(int point) {
    Lookup lookup = retrieval.matching;
    double chance = 0;
    for (int row = 0; row < lookup.cases.size(); row++) {
      int steps = Points.steps(point, lookup.cases.get(row).point());
      chance += steps > 0 && steps <= 2 ? lookup.chances[row] : 0;
    }
    return chance;
  }

  /** The weights of one case's schemas, by kind. */
  private final class Tally {
    float standing;
    float urgency;
    float rare;
    int matches;

    Tally(int row) {
      add(retrieval.reminding, retrieval.reminded[row]);
      add(retrieval.matching, row);
    }

    private void add(Lookup lookup, int row) {
      for (int view = 0, i = row * lookup.width(); view < lookup.width(); view++, i++) {
        int form = lookup.formOf[view];
        urgency += recent[form] ? lookup.weights[i] : 0;
        standing += recent[form] ? 0 : lookup.weights[i];
        if (specific[form] && lookup.slots[i] != SchemaTable.ABSENT) {
          matches++;
          rare += table.cases(lookup.slots[i]) <= RARE_CASES ? lookup.weights[i] : 0;
        }
      }
    }
  }
}
