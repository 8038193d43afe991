package kindred.induction;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finished clause, with the examples that it covers when recursive calls are looked up. */
final class Clause {
  final List<Literal> body;
  final long[] covered;
  final double bits;
  final List<Rule.Decision> history;

  private @Nullable List<Descent> descents;

  Clause(List<Literal> body, List<Rule.Decision> history, Sample sample) {
    this.body = body;
    this.history = history;
    covered = new Prover(body, sample).coverage(sample);
    bits = 1 + Literal.bits(body);
  }

  /** Returns how the clause's recursive calls compare with its head. */
  List<Descent> descents(Problem problem) {
    if (descents == null) {
      descents = problem.termination().descents(body, problem.sample(), true);
    }
    return descents;
  }

  /** Returns the examples that any of some clauses covers. */
  static long[] coverage(Collection<Clause> clauses, Sample sample) {
    long[] covered = new long[sample.all.length];
    for (Clause clause : clauses) {
      covered = Rows.union(covered, clause.covered);
    }
    return covered;
  }
}
