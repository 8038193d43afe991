package kindred.induction.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kindred.induction.Setting;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.coverage.RowSets;
import kindred.induction.recursion.Descent;
import org.jspecify.annotations.Nullable;

/** FOIL's outer loop: adds a clause, sets aside the positives that it covers, and goes on. */
final class Covering {
  /** Covering stops when the description is this many bits longer than the shortest so far. */
  private static final double MOST_WASTE = 16;

  private static final int KEPT_FROM_A_SEARCH = 40;

  /** After so much work, the tables that are kept for later clauses are dropped. */
  private static final long WORK_BETWEEN_SWEEPS = 50_000_000;

  private final LearningProblem problem;
  private final ExampleTable sample;
  private final DescriptionLength description;
  private final List<CandidateClause> alternatives = new ArrayList<>();
  private @Nullable CandidateClause nearestMiss;
  private long work;

  Covering(LearningProblem problem) {
    this.problem = problem;
    sample = problem.sample();
    description = new DescriptionLength(problem);
  }

  /** Returns clauses that meet a standard, and together cover what is worth covering. */
  List<InducedClause> cover(ClauseCriterion standard, boolean wide) {
    List<InducedClause> clauses = new ArrayList<>();

    long[] left = sample.all;
    double shortest = Double.POSITIVE_INFINITY;
    while (sample.positivesIn(left) > 0
        && clauses.size() < problem.settings().count(Setting.MAX_CLAUSES)) {
      Optional<InducedClause> clause = grow(standard, wide, left, clauses);
      long[] rest =
          clause.isEmpty() ? left : RowSets.minus(left, clause.get().covered, sample.positiveWords);
      if (Arrays.equals(rest, left)) {
        break;
      }
      clauses.add(clause.orElseThrow());
      left = rest;
      shortest = Math.min(shortest, description.length(clauses));
      if (description.length(clauses) > shortest + MOST_WASTE) {
        break;
      }
    }
    return clauses;
  }

  /**
   * Grows each clause of an exact definition again, for just the positives that no other covers,
   * and keeps the shorter of the two. This undoes coincidences that an early clause profited by.
   */
  List<InducedClause> revise(List<InducedClause> definition, ClauseCriterion standard) {
    List<InducedClause> clauses = new ArrayList<>(definition);
    for (InducedClause old : definition) {
      int place = clauses.indexOf(old);
      clauses.remove(place);
      long[] left = sample.withoutPositives(InducedClause.coverage(clauses, sample));
      if (sample.positivesIn(left) > 0) {
        boolean overlaps = sample.positivesIn(left) < sample.positivesIn(old.covered);
        Optional<InducedClause> rival =
            overlaps ? grow(standard, true, left, clauses) : Optional.empty();
        clauses.add(
            place,
            rival
                .filter(clause -> clause.bits < old.bits)
                .filter(
                    clause ->
                        sample.positivesIn(
                                RowSets.minus(left, clause.covered, sample.positiveWords))
                            == 0)
                .orElse(old));
      }
    }
    return clauses;
  }

  private Optional<InducedClause> grow(
      ClauseCriterion standard, boolean wide, long[] left, List<InducedClause> others) {
    List<Descent> calls =
        others.stream().flatMap(other -> other.descents(problem).stream()).toList();
    Pruner pruner = new Pruner(problem, standard, left, calls);
    return search(new ClauseSearch(problem, standard, wide, left, calls))
        .map(draft -> new InducedClause(pruner.prune(draft.body()), draft.history(), sample));
  }

  private Optional<CandidateClause> search(ClauseSearch search) {
    Optional<CandidateClause> found = search.run();
    ClauseCriterion tolerant = ClauseCriterion.tolerant(problem.settings(), sample);
    search.met().stream()
        .filter(draft -> draft.score(tolerant) > 0 && !problem.language().isRecursive(draft.body()))
        .sorted(Comparator.comparingDouble(draft -> -draft.score(tolerant)))
        .limit(KEPT_FROM_A_SEARCH)
        .forEach(alternatives::add);
    if (nearestMiss == null) {
      nearestMiss =
          search.met().stream()
              .max(
                  Comparator.comparingDouble(
                      d -> (d.positives() + 1.0) / (d.positives() + d.negatives() + 2)))
              .orElse(null);
    }
    work += search.work();
    if (work > WORK_BETWEEN_SWEEPS) {
      problem.root().forgetDescendants();
      work = 0;
    }
    return found;
  }

  /** Returns the good clauses that the searches so far have met and passed over. */
  List<CandidateClause> alternatives() {
    return alternatives;
  }

  /** Returns the most accurate clause that the first search met, if any literal gained. */
  Optional<CandidateClause> nearestMiss() {
    return Optional.ofNullable(nearestMiss);
  }
}
