package kindred.induction.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.Information;
import org.jspecify.annotations.Nullable;

/** The most promising refinements of one partial clause, and the best that would finish it. */
final class Shortlist {
  /** How many bits of gain a bit of length must buy. */
  static final double PRICE_OF_A_BIT = 0.1;

  private static final Comparator<Refinement> BY_MERIT =
      Comparator.comparingDouble(refinement -> -merit(refinement));

  private final PartialClause parent;
  private final ClauseCriterion standard;
  private final double negativeWeight;
  private final double information;
  private final double bits;
  private final int size;
  private final List<Refinement> entries = new ArrayList<>();
  private double bestScore;
  private double bestGain;
  private @Nullable Refinement finished;

  /** Starts a list of a given size; a finished clause must beat a given score. */
  Shortlist(
      PartialClause parent,
      ClauseCriterion standard,
      double negativeWeight,
      int size,
      double bestScore) {
    this.parent = parent;
    this.standard = standard;
    this.negativeWeight = negativeWeight;
    this.size = size;
    this.bestScore = bestScore;
    information = Information.information(parent.positives, negativeWeight * parent.negatives);
    bits = BodyLiteral.bits(parent.body);
  }

  private static double merit(Refinement refinement) {
    return refinement.gain - PRICE_OF_A_BIT * refinement.bits;
  }

  /** FOIL's gain: the bits saved in signalling the positives that remain covered. */
  double gain(int positives, int negatives) {
    return negatives == parent.negatives
        ? 0
        : positives
            * (information - Information.information(positives, negativeWeight * negatives));
  }

  /** Returns how many positives a literal must keep to be worth counting the negatives of. */
  int leastPositives() {
    double toEnter = entries.size() < size ? 0 : (bar() + PRICE_OF_A_BIT * bits) / information;
    double toWin = bestScore + standard.bitCost() * bits;
    return (int) Math.ceil(Math.max(standard.leastPositives(), Math.max(toEnter, toWin)) - 1e-9);
  }

  private double bar() {
    return entries.size() < size ? Double.NEGATIVE_INFINITY : merit(entries.get(size - 1));
  }

  /** Tells whether some counts could earn a literal a place, or make it the best to finish with. */
  boolean mayWant(int positives, int negatives) {
    double gain = gain(positives, negatives);
    return (gain > 0 && gain - PRICE_OF_A_BIT * bits > bar())
        || standard.score(positives, negatives, bits) > bestScore;
  }

  /** Considers a refinement. Of those with the same counts, only the shortest is kept. */
  void offer(Refinement refinement) {
    bestGain = Math.max(bestGain, refinement.gain);
    double score = standard.score(refinement.positives, refinement.negatives, refinement.bits);
    if (score > bestScore) {
      bestScore = score;
      finished = refinement;
    }
    if (refinement.gain > 0 && merit(refinement) > bar()) {
      entries.removeIf(entry -> areAlike(entry, refinement) && entry.bits > refinement.bits);
      if (entries.stream().noneMatch(entry -> areAlike(entry, refinement))) {
        entries.add(refinement);
        entries.sort(BY_MERIT);
        entries.subList(Math.min(size, entries.size()), entries.size()).clear();
      }
    }
  }

  private static boolean areAlike(Refinement a, Refinement b) {
    return a.positives == b.positives
        && a.negatives == b.negatives
        && a.isGenerator() == b.isGenerator();
  }

  /** Tells whether some literal comes within a share of the greatest gain that there could be. */
  boolean reaches(double share) {
    return bestGain >= share * parent.positives * information;
  }

  List<Refinement> entries() {
    return entries;
  }

  Optional<Refinement> finished() {
    return Optional.ofNullable(finished);
  }
}
