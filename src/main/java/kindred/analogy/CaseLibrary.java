package kindred.analogy;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kindred.analogy.cases.SavedCases;
import kindred.analogy.sme.Rank;

/**
 * Stored cases, retrieved by MAC/FAC (Forbus, Gentner and Law, 1995): many are called by a dot
 * product of content vectors, and few are chosen by SME. The vectors are kept by functor, so a
 * probe touches only the cases that share one with it. Threads may retrieve at once, while none
 * adds.
 */
public final class CaseLibrary {
  /** A case that passed the first stage. */
  record Called(int index, double overlap) {}

  private final Sme sme;
  private final List<Case> cases = new ArrayList<>();
  private final BitSet removed = new BitSet();
  private final Map<String, Postings> byFunctor = new HashMap<>();

  /** Makes a library of some cases, to be compared by a matcher. */
  public CaseLibrary(Sme sme, Collection<Case> initial) {
    this.sme = sme;
    initial.forEach(this::add);
  }

  /** Stores a case. */
  public void add(Case added) {
    int index = cases.size();
    cases.add(added);
    ContentVector.of(added, sme.vocabulary())
        .forEach(
            (functor, weight) ->
                byFunctor.computeIfAbsent(functor, f -> new Postings()).add(index, weight));
  }

  /** Returns the stored cases, oldest first. */
  public List<Case> cases() {
    return IntStream.range(0, cases.size())
        .filter(i -> !removed.get(i))
        .mapToObj(cases::get)
        .toList();
  }

  /** Returns the stored cases that a probe brings to mind, best first. */
  public List<Reminding> retrieve(Case probe) {
    return retrieve(probe, Retrieval.DEFAULT, List.of());
  }

  /** Returns the stored cases that a probe brings to mind, with filters on the second stage. */
  public List<Reminding> retrieve(Case probe, Retrieval retrieval, List<Filter> filters) {
    List<Reminding> compared =
        call(probe, retrieval).stream()
            .map(
                called ->
                    new Reminding(sme.match(get(called.index()), probe, filters), called.overlap()))
            .filter(reminding -> reminding.match().score() > 0)
            .sorted(Comparator.comparingLong(reminding -> Rank.of(reminding.match().score(), 0)))
            .toList();
    double least = compared.isEmpty() ? 0 : retrieval.least(compared.get(0).match().score());
    return compared.stream()
        .filter(r -> r.match().score() >= least)
        .limit(retrieval.most())
        .toList();
  }

  /**
   * Returns the stored cases that pass the first stage alone, for a second stage of the caller's.
   */
  public List<Case> called(Case probe, Retrieval retrieval) {
    return call(probe, retrieval).stream().map(called -> get(called.index())).toList();
  }

  /** Returns the library as text, with its vocabulary, for {@link CaseFile#read}. */
  public String save() {
    return SavedCases.ofLibrary(sme.vocabulary(), cases());
  }

  /**
   * The first stage: returns the cases whose content is nearest to a probe's, best first, with all
   * that tie with the last.
   */
  List<Called> call(Case probe, Retrieval retrieval) {
    double[] overlaps = overlaps(probe);
    double least = retrieval.least(Arrays.stream(overlaps).max().orElse(0));
    long[] ranks =
        IntStream.range(0, overlaps.length)
            .filter(i -> overlaps[i] > 0 && overlaps[i] >= least)
            .mapToLong(i -> Rank.of(overlaps[i], i))
            .sorted()
            .toArray();
    double last =
        ranks.length == 0
            ? 0
            : overlaps[Rank.id(ranks[Math.min(ranks.length, retrieval.most()) - 1])];
    return Arrays.stream(ranks)
        .mapToObj(rank -> new Called(Rank.id(rank), overlaps[Rank.id(rank)]))
        .filter(called -> called.overlap() >= last * (1 - 1e-7))
        .toList();
  }

  private double[] overlaps(Case probe) {
    double[] overlaps = new double[cases.size()];
    ContentVector.of(probe, sme.vocabulary())
        .forEach(
            (functor, weight) -> {
              Postings postings = byFunctor.get(functor);
              if (postings != null) {
                postings.addTo(overlaps, weight);
              }
            });
    removed.stream().forEach(index -> overlaps[index] = 0);
    return overlaps;
  }

  Case get(int index) {
    return cases.get(index);
  }

  /** Hides a case from retrieval; the others keep their indices. */
  void remove(int index) {
    removed.set(index);
  }

  /** The cases that use one functor, each with its weight. */
  private static final class Postings {
    private final IntArrayList indices = new IntArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();

    void add(int index, double weight) {
      indices.add(index);
      weights.add(weight);
    }

    void addTo(double[] sums, double factor) {
      for (int i = 0; i < indices.size(); i++) {
        sums[indices.getInt(i)] += factor * weights.getDouble(i);
      }
    }
  }
}
