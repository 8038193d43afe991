package kindred.transfer.mapping.outline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.learner.outline.Forms;
import kindred.term.Term;

/**
 * A mapping between two worlds, read as a way to rewrite one's terms in the other's: each predicate
 * and move gets its partner's name and order of arguments.
 */
final class Renaming {
  /** Stands in an order for a place that no argument of the original goes to. */
  static final int UNFILLED = -1;

  /** A partner's form, and for each of its places the argument of the original that goes there. */
  record Partner(Term form, List<Integer> order) {}

  private final Map<Term, Partner> partners = new LinkedHashMap<>();
  private final Map<Term, Term> objects = new LinkedHashMap<>();

  /** Reads the pairs of forms and places, and pairs the sorts and objects that stand at those. */
  Renaming(Map<Term, Term> paired, List<Term> base, List<Term> probe, Map<Term, Term> given) {
    paired.forEach(
        (form, partner) -> {
          if (Forms.isForm(form)) {
            List<Term> images =
                IntStream.range(0, Forms.arity(form))
                    .mapToObj(i -> paired.getOrDefault(Forms.place(form, i), form))
                    .toList();
            partners.put(
                form,
                new Partner(
                    partner,
                    IntStream.range(0, Forms.arity(partner))
                        .mapToObj(j -> images.indexOf(Forms.place(partner, j)))
                        .toList()));
          }
        });
    objects.putAll(given);
    pairByPlaces(places(base, "takes", 1), places(probe, "takes", 1), paired);
    pairByPlaces(places(base, "standsAt", 0), places(probe, "standsAt", 0), paired);
  }

  private static Map<Term, Set<Term>> places(List<Term> outline, String relation, int owner) {
    return outline.stream()
        .filter(fact -> fact.is(relation, 2))
        .collect(
            Collectors.groupingBy(
                fact -> fact.arg(owner).arg(0),
                LinkedHashMap::new,
                Collectors.mapping(fact -> fact.arg(1 - owner), Collectors.toSet())));
  }

  /** Pairs things one to one, the most alike first, if at least half of their places correspond. */
  private void pairByPlaces(
      Map<Term, Set<Term>> ours, Map<Term, Set<Term>> theirs, Map<Term, Term> paired) {
    record Candidate(Term own, Term other, double likeness) {}
    List<Candidate> candidates = new ArrayList<>();
    ours.forEach(
        (own, places) ->
            theirs.forEach(
                (other, its) -> {
                  long common = places.stream().map(paired::get).filter(its::contains).count();
                  candidates.add(
                      new Candidate(own, other, 2.0 * common / (places.size() + its.size())));
                }));
    candidates.stream()
        .filter(each -> each.likeness() >= 0.5)
        .sorted(Comparator.comparingDouble(Candidate::likeness).reversed())
        .filter(each -> !objects.containsValue(each.other()))
        .forEachOrdered(each -> objects.putIfAbsent(each.own(), each.other()));
  }

  /** Returns the partner of each form. */
  Map<Term, Partner> partners() {
    return partners;
  }

  /** Returns the partner of each object and sort. */
  Map<Term, Term> objects() {
    return objects;
  }
}
