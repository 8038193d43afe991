package kindred.go.cases;

import java.util.List;

/** The features of one form, laid out flat: hashing them is the innermost loop of every look-up. */
@SuppressWarnings("EnumOrdinal") // A case keeps its features by their ordinals.
final class FlatFeatures {
  private final int families;
  private final int[] features;
  private final int[] caps;

  /** 2 to the 32nd over each step, rounded up, so that a product and a shift divide by it. */
  private final long[] reciprocals;

  FlatFeatures(List<Aspect.Measure> measures) {
    families = measures.stream().mapToInt(m -> m.feature().family.bit()).distinct().sum();
    features = measures.stream().mapToInt(m -> m.feature().ordinal()).toArray();
    caps = measures.stream().mapToInt(Aspect.Measure::cap).toArray();
    reciprocals = measures.stream().mapToLong(m -> 0xFFFFFFFFL / m.step() + 1).toArray();
  }

  /** Continues a hash with a case's values, checking them on the board if need be. */
  long hash(long start, PointCase at) {
    at.check(families);
    long hash = start;
    for (int i = 0; i < features.length; i++) {
      long value = (Math.min(at.values[features[i]], caps[i]) * reciprocals[i]) >>> Integer.SIZE;
      hash = (hash + value) * Form.BASE;
    }
    return hash;
  }
}
