package kindred.induction.search;

import java.util.Collection;
import java.util.List;
import kindred.induction.Rule;
import kindred.induction.coverage.BodyProver;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.coverage.RowSets;
import kindred.induction.language.BodyLiteral;
import kindred.induction.recursion.Descent;
import org.jspecify.annotations.Nullable;

/** A finished clause, with the examples that it covers when recursive calls are looked up. */
public final class InducedClause {
  public final List<BodyLiteral> body;
  final long[] covered;
  final double bits;
  public final List<Rule.Decision> history;

  private @Nullable List<Descent> descents;

  public InducedClause(List<BodyLiteral> body, List<Rule.Decision> history, ExampleTable sample) {
    this.body = body;
    this.history = history;
    covered = new BodyProver(body, sample).coverage(sample);
    bits = 1 + BodyLiteral.bits(body);
  }

  /** Returns how the clause's recursive calls compare with its head. */
  List<Descent> descents(LearningProblem problem) {
    if (descents == null) {
      descents = problem.termination().descents(body, problem.sample(), true);
    }
    return descents;
  }

  /** Returns the examples that any of some clauses covers. */
  public static long[] coverage(Collection<InducedClause> clauses, ExampleTable sample) {
    long[] covered = new long[sample.all.length];
    for (InducedClause clause : clauses) {
      covered = RowSets.union(covered, clause.covered);
    }
    return covered;
  }
}
