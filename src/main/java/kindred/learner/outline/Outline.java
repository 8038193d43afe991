package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;

/**
 * What has been seen of a world, said of the {@link Forms forms and places} of its predicates and
 * moves, and so in no order of arguments. It is the case by which a world that has no board is
 * matched with another; {@code prolog/transfer/outlines.pl} lists its relations.
 */
public final class Outline {
  /** So many moves of an action are examined in a state, and in so many states. */
  private static final int MOST_EXAMINED = 200;

  private final Opening opening;
  private final ActionProfile.Facts statics;
  private final Map<Indicator, ActionProfile> profiles = new LinkedHashMap<>();
  private final Map<Indicator, Integer> states = new HashMap<>();
  private final Set<Term> effects = new LinkedHashSet<>();

  /** Describes a world as it stands at the start of a trial. */
  public Outline(World world, Percept start) {
    opening = new Opening(world, start.facts());
    statics = new ActionProfile.Facts(Forms.STATIC, opening.statics());
    meet(start);
  }

  /** Tells whether a fact of an outline says what a move did. */
  public static boolean isEffect(Term fact) {
    return Set.of("played", "adds", "deletes", "brings", "removes", "passes").contains(fact.name());
  }

  /** Notes what holds of the arguments of each legal move, and tells whether that is news. */
  public boolean meet(Percept percept) {
    Map<Indicator, List<Term>> offered =
        percept.legal().sample(MOST_EXAMINED).stream()
            .collect(Collectors.groupingBy(Indicator::of, LinkedHashMap::new, Collectors.toList()));
    boolean isNews = !profiles.keySet().containsAll(offered.keySet());
    offered.keySet().removeIf(action -> states.merge(action, 1, Integer::sum) > MOST_EXAMINED);
    ActionProfile.Facts state =
        new ActionProfile.Facts(
            Forms.FLUENT, offered.isEmpty() ? List.of() : opening.read(percept.facts()));
    for (Term move : offered.values().stream().flatMap(List::stream).toList()) {
      isNews |=
          profiles
              .computeIfAbsent(
                  Indicator.of(move), unused -> new ActionProfile(move, state, statics))
              .meet(move, state, statics);
    }
    return isNews;
  }

  /**
   * Notes what a move changed, where its arguments stood in that, and which values went from one
   * predicate to another. Tells whether any is new.
   */
  public boolean observe(Term move, List<Term> added, List<Term> removed) {
    int known = effects.size();
    effects.add(term("played", Forms.of(Forms.MOVE, move)));
    opening.read(added).forEach(fact -> observe(move, fact, "adds", "brings"));
    opening.read(removed).forEach(fact -> observe(move, fact, "deletes", "removes"));
    Map<Term, Set<Term>> came = Forms.placesOfValues(Forms.FLUENT, opening.read(added));
    Forms.placesOfValues(Forms.FLUENT, opening.read(removed))
        .forEach(
            (value, left) ->
                left.forEach(
                    from ->
                        came.getOrDefault(value, Set.of()).stream()
                            .filter(to -> !to.arg(0).equals(from.arg(0)))
                            .forEach(to -> effects.add(term("passes", from, to)))));
    return effects.size() > known;
  }

  private void observe(Term move, Term fact, String ofForms, String ofPlaces) {
    Term action = Forms.of(Forms.MOVE, move);
    Term predicate = Forms.of(Forms.FLUENT, fact);
    effects.add(term(ofForms, action, predicate));
    for (int i = 0; i < move.arity(); i++) {
      for (int j = 0; j < fact.arity(); j++) {
        if (move.arg(i).equals(fact.arg(j))) {
          effects.add(term(ofPlaces, Forms.place(action, i), Forms.place(predicate, j)));
        }
      }
    }
  }

  /** Returns the outline as facts. */
  public List<Term> facts() {
    Set<Term> facts = new LinkedHashSet<>(opening.facts());
    List<Term> fluentPlaces =
        facts.stream()
            .filter(fact -> fact.is("takes", 2) && fact.arg(0).arg(0).is(Forms.FLUENT, 2))
            .map(fact -> fact.arg(0))
            .toList();
    profiles.values().forEach(profile -> profile.describe(facts, fluentPlaces, opening::mayShare));
    facts.addAll(effects);
    return List.copyOf(facts);
  }
}
