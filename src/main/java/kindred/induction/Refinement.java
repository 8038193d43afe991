package kindred.induction;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;

/** A partial clause with one more literal, counted but not yet given its bindings. */
final class Refinement {
  final Partial base;
  final Candidate candidate;
  final boolean negated;
  final int positives;
  final int negatives;
  final double gain;
  final List<Literal> body;
  final double bits;
  Map<Literal, Descent> descents;
  List<Rule.Decision> history = List.of();

  Refinement(
      Partial base,
      Candidate candidate,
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
    bits = Literal.bits(body);
    descents = base.descents;
  }

  /** Tells whether the literal brings variables that the scope does not have yet. */
  boolean isGenerator() {
    return !negated
        && candidate.literal.hasFreePlace()
        && base.scope.latent(candidate.literal) == null;
  }

  /** Returns the refined clause, in which the literal is only a test. */
  Partial asTest() {
    return new Partial(this, base.scope, candidate.truth().filter(base.live, negated), body);
  }

  /** Returns the refined clause with the literal's new variables, unless the rows are too many. */
  Optional<Partial> joined(int mostRows, LongAdder work) {
    List<Literal> numbered = base.bodyWith(candidate.literal.numbered(base.scope.size()));
    return base.scope
        .join(candidate, base.live, mostRows, work)
        .map(scope -> new Partial(this, scope, scope.inherit(base.live), numbered));
  }
}
