package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * The signs of influence in outlines, {@code (mayAdd ACTION FORM)} and {@code (mayDelete ACTION
 * FORM)}. By them one move of a world is seen to stand for two of another.
 */
final class Influence {
  private static final Map<String, String> ALLOWED_BY =
      Map.of("adds", "mayAdd", "deletes", "mayDelete");

  /**
   * A mapping that differs from the best in the partner of one action, and shares only what that
   * newly explains.
   */
  record SecondPair(Term action, MappingSearch.Match match) {
    /** Returns the action's conditions and influences that its partner shares. */
    private Set<Term> role() {
      return match.shared().stream()
          .filter(
              fact ->
                  (isOne(fact) || fact.is("needs", 2) || fact.is("binds", 2))
                      && Terms.subterms(fact.arg(0)).contains(action))
          .collect(Collectors.toSet());
    }
  }

  private Influence() {}

  static boolean isOne(Term fact) {
    return ALLOWED_BY.containsValue(fact.name());
  }

  /**
   * Returns a source's outline in which an action that was played has the influences that it
   * showed.
   */
  static List<Term> asPlayed(List<Term> outline) {
    Set<Term> all = new HashSet<>(outline);
    return Stream.concat(
            outline.stream()
                .filter(fact -> !isOne(fact) || !all.contains(term("played", fact.arg(0)))),
            outline.stream()
                .flatMap(
                    fact ->
                        Stream.ofNullable(ALLOWED_BY.get(fact.name()))
                            .map(sign -> term(sign, fact.args()))))
        .toList();
  }

  /**
   * Returns further pairs of actions, the best first. Each explains an influence of the target that
   * a mapping leaves open: as the other half of a move that the other world makes at once, or by an
   * action that fits a second partner as well as its first.
   */
  static List<SecondPair> secondPairs(
      MappingSearch search, MappingSearch.Match best, List<Term> base, Set<Term> probe) {
    Set<Term> explained =
        best.shared().stream().map(best::image).collect(Collectors.toCollection(HashSet::new));
    Predicate<Term> isOpen =
        fact ->
            isOne(fact)
                && !explained.contains(fact)
                && !probe.contains(term("drifts", fact.arg(1)));
    List<SecondPair> candidates =
        probe.stream()
            .filter(isOpen)
            .flatMap(
                open ->
                    base.stream()
                        .filter(
                            own ->
                                own.name().equals(open.name())
                                    && open.arg(1).equals(best.partners().get(own.arg(1))))
                        .map(own -> List.of(own.arg(0), open.arg(0))))
            .distinct()
            .map(
                pair ->
                    new SecondPair(pair.get(0), search.withPair(best, pair.get(0), pair.get(1))))
            .sorted(Comparator.comparingInt(each -> -each.role().size()))
            .toList();
    List<SecondPair> pairs = new ArrayList<>();
    for (SecondPair each : candidates) {
      Set<Term> first = new SecondPair(each.action(), best).role();
      boolean fitsAsWell =
          each.role().containsAll(first)
              && !best.partners().containsValue(each.match().partners().get(each.action()));
      Term partner = Objects.requireNonNull(each.match().partners().get(each.action()));
      boolean areJoined =
          areJoined(partner, best.partners().get(each.action()), probe, best.partners().values())
              || best.partners().entrySet().stream()
                  .anyMatch(
                      pair ->
                          pair.getValue().equals(partner)
                              && areJoined(
                                  each.action(), pair.getKey(), base, best.partners().keySet()));
      Set<Term> shared = new LinkedHashSet<>(each.match().shared());
      shared.removeIf(
          fact ->
              fact.is("drifts", 1)
                  || (isOne(fact)
                      && !(isOpen.test(each.match().image(fact))
                          && (fitsAsWell || (areJoined && !first.contains(fact))))));
      shared.forEach(fact -> explained.add(each.match().image(fact)));
      pairs.add(
          new SecondPair(
              each.action(),
              new MappingSearch.Match(
                  each.match().partners(), shared, best.ofSource(), best.ofTarget())));
    }
    pairs.removeIf(each -> each.match().shared().stream().noneMatch(Influence::isOne));
    return pairs;
  }

  /**
   * Tells whether one of two actions needs what the other adds, and the other world has no word for
   * that.
   */
  private static boolean areJoined(
      Term action, @Nullable Term other, Collection<Term> outline, Collection<Term> paired) {
    return other != null
        && outline.stream()
            .filter(fact -> fact.is("mayAdd", 2) && !paired.contains(fact.arg(1)))
            .anyMatch(
                fact ->
                    (fact.arg(0).equals(action)
                            && outline.contains(term("needs", other, fact.arg(1))))
                        || (fact.arg(0).equals(other)
                            && outline.contains(term("needs", action, fact.arg(1)))));
  }
}
