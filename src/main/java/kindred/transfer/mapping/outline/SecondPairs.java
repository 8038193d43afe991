package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Gives actions second partners, so that one move may stand for two. Each explains an {@link
 * Influence} of the target that a mapping leaves open, as far as {@code
 * prolog/transfer/outlines.pl} lets it.
 */
final class SecondPairs {
  /** A mapping that differs from the first in the partner of one action. */
  record Pair(Term action, Term partner, MappingSearch.Match match) {}

  private final MappingSearch.Match first;
  private final List<Term> base;
  private final Set<Term> probe;
  private final Set<Term> explained;

  private SecondPairs(MappingSearch.Match first, List<Term> base, Set<Term> probe) {
    this.first = first;
    this.base = base;
    this.probe = probe;
    explained =
        first.shared().stream().map(first::image).collect(Collectors.toCollection(HashSet::new));
  }

  /** Returns the pairs, the best first. Each shares only the influences that it newly explains. */
  static List<Pair> of(
      MappingSearch search,
      MappingSearch.Match first,
      List<Term> base,
      Set<Term> probe,
      OutlineTheory theory) {
    theory.assume(first);
    SecondPairs pairs = new SecondPairs(first, base, probe);
    List<Pair> found = new ArrayList<>();
    for (Pair candidate : pairs.candidates(search)) {
      pairs.narrowed(candidate, theory).ifPresent(found::add);
    }
    return found;
  }

  private List<Pair> candidates(MappingSearch search) {
    return probe.stream()
        .filter(this::isOpen)
        .flatMap(
            open ->
                base.stream()
                    .filter(own -> couldExplain(own, open))
                    .map(own -> List.of(own.arg(0), open.arg(0))))
        .distinct()
        .map(
            pair ->
                new Pair(
                    pair.get(0), pair.get(1), search.withPair(first, pair.get(0), pair.get(1))))
        .sorted(Comparator.comparingInt(pair -> -role(pair.action(), pair.match()).size()))
        .toList();
  }

  private boolean isOpen(Term fact) {
    return Influence.isOne(fact)
        && !explained.contains(fact)
        && !probe.contains(term("drifts", fact.arg(1)));
  }

  private boolean couldExplain(Term own, Term open) {
    return own.name().equals(open.name()) && open.arg(1).equals(first.partners().get(own.arg(1)));
  }

  /** Returns an action's conditions and influences that its partner shares. */
  private static List<Term> role(Term action, MappingSearch.Match match) {
    return match.shared().stream()
        .filter(fact -> Influence.isOne(fact) || fact.is("needs", 2) || fact.is("binds", 2))
        .filter(fact -> Terms.subterms(fact.arg(0)).contains(action))
        .toList();
  }

  /** Leaves a pair just the influences that it may explain, and takes those as explained. */
  private Optional<Pair> narrowed(Pair pair, OutlineTheory theory) {
    MappingSearch.Match match = pair.match();
    List<Term> allowed =
        theory.explainedBy(pair.action(), pair.partner(), role(pair.action(), match));
    Predicate<Term> isNew = fact -> allowed.contains(fact) && isOpen(match.image(fact));
    Set<Term> shared = new LinkedHashSet<>(match.shared());
    shared.removeIf(fact -> fact.is("drifts", 1) || (Influence.isOne(fact) && !isNew.test(fact)));
    shared.forEach(fact -> explained.add(match.image(fact)));
    return Optional.of(
            new Pair(
                pair.action(),
                pair.partner(),
                new MappingSearch.Match(
                    match.partners(), shared, first.ofSource(), first.ofTarget())))
        .filter(unused -> shared.stream().anyMatch(Influence::isOne));
  }
}
