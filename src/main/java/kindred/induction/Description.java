package kindred.induction;

import java.util.List;

/** Measures a definition by the bits that it takes to write down its clauses and its errors. */
final class Description {
  /** What it costs to make any error at all, since many tasks have an exact answer. */
  private static final double IMPERFECTION = 12;

  private final Sample sample;
  private final double theoryWeight;

  Description(Problem problem) {
    sample = problem.sample();
    theoryWeight = problem.settings().amount(Setting.THEORY_WEIGHT);
  }

  double length(List<Clause> clauses) {
    return length(bits(clauses), Clause.coverage(clauses, sample));
  }

  double length(double bits, long[] covered) {
    double errors = sample.errors(covered);
    double examples = sample.positives + sample.negativeWeight * sample.negatives;
    return theoryWeight * bits + (errors == 0 ? 0 : IMPERFECTION + Bits.ofErrors(examples, errors));
  }

  static double bits(List<Clause> clauses) {
    return clauses.stream().mapToDouble(clause -> clause.bits).sum();
  }
}
