package kindred.analogy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import kindred.analogy.cases.SavedCases;
import kindred.analogy.sme.Rank;
import kindred.io.Text;

/**
 * The generalisations and outliers of one concept, learned an example at a time by SAGE (McLure,
 * Friedman and Forbus, 2015). A fact below the cut-off takes no part in matching, but its count is
 * kept, so that it comes back if it turns out to be common. For one thread at a time.
 */
public final class Pool {
  /**
   * When to generalise.
   *
   * @param threshold the normalised score at which an example joins what it retrieves
   * @param cutoff the probability below which a fact is left out of a generalisation
   */
  public record Settings(double threshold, double cutoff) {
    /** The values commonly used. */
    public static final Settings DEFAULT = new Settings(0.8, 0.2);

    /** Refuses values outside 0 to 1. */
    public Settings {
      Scoring.requireWithin("the threshold", threshold, 0, 1);
      Scoring.requireWithin("the probability cut-off", cutoff, 0, 1);
    }
  }

  /**
   * What became of an example.
   *
   * @param home the generalisation that it is now in, or itself as an outlier
   * @param similarity its normalised score against the nearest item; 0 if it retrieved none
   */
  public record Placement(Generalisation home, double similarity) {}

  /**
   * A pool as it was saved.
   *
   * @param vocabulary the declarations that it was built with
   * @param settings its settings
   * @param items its generalisations and outliers
   */
  public record Saved(Vocabulary vocabulary, Settings settings, List<Generalisation> items) {
    /** Reads what {@link Pool#save} wrote. */
    public static Saved read(Text text) {
      return SavedCases.readPool(text);
    }

    /** Returns how many cases it was made from. */
    public int members() {
      return items.stream().mapToInt(item -> item.members().size()).sum();
    }
  }

  private record Nearest(int index, Mapping mapping, double similarity) {}

  /** The first stage lets through all that could be near: the threshold decides, not the margin. */
  private static final Retrieval WIDE = new Retrieval(5, 1);

  private final Sme sme;
  private final Settings settings;
  private final CaseLibrary library;
  private final Map<Integer, Generalisation> byIndex = new TreeMap<>();
  private int stored;
  private int generalisations;
  private boolean truncated;

  /** Makes a pool that starts with some items, usually none. */
  public Pool(Sme sme, Settings settings, List<Generalisation> items) {
    this.sme = sme;
    this.settings = settings;
    this.library = new CaseLibrary(sme, List.of());
    items.forEach(this::store);
    this.generalisations = (int) items.stream().filter(item -> !item.isOutlier()).count();
  }

  /** Merges an example with the most similar item if that is similar enough, or keeps it apart. */
  public Placement add(Case example) {
    Optional<Nearest> nearest = nearest(example);
    Generalisation home =
        nearest
            .filter(found -> found.similarity() >= settings.threshold() - 1e-9)
            .map(found -> assimilate(example, found))
            .orElseGet(() -> Generalisation.outlier(example));
    store(home);
    return new Placement(home, nearest.map(Nearest::similarity).orElse(0.0));
  }

  private Optional<Nearest> nearest(Case example) {
    List<Nearest> compared = new ArrayList<>();
    for (CaseLibrary.Called called : library.call(example, WIDE)) {
      Match match = sme.match(library.get(called.index()), example);
      truncated |= match.truncated();
      match
          .best()
          .map(best -> new Nearest(called.index(), best, best.normalisedScore(Normalisation.MEAN)))
          .ifPresent(compared::add);
    }
    return compared.stream().min(Comparator.comparingLong(n -> Rank.of(n.similarity(), n.index())));
  }

  private Generalisation assimilate(Case example, Nearest nearest) {
    Generalisation old = Objects.requireNonNull(byIndex.remove(nearest.index()));
    library.remove(nearest.index());
    String name = old.isOutlier() ? "generalisation-" + ++generalisations : old.name();
    return new Assimilation(old, example, nearest.mapping()).result(name);
  }

  private void store(Generalisation item) {
    byIndex.put(stored++, item);
    library.add(item.asCase(settings.cutoff()));
  }

  /** Returns the generalisations and outliers, the most recently changed last. */
  public List<Generalisation> items() {
    return List.copyOf(byIndex.values());
  }

  /** Tells whether any example was placed after a {@linkplain Match#truncated truncated} match. */
  public boolean truncated() {
    return truncated;
  }

  /** Returns the settings. */
  public Settings settings() {
    return settings;
  }

  /** Returns the pool as text, for {@link Saved#read} or, as a library, {@link CaseFile#read}. */
  public String save() {
    return SavedCases.ofPool(new Saved(sme.vocabulary(), settings, items()));
  }
}
