package kindred.induction.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import kindred.induction.Rule;
import kindred.induction.coverage.CandidateLiteral;
import kindred.induction.language.BodyLiteral;
import kindred.induction.recursion.Descent;

/** A partial clause with one more literal, counted but not yet given its bindings. */
final class Refinement {
  final PartialClause base;
  final CandidateLiteral candidate;
  final boolean negated;
  final int positives;
  final int negatives;
  final double gain;
  final List<BodyLiteral> body;
  final double bits;
  Map<BodyLiteral, Descent> descents;
  List<Rule.Decision> history = List.of();

  Refinement(
      PartialClause base,
      CandidateLiteral candidate,
      boolean negated,
      int positives,
      int negatives,
      double gain) {
    this.base = base;
    this.candidate = candidate;
    this.negated = negated;
    this.positives = positives;
    this.negatives = negatives;
    this.gain = gain;
    body = base.bodyWith(negated ? candidate.literal.negate() : candidate.literal);
    bits = BodyLiteral.bits(body);
    descents = base.descents;
  }

  /** Tells whether the literal brings variables that the scope does not have yet. */
  boolean isGenerator() {
    return !negated
        && candidate.literal.hasFreePlace()
        && base.scope.latent(candidate.literal) == null;
  }

  /** Returns the refined clause, in which the literal is only a test. */
  PartialClause asTest() {
    return new PartialClause(this, base.scope, candidate.truth().filter(base.live, negated), body);
  }

  /** Returns the refined clause with the literal's new variables, unless the rows are too many. */
  Optional<PartialClause> joined(int mostRows, LongAdder work) {
    List<BodyLiteral> numbered = base.bodyWith(candidate.literal.numbered(base.scope.size()));
    return base.scope
        .join(candidate, base.live, mostRows, work)
        .map(scope -> new PartialClause(this, scope, scope.inherit(base.live), numbered));
  }
}
