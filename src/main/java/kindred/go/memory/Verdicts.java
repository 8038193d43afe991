package kindred.go.memory;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.board.Points;
import kindred.go.cases.Feature;
import kindred.go.cases.PointCase;

/** Writes what the schemas made of a case into the case, as features for further schemas. */
final class Verdicts {
  private static final int SPECIFIC_EXTENT = 12;
  private static final int RARE_CASES = 8;

  private final Pool pool;
  private final Recall recall;
  private final boolean[] recent;
  private final boolean[] specific;

  Verdicts(Forms forms, Pool pool, Recall recall) {
    this.pool = pool;
    this.recall = recall;
    recent = new boolean[forms.all.size()];
    specific = new boolean[recent.length];
    for (int form = 0; form < recent.length; form++) {
      recent[form] = forms.all.get(form).isRecent();
      specific[form] = forms.all.get(form).extent() >= SPECIFIC_EXTENT;
    }
  }

  void noteReminding(int row) {
    Round round = recall.reminding;
    PointCase at = round.cases.get(row);
    at.set(Feature.FAMILIARITY, Chances.grade(round.chances[row]));
    float strongest = 0;
    for (int view = 0, i = row * round.width(); view < round.width(); view++, i++) {
      if (specific[round.formOf[view]] && round.weights[i] > strongest) {
        strongest = round.weights[i];
        at.set(Feature.STRONGEST_SCHEMA, (int) round.keys[i] & Integer.MAX_VALUE);
      }
    }
  }

  void noteMatching(int[] finalists, int lastMove) {
    Round round = recall.matching;
    Tally[] tallies = IntStream.of(finalists).mapToObj(Tally::new).toArray(Tally[]::new);
    double standing = Stream.of(tallies).mapToDouble(t -> t.standing).average().orElse(0);
    double urgency = Stream.of(tallies).mapToDouble(t -> t.urgency).average().orElse(0);
    int local = lastMove == Points.PASS ? 0 : Chances.clamp(63 * chanceNear(lastMove));
    for (int rank = 0; rank < finalists.length; rank++) {
      int row = finalists[rank];
      int rival = finalists[rank == 0 ? Math.min(1, finalists.length - 1) : 0];
      PointCase at = round.cases.get(row);
      at.set(Feature.RANK, rank);
      at.set(Feature.CHANCE, Chances.grade(round.chances[row]));
      at.set(Feature.LEAD, Chances.clamp(32 + 6 * (round.scores[row] - round.scores[rival])));
      at.set(Feature.BEST_CHANCE, Chances.clamp(63 * round.chances[finalists[0]]));
      at.set(Feature.BEST_DISTANCE, Points.distance(at.point(), round.cases.get(rival).point()));
      at.set(Feature.LOCAL_CHANCE, local);
      at.set(Feature.NEARBY_CHANCE, Chances.grade(chanceNear(at.point())));
      at.set(Feature.STANDING, Chances.clamp(32 + 6 * (tallies[rank].standing - standing)));
      at.set(Feature.URGENCY, Chances.clamp(32 + 6 * (tallies[rank].urgency - urgency)));
      at.set(Feature.SPECIFICITY, tallies[rank].matches);
      at.set(Feature.SPECIFIC_WEIGHT, Chances.clamp(24 + 8 * tallies[rank].rare));
    }
  }

  private double chanceNear(int point) {
    Round round = recall.matching;
    double chance = 0;
    for (int row = 0; row < round.cases.size(); row++) {
      int steps = Points.steps(point, round.cases.get(row).point());
      chance += steps > 0 && steps <= 2 ? round.chances[row] : 0;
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
      add(recall.reminding, recall.reminded[row]);
      add(recall.matching, row);
    }

    private void add(Round round, int row) {
      for (int view = 0, i = row * round.width(); view < round.width(); view++, i++) {
        int form = round.formOf[view];
        urgency += recent[form] ? round.weights[i] : 0;
        standing += recent[form] ? 0 : round.weights[i];
        if (specific[form] && round.slots[i] != Pool.ABSENT) {
          matches++;
          rare += pool.cases(round.slots[i]) <= RARE_CASES ? round.weights[i] : 0;
        }
      }
    }
  }
}
