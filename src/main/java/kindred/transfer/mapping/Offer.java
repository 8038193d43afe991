package kindred.transfer.mapping;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.Belief;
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
   * Adds the supplements from another offer. The pairs that those rest on take the place of this
   * one's.
   */
  Offer supplementedBy(Offer other, Supplements supplements) {
    List<Term> news = supplements.to(facts(), other.facts());
    List<Belief> added =
        other.beliefs.stream().filter(belief -> news.contains(belief.fact())).toList();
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
        analogy.with(pairs), Stream.concat(beliefs.stream(), added.stream()).toList(), partners);
  }
}
