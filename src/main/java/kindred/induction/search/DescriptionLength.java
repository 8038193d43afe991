package kindred.induction.search;

import java.util.List;
import kindred.induction.Setting;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.language.Information;

/** Measures a definition by the bits that it takes to write down its clauses and its errors. */
final class DescriptionLength {
  /** What it costs to make any error at all, since many tasks have an exact answer. */
  private static final double IMPERFECTION = 12;

  private final ExampleTable sample;
  private final double theoryWeight;

  DescriptionLength(LearningProblem problem) {
    sample = problem.sample();
    theoryWeight = problem.settings().amount(Setting.THEORY_WEIGHT);
  }

  double length(List<InducedClause> clauses) {
    return length(bits(clauses), InducedClause.coverage(clauses, sample));
  }

  double length(double bits, long[] covered) {
    double errors = sample.errors(covered);
    double examples = sample.positives + sample.negativeWeight * sample.negatives;
    return theoryWeight * bits
        + (errors == 0 ? 0 : IMPERFECTION + Information.ofErrors(examples, errors));
  }

  static double bits(List<InducedClause> clauses) {
    return clauses.stream().mapToDouble(clause -> clause.bits).sum();
  }
}
