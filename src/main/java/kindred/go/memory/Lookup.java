package kindred.go.memory;

import java.util.List;
import java.util.stream.IntStream;
import kindred.go.cases.Form;
import kindred.go.cases.PointCase;

/** One look-up of some cases under some forms, with the chance that it gives each. Reused. */
final class Lookup {
  /** The forms, by their numbers in the library, of the keys that each case gets. */
  final int[] formOf;

  final long[] keys;
  final int[] slots;
  final float[] weights;
  final float[] scores;
  final float[] chances;
  List<PointCase> cases = List.of();

  private final Form[] forms;

  Lookup(Forms all, int from, int to, int mostCases) {
    forms = all.all.subList(from, to).toArray(Form[]::new);
    formOf =
        IntStream.range(from, to)
            .flatMap(form -> IntStream.range(0, all.all.get(form).views()).map(view -> form))
            .toArray();
    keys = new long[mostCases * width()];
    slots = new int[keys.length];
    weights = new float[keys.length];
    scores = new float[mostCases];
    chances = new float[mostCases];
  }

  /** Returns the number of keys of each case. */
  int width() {
    return formOf.length;
  }

  /** Adds, to the scores that some cases already have, the weights of the schemas they match. */
  void match(List<PointCase> candidates, SchemaTable table, PriorWeights priors) {
    cases = candidates;
    int view = 0;
    for (Form form : forms) {
      for (int row = 0; row < cases.size(); row++) {
        form.keys(cases.get(row), keys, row * width() + view);
      }
      view += form.views();
    }
    table.findAll(keys, cases.size() * width(), slots);
    for (int row = 0, i = 0; row < cases.size(); row++) {
      float score = scores[row];
      for (int form : formOf) {
        weights[i] = slots[i] == SchemaTable.ABSENT ? 0 : priors.weight(table, form, slots[i]);
        score += weights[i++];
      }
      scores[row] = score;
    }
    MoveProbabilities.fromScores(scores, chances, 0, cases.size());
  }

  /** Tells whether a case looks the same in one view as in an earlier view of the same form. */
  boolean repeatsEarlierView(int row, int view) {
    for (int earlier = view - 1; earlier >= 0 && formOf[earlier] == formOf[view]; earlier--) {
      if (keys[row * width() + earlier] == keys[row * width() + view]) {
        return true;
      }
    }
    return false;
  }

  /** Returns the row of a point, or -1. */
  int rowOf(int point) {
    for (int row = 0; row < cases.size(); row++) {
      if (cases.get(row).point() == point) {
        return row;
      }
    }
    return -1;
  }

  /** Returns the rows with at least some chance, best first, but so many at least and at most. */
  int[] likely(float chance, int least, int most) {
    int count = 0;
    for (int row = 0; row < cases.size(); row++) {
      count += chances[row] >= chance ? 1 : 0;
    }
    return MoveProbabilities.best(
        chances, cases.size(), Math.max(least, Math.min(most, count)), count < least ? 0 : chance);
  }

  /** Returns the rows of at most so many of the best cases, best first. */
  int[] best(int most) {
    return MoveProbabilities.best(chances, cases.size(), most, 0);
  }
}
