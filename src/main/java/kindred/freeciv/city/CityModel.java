package kindred.freeciv.city;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import kindred.io.InputException;
import kindred.io.Position;
import kindred.prolog.Expect;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** What {@code prolog/freeciv/city.pl} says of one site. For one thread. */
public final class CityModel {
  public static final String THEORY = "prolog/freeciv/city.pl";

  private static final Term SIZE = new Var("Size");
  private static final Term FOOD = new Var("Food");

  /** A city's size, and the food in its granary. */
  public record State(int size, int stock) {}

  private final Site site;
  private final Prolog prolog;
  private final Consumer<List<Position>> onUse;
  private final Map<Integer, Map<Place, Yield>> yields = new HashMap<>();
  private final Map<Term, Optional<Term>> answered = new HashMap<>();

  public CityModel(Site site, Prolog prolog, Consumer<List<Position>> onUse) {
    this.onUse = onUse;
    this.site = site;
    this.prolog = prolog;
    facts(site).forEach(prolog::add);
    prolog
        .first(term("foreign", new Var("Name")))
        .ifPresent(
            foreign -> {
              throw new InputException(
                  "%s has the terrain '%s', which the ruleset lacks"
                      .formatted(site.name(), foreign.arg(0).name()));
            });
    prolog
        .first(term("unmodelled", new Var("What")))
        .ifPresent(
            found -> {
              throw new InputException(
                  "%s depends on %s, which the city model does not cover"
                      .formatted(site.name(), found.arg(0).name()));
            });
  }

  private static List<Term> facts(Site site) {
    List<Term> facts = new ArrayList<>();
    for (Place place : site.places()) {
      Tile tile = site.tile(place);
      Term extras = Terms.list(tile.extras().stream().map(Terms::term).toList());
      facts.add(term("tile", place.asTerm(), term(tile.terrain()), extras));
    }
    Site.Regime regime = site.regime();
    facts.add(term("layout", term(site.hexagonal() ? "hexagons" : "squares")));
    facts.add(term("government", term(regime.government())));
    regime.buildings().forEach(building -> facts.add(term("building", term(building))));
    regime.advances().forEach(advance -> facts.add(term("advance", term(advance))));
    facts.add(term("setting", term("foodbox"), Int.of(regime.foodbox())));
    facts.add(term("setting", term("aqueductloss"), Int.of(regime.aqueductLoss())));
    return facts;
  }

  /** Returns the site. */
  public Site site() {
    return site;
  }

  /** Returns the yield of the centre, and of each tile that a city of some size can work. */
  public Map<Place, Yield> yields(int size) {
    return yields.computeIfAbsent(size, this::askYields);
  }

  private Map<Place, Yield> askYields(int size) {
    Map<Place, Yield> found = new LinkedHashMap<>();
    for (Term answer : answers(term("tileYield", Int.of(size), new Var("P"), new Var("Y")))) {
      found.putIfAbsent(Place.of(answer.arg(1)), Yield.of(answer.arg(2)));
    }
    found.keySet().retainAll(site.tiles().keySet());
    return Collections.unmodifiableMap(found);
  }

  public List<Place> workable(int size) {
    return yields(size).keySet().stream().filter(place -> !place.equals(Place.CENTRE)).toList();
  }

  /** Returns what the centre and some worked places give, or refuses what the city cannot work. */
  public Yield output(int size, Collection<Place> worked) {
    if (worked.size() > size || Set.copyOf(worked).size() < worked.size()) {
      throw new InputException("a city of size %d cannot work %s".formatted(size, worked));
    }
    Map<Place, Yield> known = yields(size);
    Yield sum = known.getOrDefault(Place.CENTRE, Yield.NOTHING);
    for (Place place : worked) {
      Yield more = known.get(place);
      if (more == null || place.equals(Place.CENTRE)) {
        throw new InputException("no citizen of %s can work %s".formatted(site.name(), place));
      }
      sum = sum.plus(more);
    }
    return sum;
  }

  public int upkeep(int size) {
    return Expect.integer(require(term("upkeep", Int.of(size), FOOD)).arg(1));
  }

  public boolean isInDisorder(int size, int idle) {
    return ask(term("disorder", Int.of(size), Int.of(idle))).isPresent();
  }

  /** Returns how much of its tiles' food a city with some idle citizens keeps. */
  public int harvest(int size, int idle, int food) {
    return Expect.integer(
        require(term("harvest", Int.of(size), Int.of(idle), Int.of(food), FOOD)).arg(3));
  }

  /** Returns the state after a turn with some harvest. */
  public State after(State state, int harvest) {
    int store = state.stock + harvest - upkeep(state.size);
    Term answer = require(term("settles", Int.of(state.size), Int.of(store), SIZE, FOOD));
    return new State(Expect.integer(answer.arg(2)), Expect.integer(answer.arg(3)));
  }

  private Term require(Term goal) {
    return ask(goal)
        .orElseThrow(
            () ->
                new InputException(
                    "the city's theory has no answer to " + prolog.notation().print(goal)));
  }

  private Optional<Term> ask(Term goal) {
    return answered.computeIfAbsent(goal, asked -> answers(asked).stream().findFirst());
  }

  private List<Term> answers(Term goal) {
    List<Term> answers = prolog.answers(goal);
    onUse.accept(prolog.usedClauses());
    return answers;
  }

  /** Returns the most food that any allocation of citizens can produce in a game. */
  public int ceiling() {
    return new OptimalAllocation(this).food();
  }

  State start() {
    return new State(site.size(), site.stock());
  }
}
