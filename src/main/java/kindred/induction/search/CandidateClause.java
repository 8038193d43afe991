package kindred.induction.search;

import java.util.List;
import kindred.induction.Rule;
import kindred.induction.language.BodyLiteral;

/**
 * A clause that search has come upon.
 *
 * @param body its literals
 * @param positives the positives that it covers, of those that were still to be covered
 * @param negatives the negatives that it covers
 * @param history the decisions that made it, if they were asked for
 */
record CandidateClause(
    List<BodyLiteral> body, int positives, int negatives, List<Rule.Decision> history) {
  static CandidateClause of(Refinement refinement) {
    return new CandidateClause(
        refinement.body, refinement.positives, refinement.negatives, refinement.history);
  }

  double score(ClauseCriterion standard) {
    return standard.score(positives, negatives, BodyLiteral.bits(body));
  }
}
