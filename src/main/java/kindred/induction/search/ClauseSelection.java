package kindred.induction.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.induction.Setting;
import kindred.induction.coverage.RowSets;

/** Chooses, from all the clauses that were found, those that give the shortest description. */
final class ClauseSelection {
  private final LearningProblem problem;
  private final DescriptionLength description;
  private final List<InducedClause> pool;

  /** Takes the clauses that may be added to a definition, none of which is recursive. */
  ClauseSelection(LearningProblem problem, List<InducedClause> pool) {
    this.problem = problem;
    this.pool = pool;
    description = new DescriptionLength(problem);
  }

  /** Adds, drops and swaps clauses for as long as that shortens the description. */
  List<InducedClause> improve(List<InducedClause> start) {
    List<InducedClause> clauses = start;
    while (true) {
      Optional<List<InducedClause>> better = bestNeighbour(clauses);
      if (better.isEmpty()) {
        return clauses;
      }
      clauses = better.get();
    }
  }

  private Optional<List<InducedClause>> bestNeighbour(List<InducedClause> clauses) {
    List<InducedClause> best = null;
    double shortest = description.length(clauses) - 1e-6;
    boolean hurried = problem.workers().isLate();
    for (int dropped = 0; dropped <= clauses.size(); dropped++) {
      List<InducedClause> rest = new ArrayList<>(clauses);
      if (dropped < clauses.size()) {
        rest.remove(dropped);
      }
      double bits = DescriptionLength.bits(rest);
      long[] covered = InducedClause.coverage(rest, problem.sample());
      if (description.length(bits, covered) < shortest) {
        shortest = description.length(bits, covered);
        best = rest;
      }
      boolean hasRoom = rest.size() < problem.settings().count(Setting.MAX_CLAUSES);
      for (InducedClause added : hasRoom && !hurried ? pool : List.<InducedClause>of()) {
        double length =
            description.length(bits + added.bits, RowSets.union(covered, added.covered));
        if (length < shortest) {
          shortest = length;
          best = Stream.concat(rest.stream(), Stream.of(added)).toList();
        }
      }
    }
    return Optional.ofNullable(best);
  }
}
