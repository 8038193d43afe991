package kindred.learner.outline;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.Limit;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Str;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;

/**
 * What is known of a world, said of the {@link Forms forms and places} of its predicates and moves,
 * and so in no order of arguments. It is the case by which a world that has no board is matched
 * with another; {@code prolog/transfer/outlines.pl} lists its relations.
 */
public final class Outline {
  /** So many moves of an action are examined in a state, in so many states, and after play. */
  private static final int MOST_EXAMINED = 200;

  private final Opening opening;
  private final Lexicon words;
  private final ActionProfile.Facts statics;
  private final Map<Indicator, List<Term>> rows;
  private final Map<Term, ActionProfile> profiles = new LinkedHashMap<>();
  private final Map<Term, Integer> states = new HashMap<>();
  private final Map<Term, Integer> plays = new HashMap<>();
  private final Map<Term, EffectProfile> additions = new LinkedHashMap<>();
  private final Map<Term, EffectProfile> deletions = new LinkedHashMap<>();
  private final Set<Term> effects = new LinkedHashSet<>();

  private boolean isSampled;

  /**
   * Describes a world as it stands at the start of a trial. Takes a solver for the learner's
   * theories.
   */
  public Outline(World world, Percept start, Prolog prolog) {
    opening = new Opening(world, start.facts(), prolog);
    words = opening.words();
    statics = new ActionProfile.Facts(opening.statics());
    rows =
        opening.statics().stream()
            .map(Instance::written)
            .collect(Collectors.groupingBy(Indicator::of));
    meet(start);
  }

  /** Tells whether a fact of an outline says what a move did. */
  public static boolean isEffect(Term fact) {
    return Set.of(
            "played",
            "adds",
            "deletes",
            "brings",
            "removes",
            "passes",
            "alwaysAdds",
            "alwaysDeletes")
        .contains(fact.name());
  }

  /** Returns the fact by which an outline says that a bound made it coarser. */
  static Term bounded(Limit limit) {
    return term("bounded", new Str(limit.name().toLowerCase(Locale.ROOT)));
  }

  /** Returns the bounds that made an outline coarser. */
  public static List<Limit> limitsIn(List<Term> outline) {
    return Stream.of(Limit.values()).filter(limit -> outline.contains(bounded(limit))).toList();
  }

  /** Notes what holds of the arguments of each legal move, and tells whether that is news. */
  public boolean meet(Percept percept) {
    Map<Term, List<Instance>> offered =
        Instance.byForm(percept.legal().sample(MOST_EXAMINED).stream().map(words::move));

    boolean isNews = !profiles.keySet().containsAll(offered.keySet());
    offered.forEach(
        (action, moves) -> {
          int met = states.merge(action, 1, Integer::sum);
          isSampled |=
              (met > MOST_EXAMINED || moves.size() >= MOST_EXAMINED)
                  && words.conditions(moves.get(0)).isEmpty();
        });
    offered.keySet().removeIf(action -> states.getOrDefault(action, 0) > MOST_EXAMINED);
    ActionProfile.Facts state =
        new ActionProfile.Facts(offered.isEmpty() ? List.of() : words.facts(percept.facts()));
    for (Instance move : offered.values().stream().flatMap(List::stream).toList()) {
      isNews |=
          profiles
              .computeIfAbsent(
                  move.form(),
                  unused ->
                      new ActionProfile(move, state, statics, words.conditions(move).isEmpty()))
              .meet(move, state, statics);
    }
    return isNews;
  }

  /**
   * Notes what a move changed in a state, where its objects stood in that, and which values went
   * from one predicate to another. Tells whether any is new.
   */
  public boolean observe(List<Term> state, Term played, List<Term> added, List<Term> removed) {
    int known = effects.size();
    Instance move = withObjects(words.move(played), state);
    List<Instance> came = words.facts(added);
    List<Instance> went = words.facts(removed);
    effects.add(term("played", move.form()));
    came.forEach(fact -> observe(move, fact, "adds", "brings"));
    went.forEach(fact -> observe(move, fact, "deletes", "removes"));
    if (words.conditions(move).isPresent() && move.asTerm().isGround()) {
      additions
          .computeIfAbsent(move.form(), unused -> new EffectProfile(move, came))
          .meet(move, came);
      deletions
          .computeIfAbsent(move.form(), unused -> new EffectProfile(move, went))
          .meet(move, went);
    }
    Map<Term, Set<Term>> reached = Instance.placesOfValues(came);
    Instance.placesOfValues(went)
        .forEach(
            (value, left) ->
                left.forEach(
                    from ->
                        reached.getOrDefault(value, Set.of()).stream()
                            .filter(to -> !to.arg(0).equals(from.arg(0)))
                            .forEach(to -> effects.add(term("passes", from, to)))));
    boolean isNews = effects.size() > known;
    isSampled |= isNews && plays.getOrDefault(move.form(), 0) > MOST_EXAMINED;
    return isNews;
  }

  private void observe(Instance move, Instance fact, String ofForms, String ofPlaces) {
    effects.add(term(ofForms, move.form(), fact.form()));
    move.links(ofPlaces, fact).forEach(effects::add);
  }

  /** Returns a move with the objects that its conditions find in a state. */
  private Instance withObjects(Instance move, List<Term> state) {
    if (move.asTerm().isGround() || plays.merge(move.form(), 1, Integer::sum) > MOST_EXAMINED) {
      return move;
    }
    return solution(words.conditions(move).orElse(List.of()), Substitution.EMPTY, state)
        .map(found -> new Instance(move.form(), move.args().stream().map(found::apply).toList()))
        .orElse(move);
  }

  private Optional<Substitution> solution(List<Term> goals, Substitution given, List<Term> state) {
    if (goals.isEmpty()) {
      return Optional.of(given);
    }
    Term goal = goals.get(0);
    Stream<Substitution> proofs;
    if (goal.is("\\+", 1)) {
      proofs =
          Stream.of(given)
              .filter(same -> solution(Conjunctions.goals(goal.arg(0)), same, state).isEmpty());
    } else if (goal.is("\\=", 2)) {
      proofs = Stream.of(given).filter(same -> same.unify(goal.arg(0), goal.arg(1)).isEmpty());
    } else {
      proofs =
          given.unifyWithAny(
              goal.arg(0),
              goal.is(Program.HOLDS, 1)
                  ? state
                  : rows.getOrDefault(Indicator.of(goal.arg(0)), List.of()));
    }
    return proofs
        .flatMap(more -> solution(goals.subList(1, goals.size()), more, state).stream())
        .findFirst();
  }

  /** Returns the outline as facts. */
  public List<Term> facts() {
    Set<Term> facts = new LinkedHashSet<>(opening.facts());
    profiles.values().forEach(profile -> profile.describe(facts, opening::placesFor));
    facts.addAll(effects);
    additions.forEach(
        (action, profile) -> profile.describe("alwaysAdds", action).forEach(facts::add));
    deletions.forEach(
        (action, profile) -> profile.describe("alwaysDeletes", action).forEach(facts::add));
    if (isSampled) {
      facts.add(bounded(Limit.EXAMINED));
    }
    return List.copyOf(facts);
  }
}
