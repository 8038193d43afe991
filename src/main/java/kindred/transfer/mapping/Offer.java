package kindred.transfer.mapping;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.Belief;
import kindred.learner.model.LearnedClause;
import kindred.learner.strategy.Strategy;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What one source offers the target: the mapping, and the knowledge in the target's terms.
 *
 * @param partners the target's symbol for each of the source's, where a repair may need them
 */
public record Offer(Analogy analogy, List<Belief> beliefs, Map<Term, Term> partners) {
  /** Returns what is believed. */
  List<Term> facts() {
    return beliefs.stream().map(Belief::fact).toList();
  }

  /**
   * Adds from another offer the effects of which this one says nothing, with the keys of their
   * predicates, and the strategy if this one has none. The pairs that those rest on take the place
   * of this one's.
   */
  Offer supplementedBy(Offer other) {
    boolean hasStrategy = facts().stream().anyMatch(Strategy::hasOwnSteps);
    List<Belief> added =
        other.beliefs.stream()
            .filter(
                belief ->
                    Strategy.isPart(belief.fact())
                        ? !hasStrategy
                        : LearnedClause.isEffect(belief.fact())
                            && facts().stream()
                                .noneMatch(own -> LearnedClause.overlap(own, belief.fact())))
            .toList();
    Stream<Belief> keys =
        other.beliefs.stream()
            .filter(key -> added.stream().anyMatch(effect -> isKeyFor(key.fact(), effect.fact())));
    if (added.isEmpty()) {
      return this;
    }
    Set<String> used =
        added.stream()
            .flatMap(belief -> Terms.subterms(belief.provenance().arg(1)).stream())
            .map(Term::name)
            .collect(Collectors.toSet());
    List<Analogy.Pair> pairs =
        other.analogy.pairs().stream()
            .filter(pair -> used.contains(pair.source()) && pair.basis() != Analogy.Basis.STRUCTURE)
            .toList();
    return new Offer(
        analogy.with(pairs),
        Stream.of(beliefs.stream(), added.stream(), keys).flatMap(some -> some).toList(),
        partners);
  }

  private static boolean isKeyFor(Term clause, Term effect) {
    return clause.is(":-", 2)
        && clause.arg(0).is("replaces", 2)
        && LearnedClause.isEffect(effect)
        && Indicator.of(clause.arg(0).arg(0)).equals(Indicator.of(effect.arg(0).arg(1)));
  }
}
