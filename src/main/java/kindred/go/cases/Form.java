package kindred.go.cases;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.go.board.Hashes;
import kindred.go.board.Points;
import kindred.go.board.Symmetry;
import kindred.go.cases.Aspect.Offset;
import kindred.io.InputException;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What one family of schemas keeps of a case. Two cases that agree in all of it, under some
 * rotation or reflection, have the same key: that of the schema which generalises them both. A form
 * that looks to one side of the point gives a case several keys, one for each view.
 */
public final class Form {
  /** The length of a key. */
  public static final int KEY_BITS = 40;

  /** The base of the polynomial that a key is. */
  static final long BASE = 0xD1342543DE82EF95L;

  private static final Offset AHEAD = new Offset(0, -1);

  private final Term term;
  private final List<Aspect> aspects;
  private final long salt;
  private final FlatFeatures measures;
  private final int[] defined;

  private final int wordSet;
  private final int[] wordStarts;
  private final long[] masks;

  /** For each view, the symmetries that show the same points of the board. */
  private final int[][] views;

  /** The same symmetries in a row, three bits each, and how many belong to a view. */
  private final int symmetries;

  private final int alike;

  /**
   * Reads a list of aspects, or throws {@link InputException}. The number makes its keys its own.
   */
  public Form(Term term, int number, List<String> userFeatures) {
    this.term = term;
    aspects =
        Terms.items(term)
            .orElseThrow(() -> new InputException("a form is a list of aspects, not " + term))
            .stream()
            .map(aspect -> Aspect.of(aspect, userFeatures))
            .toList();
    salt = Hashes.mix(Hashes.mix(0, number), 0);
    measures = new FlatFeatures(all(Aspect.Measure.class).toList());
    defined = all(Aspect.Defined.class).mapToInt(Aspect.Defined::index).toArray();

    Map<Integer, Long> byWord = masksByWord();
    wordSet = byWord.keySet().stream().mapToInt(word -> 1 << word).sum();
    wordStarts = byWord.keySet().stream().mapToInt(word -> word * Symmetry.COUNT).toArray();
    masks = byWord.values().stream().mapToLong(Long::longValue).toArray();
    views = byWord.isEmpty() ? new int[][] {{0}} : distinctViews();
    alike = views[0].length;
    int[] row = Stream.of(views).flatMapToInt(IntStream::of).toArray();
    symmetries = IntStream.range(0, row.length).map(i -> row[i] << (3 * i)).sum();
  }

  private <A extends Aspect> Stream<A> all(Class<A> kind) {
    return aspects.stream().filter(kind::isInstance).map(kind::cast);
  }

  private Map<Integer, Long> masksByWord() {
    Map<Integer, Long> byWord = new TreeMap<>();
    for (Aspect.Patch patch : all(Aspect.Patch.class).toList()) {
      Windows.masks(patch.region())
          .forEach(
              (part, mask) ->
                  byWord.merge(PointCase.word(patch.plane(), part), mask, (a, b) -> a | b));
    }
    all(Aspect.Turning.class)
        .forEach(turning -> byWord.put(PointCase.word(turning.bearing()), ~0L));
    return byWord;
  }

  private int[][] distinctViews() {
    Map<List<Set<Offset>>, List<Symmetry>> byFootprint =
        Symmetry.ALL.stream()
            .collect(
                Collectors.groupingBy(this::footprint, LinkedHashMap::new, Collectors.toList()));
    return byFootprint.values().stream()
        .map(alike -> alike.stream().mapToInt(Symmetry::index).toArray())
        .toArray(int[][]::new);
  }

  /** Returns the parts of the board that the form covers when the board is turned. */
  private List<Set<Offset>> footprint(Symmetry symmetry) {
    Stream<Set<Offset>> directions =
        all(Aspect.Turning.class).filter(t -> t.bearing().isDirected()).map(t -> Set.of(AHEAD));
    return Stream.concat(all(Aspect.Patch.class).map(Aspect.Patch::region), directions)
        .map(r -> r.stream().map(at -> at.turned(symmetry.inverse())).collect(Collectors.toSet()))
        .toList();
  }

  /** Returns the list of aspects that it was read from. */
  public Term term() {
    return term;
  }

  /** Returns the number of keys that it gives a case. */
  public int views() {
    return views.length;
  }

  /** Returns the number of points whose colours it keeps. */
  public int extent() {
    return all(Aspect.Patch.class).mapToInt(patch -> patch.region().size()).max().orElse(0);
  }

  /** Tells whether it depends on the order of the moves. */
  public boolean isRecent() {
    return all(Aspect.Measure.class).anyMatch(measure -> measure.feature().isRecent())
        || all(Aspect.Turning.class).anyMatch(t -> t.bearing().name().endsWith("OFFSET"))
        || all(Aspect.Patch.class)
            .anyMatch(
                patch -> patch.plane() == Plane.RECENCY || patch.plane() == Plane.AROUND_LAST);
  }

  /** Writes the keys of a case, one for each view, from an index on. No key is 0. */
  public void keys(PointCase at, long[] keys, int from) {
    long plain = hashFeatures(at);
    if (masks.length == 0) {
      keys[from] = key(plain);
      return;
    }
    at.cut(wordSet);
    for (int view = 0, next = 0; view < views.length; view++) {
      long sum = plain; // A sum is the same in whatever order the orientations come.
      for (int end = next + alike; next < end; next++) {
        sum += hash(at.words, (symmetries >>> (3 * next)) & 7);
      }
      keys[from + view] = key(sum);
    }
  }

  private long hashFeatures(PointCase at) {
    long hash = measures.hash(salt, at);
    for (int feature : defined) {
      hash = (hash + at.noted(feature)) * BASE;
    }
    return hash;
  }

  /** Most forms have one or two words, and a loop over so few costs more than their hash. */
  private long hash(long[] words, int symmetry) {
    long hash = (words[wordStarts[0] + symmetry] & masks[0]) * BASE;
    if (masks.length > 1) {
      hash = (hash + (words[wordStarts[1] + symmetry] & masks[1])) * BASE;
      for (int i = 2; i < masks.length; i++) {
        hash = (hash + (words[wordStarts[i] + symmetry] & masks[i])) * BASE;
      }
    }
    return (hash ^ (hash >>> Integer.SIZE)) * BASE;
  }

  private static long key(long hash) {
    return Math.max(1, ((hash ^ (hash >>> Integer.SIZE)) * BASE) >>> (Long.SIZE - KEY_BITS));
  }

  /** Returns the points of the board whose contents one view of a case keeps. */
  public List<Integer> points(PointCase at, int view, int size) {
    Symmetry back = new Symmetry(views[view][0]).inverse();
    return all(Aspect.Patch.class)
        .filter(patch -> at.centre(patch.plane()) != Points.PASS)
        .flatMap(p -> p.region().stream().map(o -> o.turned(back).from(at.centre(p.plane()), size)))
        .filter(point -> point != Points.PASS)
        .distinct()
        .sorted()
        .toList();
  }

  /** Puts into words what it keeps of a case. */
  public String describe(PointCase at) {
    return aspects.stream().map(aspect -> describe(aspect, at)).collect(Collectors.joining(", "));
  }

  private static String describe(Aspect aspect, PointCase at) {
    if (aspect instanceof Aspect.Patch patch) {
      String points = patch.region().size() + " points";
      return patch.plane() == Plane.AROUND_LAST
          ? points + " around the last move"
          : patch.plane().name().toLowerCase(Locale.ROOT) + " of " + points;
    }
    if (aspect instanceof Aspect.Turning turning) {
      return turning.bearing().name().toLowerCase(Locale.ROOT);
    }
    if (aspect instanceof Aspect.Defined feature) {
      return (at.noted(feature.index()) == 0 ? "not " : "") + feature.name();
    }
    return ((Aspect.Measure) aspect).describe(at);
  }
}
