package kindred.go.cases;

import java.util.Arrays;
import kindred.go.analogy.GroupCase;
import kindred.go.board.Points;
import kindred.go.board.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * The case around one candidate point. It starts empty: a feature is looked for on the board only
 * when a match posits it.
 */
@SuppressWarnings("EnumOrdinal") // Features and planes index arrays.
public final class PointCase {
  private static final Plane[] PLANES = Plane.values();
  private static final FeatureFamily[] FAMILIES = FeatureFamily.values();
  private static final OrientedFeature[] BEARINGS = OrientedFeature.values();
  private static final int WINDOW_WORDS = PLANES.length * Windows.WORDS;

  /** The features by their ordinals; 0 until they are checked. */
  final int[] values = new int[Feature.ALL.size()];

  /** Each word of each plane's window, and then each bearing, in all eight orientations. */
  final long[] words = new long[(WINDOW_WORDS + BEARINGS.length) * Symmetry.COUNT];

  private PositionAnalysis position;
  private int point;
  private int checked;
  private int wordsCut;
  private long userFeatures;
  private @Nullable GroupCase structure;

  PointCase(PositionAnalysis position, int point) {
    this.position = position;
    this.point = point;
  }

  PointCase renew(PositionAnalysis next, int candidate) {
    position = next;
    point = candidate;
    checked = 0;
    wordsCut = 0;
    userFeatures = 0;
    structure = null;
    Arrays.fill(values, 0);
    return this;
  }

  /** Returns the candidate point. */
  public int point() {
    return point;
  }

  /** Returns the groups around the point, and their relations. */
  public GroupCase structure() {
    if (structure == null) {
      structure = SurroundingFeatures.of(position, this);
    }
    return structure;
  }

  /** Returns a feature's value, checking it on the board if that has not been done. */
  public int get(Feature feature) {
    check(feature.family.bit());
    return values[feature.ordinal()];
  }

  /** Checks the features of some families, given as the bits of a set. */
  void check(int families) {
    for (int missing = families & ~checked; missing != 0; missing = families & ~checked) {
      checked |= Integer.lowestOneBit(missing);
      FAMILIES[Integer.numberOfTrailingZeros(missing)].describe(position, this);
    }
  }

  /** Takes the features that are the same at every point, which come first, from another case. */
  void share(PointCase other) {
    System.arraycopy(other.values, 0, values, 0, Feature.LINE.ordinal());
  }

  /** Records a feature. */
  public void set(Feature feature, int value) {
    values[feature.ordinal()] = value;
  }

  /** Raises a feature to at least a value. */
  void raise(Feature feature, int value) {
    values[feature.ordinal()] = Math.max(values[feature.ordinal()], value);
  }

  /** Lowers a feature to at most a value, counting 0 as none yet. */
  void lower(Feature feature, int value) {
    int known = values[feature.ordinal()];
    values[feature.ordinal()] = known == 0 ? value : Math.min(known, value);
  }

  void add(Feature feature, int amount) {
    values[feature.ordinal()] += amount;
  }

  /** Records that one of a theory's features holds, given its place among them. */
  public void note(int userFeature) {
    userFeatures |= 1L << userFeature;
  }

  int noted(int userFeature) {
    return (int) (userFeatures >>> userFeature) & 1;
  }

  static int word(Plane plane, int part) {
    return plane.ordinal() * Windows.WORDS + part;
  }

  static int word(OrientedFeature bearing) {
    return WINDOW_WORDS + bearing.ordinal();
  }

  /** Makes sure of the words whose numbers are the bits of a set. */
  void cut(int wanted) {
    for (int missing = wanted & ~wordsCut; missing != 0; missing &= missing - 1) {
      int word = Integer.numberOfTrailingZeros(missing);
      int at = word * Symmetry.COUNT;
      if (word < WINDOW_WORDS) {
        cutWindow(PLANES[word / Windows.WORDS], word % Windows.WORDS, at);
      } else {
        BEARINGS[word - WINDOW_WORDS].write(position, point, words, at);
      }
    }
    wordsCut |= wanted;
  }

  private void cutWindow(Plane plane, int part, int at) {
    int centre = centre(plane);
    if (centre == Points.PASS) {
      Arrays.fill(words, at, at + Symmetry.COUNT, 0);
    } else {
      position
          .windows(plane == Plane.AROUND_LAST ? Plane.COLOURS : plane)
          .cut(centre, part, words, at);
    }
  }

  /** Returns the point that a plane's window lies around, or {@link Points#PASS} if it has none. */
  int centre(Plane plane) {
    if (plane != Plane.AROUND_LAST) {
      return point;
    }
    int last = position.recent(1);
    return Points.steps(last, point) <= OrientedFeature.OFFSET_REACH ? last : Points.PASS;
  }
}
