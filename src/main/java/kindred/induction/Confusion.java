package kindred.induction;

/**
 * How a definition classifies some examples.
 *
 * @param tp the positives that it proves
 * @param fp the negatives that it proves
 * @param tn the negatives that it does not prove
 * @param fn the positives that it does not prove
 */
public record Confusion(int tp, int fp, int tn, int fn) {
  /** The counts for no examples. */
  public static final Confusion NONE = new Confusion(0, 0, 0, 0);

  /** Returns the counts for two sets of examples together. */
  public Confusion plus(Confusion other) {
    return new Confusion(tp + other.tp, fp + other.fp, tn + other.tn, fn + other.fn);
  }

  /** Returns the number of examples. */
  public int total() {
    return tp + fp + tn + fn;
  }

  /** Returns the number that are classified wrongly. */
  public int errors() {
    return fp + fn;
  }

  /** Returns the share that are classified rightly, or NaN if there are none. */
  public double accuracy() {
    return (double) (tp + tn) / total();
  }
}
