package kindred.induction;

import java.util.List;

/**
 * A clause that search has come upon.
 *
 * @param body its literals
 * @param positives the positives that it covers, of those that were still to be covered
 * @param negatives the negatives that it covers
 * @param history the decisions that made it, if they were asked for
 */
record Draft(List<Literal> body, int positives, int negatives, List<Rule.Decision> history) {
  static Draft of(Refinement refinement) {
    return new Draft(
        refinement.body, refinement.positives, refinement.negatives, refinement.history);
  }

  double score(Standard standard) {
    return standard.score(positives, negatives, Literal.bits(body));
  }
}
