package kindred.learner;

import static kindred.term.Terms.term;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.world.Description;
import kindred.world.Percept;
import kindred.world.World;

/**
 * What has been seen of a world, said of the places of its predicates and moves, and so in no order
 * of arguments. It is the case by which a world that has no board is matched with another.
 *
 * <p>A form is {@code (fluent NAME ARITY)}, {@code (static NAME ARITY)} or {@code (move NAME
 * ARITY)}. A place is {@code (place FORM N)}; a form with no arguments has the one place 0.
 */
public final class Outline {
  /** The facts that come from play, and not from the first state. */
  private static final Set<String> OF_PLAY =
      Set.of("offered", "played", "requires", "excludes", "brings", "removes");

  /** A move is examined in only so many states. */
  private static final int MOST_STATES = 200;

  private static final int MOST_LANDMARKS = 40;

  private final Set<Term> opening = new LinkedHashSet<>();
  private final Set<Term> effects = new LinkedHashSet<>();
  private final Map<Term, Set<Term>> always = new LinkedHashMap<>();
  private final Map<Term, Set<Term>> ever = new HashMap<>();
  private final Map<Term, Integer> states = new HashMap<>();
  private final Map<Term, Set<Term>> sorts = new LinkedHashMap<>();
  private final Map<Term, Set<Term>> staticPlaces;

  /** Describes a world as it stands at the start of a trial. */
  public Outline(World world, Percept start) {
    Description description = world.description();
    Set<Indicator> statics =
        description.facts().stream().map(Indicator::of).collect(Collectors.toSet());
    Function<Term, Term> formOf =
        fact -> form(statics.contains(Indicator.of(fact)) ? "static" : "fluent", fact);
    description.predicates().forEach(signature -> declare(formOf.apply(signature), signature));
    description.moves().forEach(signature -> declare(form("move", signature), signature));
    staticPlaces = placesOfValues("static", description.facts());
    List<Term> facts = Stream.concat(description.facts().stream(), start.facts().stream()).toList();
    facts.stream()
        .collect(Collectors.groupingBy(formOf, LinkedHashMap::new, Collectors.toList()))
        .forEach(this::describeExtent);
    List<Term> wanted =
        world.goal().stream()
            .flatMap(conjunct -> factsOf(conjunct, world.rules().isPresent()))
            .toList();
    wanted.forEach(fact -> opening.add(term("wanted", formOf.apply(fact))));
    describeValues(
        List.of(staticPlaces, placesOfValues("fluent", start.facts())),
        placesOfValues("fluent", wanted));
    world
        .rules()
        .ifPresent(
            rules ->
                rules.findings().stream()
                    .filter(finding -> finding.is("dependsOn", 2))
                    .forEach(this::describeDependency));
    meet(start);
  }

  /** Tells whether a fact of an outline is known before any move. */
  public static boolean isOpening(Term fact) {
    return !OF_PLAY.contains(fact.name());
  }

  private static Stream<Term> factsOf(Term conjunct, boolean isOpen) {
    return isOpen
        ? Terms.subterms(conjunct).stream()
            .filter(part -> part.is("true", 1) && !(part.arg(0) instanceof Var))
            .map(part -> part.arg(0))
        : Stream.of(conjunct.is("not", 1) ? conjunct.arg(0) : conjunct);
  }

  private static Term form(String kind, Term instance) {
    return term(
        kind, instance.arity() == 0 ? instance : term(instance.name()), Int.of(instance.arity()));
  }

  private static Term place(Term form, int number) {
    return term("place", form, Int.of(number));
  }

  private void declare(Term form, Term signature) {
    opening.add(term("declared", form));
    for (int i = 0; i < signature.arity(); i++) {
      Term type = signature.arg(i);
      Term place = place(form, i + 1);
      sorts.put(place, new LinkedHashSet<>(type.arity() > 0 ? type.args() : List.of(type)));
      sorts
          .getOrDefault(place, Set.of())
          .forEach(sort -> opening.add(term("takes", place, term("sort", sort))));
    }
  }

  /** Returns the places at which each value stands. A fact with no arguments is its own value. */
  private static Map<Term, Set<Term>> placesOfValues(String kind, List<Term> facts) {
    Map<Term, Set<Term>> places = new LinkedHashMap<>();
    for (Term fact : facts) {
      Term form = form(kind, fact);
      for (int i = Math.min(1, fact.arity()); i <= fact.arity(); i++) {
        places
            .computeIfAbsent(
                i == 0 ? Terms.list(List.of()) : fact.arg(i - 1), unused -> new LinkedHashSet<>())
            .add(place(form, i));
      }
    }
    return places;
  }

  private void describeExtent(Term form, List<Term> facts) {
    opening.add(term(facts.size() == 1 ? "holdsOnce" : "holdsOften", form));
    for (int i = 0; i < facts.get(0).arity() && facts.size() > 1; i++) {
      int column = i;
      boolean isKey =
          facts.stream().map(fact -> fact.arg(column)).distinct().count() == facts.size();
      opening.add(term(isKey ? "determines" : "repeats", place(form, i + 1)));
    }
  }

  /** Says which places share a value, and where each object stands that no other is like. */
  private void describeValues(List<Map<Term, Set<Term>>> held, Map<Term, Set<Term>> wanted) {
    Map<Term, Set<Term>> roles = new LinkedHashMap<>();
    held.forEach(
        places ->
            places.forEach(
                (value, own) ->
                    roles.computeIfAbsent(value, unused -> new LinkedHashSet<>()).addAll(own)));
    roles.remove(Terms.list(List.of()));
    for (Set<Term> together : new LinkedHashSet<>(roles.values())) {
      together.forEach(
          one ->
              together.stream()
                  .filter(other -> !other.equals(one))
                  .forEach(other -> opening.add(term("overlaps", one, other))));
    }
    wanted.forEach(
        (value, own) ->
            own.forEach(
                place ->
                    roles
                        .computeIfAbsent(value, unused -> new LinkedHashSet<>())
                        .add(term("inGoal", place))));
    Map<Set<Term>, Long> alike =
        roles.values().stream()
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    roles.entrySet().stream()
        .filter(
            each ->
                each.getKey() instanceof Atom
                    && alike.getOrDefault(each.getValue(), 0L) == 1
                    && !each.getKey().equals(Terms.list(List.of())))
        .limit(MOST_LANDMARKS)
        .forEach(
            each ->
                each.getValue()
                    .forEach(
                        place ->
                            opening.add(term("standsAt", term("object", each.getKey()), place))));
  }

  /** Restates {@code (dependsOn (next P) (action A))} and the like, of the declared forms. */
  private void describeDependency(Term finding) {
    Term topic = finding.arg(0);
    Term source = finding.arg(1);
    List<Term> forms =
        opening.stream().filter(fact -> fact.is("declared", 1)).map(fact -> fact.arg(0)).toList();
    forms.stream()
        .filter(form -> names(topic, form, topic.is("legal", 1)))
        .forEach(
            one ->
                forms.stream()
                    .filter(form -> names(source, form, source.is("action", 1)))
                    .forEach(other -> opening.add(term("dependsOn", one, other))));
  }

  private static boolean names(Term mention, Term form, boolean isMove) {
    return mention.arity() == 1
        && mention.arg(0).equals(form.arg(0))
        && form.is("move", 2) == isMove;
  }

  /** Notes what holds of the arguments of each legal move. Tells whether a new move was offered. */
  boolean meet(Percept percept) {
    Map<Term, List<Term>> offered =
        percept.legal().sample(MOST_STATES).stream()
            .collect(
                Collectors.groupingBy(
                    move -> form("move", move), LinkedHashMap::new, Collectors.toList()));
    boolean isNews = !states.keySet().containsAll(offered.keySet());
    offered.keySet().removeIf(form -> states.merge(form, 1, Integer::sum) > MOST_STATES);
    Map<Term, Set<Term>> places =
        offered.isEmpty() ? Map.of() : placesOfValues("fluent", percept.facts());
    offered.forEach(
        (form, moves) ->
            moves.forEach(
                    move -> {
                      for (int i = 0; i <= move.arity(); i++) {
                        Set<Term> found =
                            new LinkedHashSet<>(places.getOrDefault(valueAt(move, i), Set.of()));
                        found.addAll(staticPlaces.getOrDefault(valueAt(move, i), Set.of()));
                        always
                            .computeIfAbsent(place(form, i), unused -> new LinkedHashSet<>(found))
                            .retainAll(found);
                        ever.computeIfAbsent(place(form, i), unused -> new HashSet<>())
                            .addAll(found);
                      }
                    }));
    return isNews;
  }

  /** Place 0 of a move stands with the facts that have no arguments. */
  private static Term valueAt(Term move, int place) {
    return place == 0 ? Terms.list(List.of()) : move.arg(place - 1);
  }

  /**
   * Notes where a move's arguments came to stand, and ceased to. Tells whether any of that is new.
   */
  boolean observe(Term move, List<Term> added, List<Term> removed) {
    Term form = form("move", move);
    int known = effects.size();
    effects.add(term("played", form));
    Map.of("brings", added, "removes", removed).entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(
            change -> {
              Map<Term, Set<Term>> places = placesOfValues("fluent", change.getValue());
              for (int i = 0; i <= move.arity(); i++) {
                Term own = place(form, i);
                places
                    .getOrDefault(valueAt(move, i), Set.of())
                    .forEach(place -> effects.add(term(change.getKey(), own, place)));
              }
            });
    return effects.size() > known;
  }

  /** Returns the outline as facts. */
  public List<Term> facts() {
    Set<Term> facts = new LinkedHashSet<>(opening);
    always.forEach(
        (own, required) -> {
          facts.add(term("offered", own.arg(0)));
          required.forEach(place -> facts.add(term("requires", own, place)));
          sorts.forEach(
              (place, taken) -> {
                boolean couldStand =
                    place.arg(0).is("fluent", 2)
                        && !Collections.disjoint(taken, sorts.getOrDefault(own, Set.of()));
                if (couldStand && !ever.getOrDefault(own, Set.of()).contains(place)) {
                  facts.add(term("excludes", own, place));
                }
              });
        });
    facts.addAll(effects);
    return List.copyOf(facts);
  }
}
