package kindred.freeciv;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import kindred.freeciv.city.City;
import kindred.freeciv.city.Place;
import kindred.freeciv.city.Tile;
import kindred.io.InputException;
import kindred.planning.htn.Planner;
import kindred.prolog.Expect;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Plays one game by Figure 2 of Hinrichs and Forbus (2011). The HTN domain in {@code
 * prolog/freeciv/decide.pl} chooses each decision's method and tile. The governor learns what a
 * tile yields only by sending a citizen there, who then stays for the turn at least.
 */
final class Governor {
  static final String THEORY = "prolog/freeciv/decide.pl";

  private static final Term EMPLOY = term("employ");
  private static final Term RECONSIDER = term("reconsider");
  private static final Term LAY_OFF = term("layOff");

  private final City city;
  private final DecisionLibrary memory;
  private final Prolog prolog;
  private final Random random;
  private final String title;
  private final Map<Place, Integer> worked = new LinkedHashMap<>();
  private final List<Decision> decisions = new ArrayList<>();

  private int size;

  /** Whether the last review changed nothing, and nothing has changed since. */
  private boolean content;

  /** What a tile had to yield at the last review, if nobody was to starve. */
  private int needAtReview;

  Governor(City city, DecisionLibrary memory, Prolog prolog, Random random, String title) {
    this.city = city;
    this.memory = memory;
    this.prolog = prolog;
    this.random = random;
    this.title = title;
  }

  /** Plays, with the chance to move one citizen every so many turns, or never if that is 0. */
  CityGame play(int review) {
    City.Status start = city.status();
    tell("appetite", 1, List.of(term("appetite", Int.of(start.upkeep() / start.size()))));
    tell("review", 1, List.of(term("review", Int.of(review))));
    return new CityGame(
        CityGame.play(city, turn -> govern(turn, review > 0 && turn % review == 0)), decisions);
  }

  private List<Place> govern(int turn, boolean mayMove) {
    if (city.status().size() != size) {
      size = city.status().size();
      restaff(turn);
      content = false;
    } else if (mayMove && (!content || need(incumbent()) != needAtReview)) {
      needAtReview = need(incumbent());
      describeCitizen(incumbent(), needAtReview);
      content = !accomplish(RECONSIDER, turn);
    }
    if (!content) {
      keepOrder(turn);
    }
    return staffed();
  }

  /** Gives every citizen a tile, at the start and whenever the city has grown or shrunk. */
  private void restaff(int turn) {
    worked.keySet().retainAll(city.workable());
    for (int surplus = worked.size() - size; surplus > 0; surplus--) {
      accomplish(LAY_OFF, turn);
    }
    for (int idle = size - worked.size(); idle > 0; idle--) {
      describeCitizen(Optional.empty(), idle == 1 ? need(Optional.empty()) : 0);
      accomplish(EMPLOY, turn);
    }
  }

  private void keepOrder(int turn) {
    for (int staff = worked.size(); staff > 0 && status().disorder(); staff--) {
      Term surplus = Int.of(status().output().food() - status().upkeep());
      accomplish(term("keepOrder", term(city.site().regime().government()), surplus), turn);
    }
  }

  /** Plans a task in the present situation and carries it out, unless no method applies. */
  private boolean accomplish(Term task, int turn) {
    describeSituation();
    Optional<List<Term>> plan = new Planner(prolog).plan(List.of(task));
    Optional<Place> left = Optional.empty();
    for (Term step : plan.orElse(List.of())) {
      if (step.is("release", 1)) {
        left = Optional.of(Place.of(step.arg(0)));
        worked.remove(left.get());
      } else if (step.is("assign", 3)) {
        assign(step, left, turn);
      } else {
        throw new InputException("a plan has the step " + step + ", not release/1 or assign/3");
      }
    }
    return plan.isPresent();
  }

  private void describeSituation() {
    List<Term> staff = new ArrayList<>();
    worked.forEach((place, food) -> staff.add(term("worked", place.asTerm(), Int.of(food))));
    tell("worked", 2, staff);
    List<Place> free = oneOfEachFreeKind();
    tell("remembered", 2, memory.summaries());
    tell("precedent", 4, free.stream().flatMap(memory::recall).toList());
    tell("sees", 2, free.stream().flatMap(this::sights).toList());
    Collections.shuffle(free, random);
    tell("free", 1, free.stream().map(place -> term("free", place.asTerm())).toList());
  }

  private Stream<Term> sights(Place place) {
    Tile tile = city.site().tile(place);
    return Stream.concat(
            Stream.of(term("terrain", term(tile.terrain()))),
            tile.extras().stream().map(extra -> term("extra", term(extra))))
        .map(feature -> term("sees", place.asTerm(), feature));
  }

  /** Tells what the citizen to be placed brings in at present, and must find. */
  private void describeCitizen(Optional<Integer> present, int need) {
    tell("incumbent", 1, present.stream().map(food -> term("incumbent", Int.of(food))).toList());
    tell("mustFind", 1, need > 0 ? List.of(term("mustFind", Int.of(need))) : List.of());
  }

  /** Returns what the weakest worker brings in. */
  private Optional<Integer> incumbent() {
    return worked.values().stream().min(Integer::compare);
  }

  /** Returns what a citizen who gives up some food must find, if nobody is to starve this turn. */
  private int need(Optional<Integer> givenUp) {
    City.Status now = status();
    return Math.max(0, now.upkeep() - now.stock() - now.output().food() + givenUp.orElse(0));
  }

  private List<Place> oneOfEachFreeKind() {
    Set<Tile> kinds = new HashSet<>();
    List<Place> free = new ArrayList<>(city.workable());
    free.removeIf(place -> worked.containsKey(place) || !kinds.add(city.site().tile(place)));
    return free;
  }

  private void tell(String predicate, int arity, List<Term> facts) {
    prolog.replace(new Indicator(predicate, arity), facts);
  }

  /** Sends a citizen to a tile, and makes a case of what that does to the city's food. */
  private void assign(Term step, Optional<Place> left, int turn) {
    Place place = Place.of(step.arg(0));
    if (!city.workable().contains(place) || worked.containsKey(place) || worked.size() >= size) {
      throw new InputException(
          "a plan sends a citizen to %s, but none can go there".formatted(place));
    }
    int before = status().output().food();
    worked.put(place, 0);
    int gain = status().output().food() - before;
    worked.put(place, gain);
    List<DecisionCase> cited = cited(step.arg(2));
    boolean successful = prolog.holds(term("successful", Int.of(gain)));
    DecisionCase outcome = memory.learn(title + ", turn " + turn, place, gain, successful);
    decisions.add(
        new Decision(turn, left, place, step.arg(1).name(), step.arg(2).name(), cited, outcome));
  }

  private City.Status status() {
    city.work(staffed());
    return city.status();
  }

  private List<Place> staffed() {
    return List.copyOf(worked.keySet());
  }

  /** Returns the cases that a reason names: by a number, or in a list of Place-Number. */
  private List<DecisionCase> cited(Term grounds) {
    return grounds.args().stream()
        .flatMap(argument -> Terms.items(argument).orElse(List.of(argument)).stream())
        .map(item -> item.is("-", 2) ? item.arg(1) : item)
        .filter(Int.class::isInstance)
        .flatMap(number -> memory.find(Expect.integer(number)).stream())
        .toList();
  }
}
