package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses, from all the clauses that were found, those that give the shortest description. */
final class Selection {
  private final Problem problem;
  private final Description description;
  private final List<Clause> pool;

  /** Takes the clauses that may be added to a definition, none of which is recursive. */
  Selection(Problem problem, List<Clause> pool) {
    this.problem = problem;
    this.pool = pool;
    description = new Description(problem);
  }

  /** Adds, drops and swaps clauses for as long as that shortens the description. */
  List<Clause> improve(List<Clause> start) {
    List<Clause> clauses = start;
    while (true) {
      Optional<List<Clause>> better = bestNeighbour(clauses);
      if (better.isEmpty()) {
        return clauses;
      }
      clauses = better.get();
    }
  }

  private Optional<List<Clause>> bestNeighbour(List<Clause> clauses) {
    List<Clause> best = null;
    double shortest = description.length(clauses) - 1e-6;
    boolean hurried = problem.workers().isLate();
    for (int dropped = 0; dropped <= clauses.size(); dropped++) {
      List<Clause> rest = new ArrayList<>(clauses);
      if (dropped < clauses.size()) {
        rest.remove(dropped);
      }
      double bits = Description.bits(rest);
      long[] covered = Clause.coverage(rest, problem.sample());
      if (description.length(bits, covered) < shortest) {
        shortest = description.length(bits, covered);
        best = rest;
      }
      boolean hasRoom = rest.size() < problem.settings().count(Setting.MAX_CLAUSES);
      for (Clause added : hasRoom && !hurried ? pool : List.<Clause>of()) {
        double length = description.length(bits + added.bits, Rows.union(covered, added.covered));
        if (length < shortest) {
          shortest = length;
          best = Stream.concat(rest.stream(), Stream.of(added)).toList();
        }
      }
    }
    return Optional.ofNullable(best);
  }
}
