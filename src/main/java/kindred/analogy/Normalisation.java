package kindred.analogy;

/** A way to scale a score to between 0 and 1, by what each case scores against itself. */
public enum Normalisation {
  /** By the mean of the two self scores: similarity. */
  MEAN,
  /** By the base's self score: how much of the base is covered. */
  BASE,
  /** By the target's self score: how much of the target is covered. */
  TARGET,
  /** By the larger self score. */
  LARGER,
  /** By the geometric mean of the self scores. */
  GEOMETRIC,
  /** The mean of {@link #BASE} and {@link #TARGET}. */
  EVEN;

  double apply(double score, double base, double target) {
    return switch (this) {
      case MEAN -> share(score, (base + target) / 2);
      case BASE -> share(score, base);
      case TARGET -> share(score, target);
      case LARGER -> share(score, Math.max(base, target));
      case GEOMETRIC -> share(score, Math.sqrt(base) * Math.sqrt(target));
      case EVEN -> (share(score, base) + share(score, target)) / 2;
    };
  }

  private static double share(double part, double whole) {
    return whole == 0 ? 0 : Math.min(1, part / whole);
  }
}
