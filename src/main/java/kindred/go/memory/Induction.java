package kindred.go.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import kindred.go.cases.Form;

/**
 * Forms schemas from expert moves, and weighs them by how well they predict (AdaGrad on the
 * log-likelihood of the expert's move). Each move is predicted before it is learned, and what a
 * game teaches about rare schemas takes effect only when it ends: no schema is credited with
 * predicting the game that it came from, so accidental ones stay near 0.
 */
final class Induction {
  private static final float MATCHING_RATE = 0.05f;
  private static final float REMINDING_RATE = 0.15f;

  /** Smaller errors are rounded at random, to this or to nothing. */
  private static final float SLIGHT = 0.04f;

  private static final int COMMON = 32;

  private static final int GENERAL_EXTENT = 9;
  private static final int EXEMPLAR_EXTENT = 40;

  /** What a case teaches about one schema. A precedent of -1 marks a move that was not played. */
  private record Lesson(long key, int form, float error, int precedent) {}

  final Pool pool = new Pool(1 << 12);
  final Expectations expectations = new Expectations();

  private final Forms forms;
  private final int[] extents;

  private final Glimpses glimpses;
  private final SplittableRandom random;
  private final List<Lesson> deferred = new ArrayList<>();
  private final long moves;
  private long studied;

  /** Falls to 0 by the last game, so that common schemas settle and do not follow that game. */
  private float ease = 1;

  Induction(Forms forms, long moves, SplittableRandom random) {
    this.random = random;
    this.forms = forms;
    extents = forms.all.stream().mapToInt(Form::extent).toArray();
    this.moves = moves;
    glimpses = new Glimpses(moves * forms.all.stream().mapToInt(Form::views).sum());
  }

  /** Learns from a round, if the expert's move is among its cases. */
  void learn(Round round, int expertMove, int occasion) {
    int expert = round.rowOf(expertMove);
    for (int row = 0; expert >= 0 && row < round.cases.size(); row++) {
      float error = (row == expert ? 1 : 0) - round.chances[row];
      if (row == expert) {
        learnCase(round, row, error, occasion);
      } else if (-error > random.nextFloat(SLIGHT)) {
        learnCase(round, row, Math.min(error, -SLIGHT), -1);
      }
    }
  }

  private void learnCase(Round round, int row, float error, int occasion) {
    for (int view = 0, i = row * round.width(); view < round.width(); view++, i++) {
      int form = round.formOf[view];
      int slot = round.slots[i];
      int precedent = occasion < 0 || round.repeatsEarlierView(row, view) ? -1 : occasion;
      if (slot != Pool.ABSENT) {
        expectations.blame(form, pool.cases(slot), error);
      }
      if (slot != Pool.ABSENT && (extents[form] == 0 || pool.cases(slot) >= COMMON)) {
        correct(slot, error, precedent);
      } else if (slot != Pool.ABSENT || precedent >= 0) {
        deferred.add(new Lesson(round.keys[i], form, error, precedent));
      }
    }
  }

  void endMove() {
    expectations.settle(forms.all.size(), ease);
    ease = Math.min(1, 1.5f * (1 - ++studied / (float) moves));
  }

  void endGame() {
    pool.reserve(deferred.size());
    for (Lesson lesson : deferred) {
      int slot = pool.find(lesson.key);
      slot = slot == Pool.ABSENT ? admit(lesson) : slot;
      if (slot != Pool.ABSENT) {
        correct(slot, lesson.error, lesson.precedent);
      }
    }
    deferred.clear();
  }

  /**
   * Keeps a general case or a wide exemplar at once, and any other when a second case matches it.
   */
  private int admit(Lesson lesson) {
    int extent = extents[lesson.form];
    if (extent <= GENERAL_EXTENT || extent >= EXEMPLAR_EXTENT) {
      return pool.add(lesson.key, lesson.form);
    }
    if (!glimpses.seenBefore(lesson.key)) {
      return Pool.ABSENT;
    }
    int slot = pool.add(lesson.key, lesson.form);
    pool.count(slot, 1, lesson.precedent);
    return slot;
  }

  private void correct(int slot, float error, int precedent) {
    float evidence = pool.evidence(slot) + error * error;
    float rate = pool.form(slot) < forms.reminding ? REMINDING_RATE : MATCHING_RATE;
    rate *= pool.cases(slot) >= COMMON ? ease : 1;
    pool.weigh(slot, pool.weight(slot) + rate * error / (float) Math.sqrt(1 + evidence), evidence);
    if (precedent >= 0) {
      pool.count(slot, 1, precedent);
    }
  }

  /** Returns the schemas that have earned a weight, each with its whole weight. */
  Pool schemas() {
    Pool kept = new Pool(pool.size());
    for (int slot : pool.slots().toArray()) {
      float weight = LibraryFormat.poolWeight(expectations.weight(pool, pool.form(slot), slot));
      if (weight != 0) {
        kept.weigh(kept.copy(pool, slot), weight, 0);
      }
    }
    return kept;
  }
}
