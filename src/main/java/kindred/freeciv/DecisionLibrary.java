package kindred.freeciv;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.CaseLibrary;
import kindred.analogy.Correspondence;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Reminding;
import kindred.analogy.Retrieval;
import kindred.analogy.Sme;
import kindred.freeciv.city.Place;
import kindred.freeciv.city.Site;
import kindred.freeciv.city.Tile;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * The case library of one city's governor. Successes and failures are retrieved apart, so that
 * neither crowds out the other, and a case is passed over if it only repeats what an earlier one
 * showed.
 */
final class DecisionLibrary {
  private static final Retrieval RETRIEVAL = new Retrieval(3, 1);

  private final Sme sme;
  private final Site site;
  private final List<String> regime;
  private final List<DecisionCase> precedents = new ArrayList<>();
  private final Map<List<Term>, Integer> latest = new LinkedHashMap<>();
  private final Partition successes = new Partition();
  private final Partition failures = new Partition();

  DecisionLibrary(Sme sme, Site site, List<String> regime, List<DecisionCase> earlier) {
    this.sme = sme;
    this.site = site;
    this.regime = regime;
    earlier.forEach(this::add);
  }

  /** Adds the case of a decision here. */
  DecisionCase learn(String origin, Place place, int food, boolean successful) {
    DecisionCase learned = new DecisionCase(origin, site.tile(place), regime, food, successful);
    add(learned);
    return learned;
  }

  private void add(DecisionCase added) {
    Integer twin = latest.get(added.features());
    if (twin != null && get(twin).food() == added.food()) {
      return;
    }
    precedents.add(added);
    latest.put(added.features(), precedents.size() - 1);
    if (twin != null) {
      partition(get(twin)).remove(twin);
    }
    partition(added).add(precedents.size() - 1);
  }

  private Partition partition(DecisionCase precedent) {
    return precedent.successful() ? successes : failures;
  }

  Optional<DecisionCase> find(int number) {
    return number >= 0 && number < precedents.size() ? Optional.of(get(number)) : Optional.empty();
  }

  private DecisionCase get(int number) {
    return precedents.get(number);
  }

  /** Returns the {@code remembered/2} facts. */
  List<Term> summaries() {
    List<Term> facts = new ArrayList<>();
    latest.forEach(
        (features, number) ->
            facts.add(term("remembered", Int.of(get(number).food()), Terms.list(features))));
    return facts;
  }

  /** Returns the {@code precedent/4} facts of the successes and failures that a tile recalls. */
  Stream<Term> recall(Place place) {
    return Stream.of(successes, failures)
        .flatMap(
            partition -> partition.recalled.computeIfAbsent(place, partition::retrieve).stream());
  }

  /** The successes or the failures, with what has been retrieved from them. */
  private final class Partition {
    private final Map<Case, Integer> numbers = new LinkedHashMap<>();
    private final Map<Place, List<Term>> recalled = new HashMap<>();
    private @Nullable CaseLibrary library;

    /** Adds a case. What a tile recalled stands, unless the case has something of that tile. */
    void add(int number) {
      numbers.put(get(number).asCase(), number);
      library = null;
      recalled.keySet().removeIf(place -> mayResemble(get(number).tile(), site.tile(place)));
    }

    void remove(int number) {
      numbers.remove(get(number).asCase());
      library = null;
      recalled.clear();
    }

    private List<Term> retrieve(Place place) {
      Term entity = term("tile" + place);
      Case probe = Case.of(site.name(), DecisionCase.situation(entity, site.tile(place), regime));
      library = library != null ? library : new CaseLibrary(sme, numbers.keySet());
      return library.retrieve(probe, RETRIEVAL, List.of()).stream()
          .filter(found -> mapping(found).project(DecisionCase.PLAN).form().arg(1).equals(entity))
          .map(found -> fact(place, found))
          .toList();
    }

    private Term fact(Place place, Reminding found) {
      int number = Objects.requireNonNull(numbers.get(found.stored()));
      Term comparison = Terms.list(compare(mapping(found)));
      return term(
          "precedent", place.asTerm(), Int.of(number), Int.of(get(number).food()), comparison);
    }
  }

  private boolean mayResemble(Tile one, Tile other) {
    return one.terrain().equals(other.terrain())
        || (hasClass(one.terrain()) && hasClass(other.terrain()))
        || !Collections.disjoint(one.extras(), other.extras());
  }

  private boolean hasClass(String terrain) {
    return sme.vocabulary().declarations().stream()
        .anyMatch(link -> link.args().contains(term(terrain)));
  }

  private static Mapping mapping(Reminding found) {
    return found.match().best().orElseThrow();
  }

  /** Reads what is shared off the correspondences, and what differs off the inferences. */
  private static List<Term> compare(Mapping mapping) {
    List<Term> points = new ArrayList<>();
    List<Term> held =
        mapping.expressions().stream().flatMap(p -> p.base().args().stream()).toList();
    for (Correspondence pair : mapping.expressions()) {
      DecisionCase.feature(pair.base())
          .filter(old -> !held.contains(pair.base()))
          .map(old -> likeness(old, DecisionCase.feature(pair.target()).orElseThrow()))
          .ifPresent(points::add);
    }
    differences("lacks", mapping.inferences()).forEach(points::add);
    differences("adds", mapping.reverseInferences()).forEach(points::add);
    return points;
  }

  private static Term likeness(Term old, Term present) {
    return old.equals(present) ? term("shares", old) : term("akin", old, present);
  }

  private static Stream<Term> differences(String way, List<Inference> inferences) {
    return inferences.stream()
        .flatMap(inference -> DecisionCase.feature(inference.source()).stream())
        .map(feature -> term(way, feature));
  }
}
