package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;

/**
 * How other agents move: {@code (movesBy THING STATUS GAIT)}, the hypothesis that has erred least
 * on all that things of the kind have been seen to do.
 */
final class Pursuits {
  private static final String MOVES_BY = "movesBy";
  private static final Term STILL = term("staysPut");

  /** A gait that has erred this much more often than the best is dropped. */
  private static final int HOPELESS_LEAD = 12;

  private record Mover(Term entity, Term status) {}

  private record Walker(Thing thing, Gait gait) {}

  private record Sighting(Step step, Thing was, Thing is, Cell onRoute) {}

  /** What has been seen of one kind of mover, and how often each gait has erred on it. */
  private static final class Tally {
    final List<Sighting> sightings = new ArrayList<>();
    final Map<Gait, Integer> errors = new LinkedHashMap<>();
    boolean isWidened;
  }

  private final World world;
  private final Kinds kinds;
  private final List<Term> agents;
  private final Routes routes;
  private final Map<Mover, Tally> tallies = new HashMap<>();
  private final Knowledge.Cache<Mover, Gait> gaits;
  private final Knowledge.Latest<List<Walker>> walkers;

  Pursuits(World world) {
    this.world = world;
    kinds = world.kinds();
    agents = world.survey().members("agent");
    routes = new Routes(world);
    gaits = world.knowledge().cache(mover -> Gait.of(recall(mover)));
    walkers = world.knowledge().latest(this::walkersIn);
  }

  void learnFrom(Step step) {
    for (Thing thing : step.before().agents()) {
      Thing moved = step.after().successorOf(thing);
      if (moved != null && step.after().avatar() != null && Changes.roams(step.motion(), thing)) {
        Term kind = agents.stream().filter(a -> kinds.same(a, thing.entity())).findFirst().get();
        Cell onRoute = routes.next(step.before(), thing).thing().cell();
        fit(
            new Mover(kind, kinds.status(step.before(), thing)),
            new Sighting(step, thing, moved, onRoute));
        routes.remember(step, thing, moved);
      }
    }
  }

  /** Keeps the gait that errs least, looking further afield only once every usual one has erred. */
  private void fit(Mover mover, Sighting sighting) {
    Tally tally = tallies.computeIfAbsent(mover, unused -> new Tally());
    if (tally.sightings.isEmpty()) {
      hypotheses(mover, "gaitHypothesis").forEach(gait -> tally.errors.put(gait, 0));
    }
    tally.sightings.add(sighting);
    tally.errors.replaceAll((gait, count) -> count + error(gait, sighting));
    if (!tally.isWidened && !tally.errors.containsValue(0)) {
      tally.isWidened = true;
      for (Gait gait : hypotheses(mover, "furtherGait")) {
        tally.errors.putIfAbsent(
            gait, tally.sightings.stream().mapToInt(s -> error(gait, s)).sum());
      }
    }
    Map.Entry<Gait, Integer> best =
        Collections.min(tally.errors.entrySet(), Map.Entry.comparingByValue());
    int hopeless = best.getValue() + HOPELESS_LEAD;
    Term law = term(MOVES_BY, mover.entity(), mover.status(), best.getKey().name());
    tally.errors.values().removeIf(count -> count > hopeless);
    world.knowledge().settle(MOVES_BY, f -> isAbout(f, mover), List.of(law));
  }

  private int error(Gait gait, Sighting sighting) {
    return sighting.is().cell().equals(follow(gait, sighting)) ? 0 : 1;
  }

  private Cell follow(Gait gait, Sighting sighting) {
    Step step = sighting.step();
    return gait.traits().contains(Gait.Trait.FOLLOWS_ROUTE)
        ? sighting.onRoute()
        : gait.follow(sighting.was().cell(), step.after().here(), step.before(), world.terrain());
  }

  /**
   * Lists the hypotheses, those most like what was transferred or seen in a similar thing first.
   */
  private List<Gait> hypotheses(Mover mover, String predicate) {
    Term expected = gaits.get(mover).name();
    List<Term> names = new ArrayList<>(Facts.ask(world.prolog(), predicate, mover.status(), WHAT));
    if (!expected.equals(STILL)) {
      names.add(expected);
    }
    return names.stream()
        .sorted(Comparator.comparingInt(gait -> -agreement(gait, expected)))
        .map(Gait::of)
        .toList();
  }

  private static int agreement(Term gait, Term other) {
    if (!gait.is(other.name(), other.arity())) {
      return 0;
    }
    if (gait.arity() == 1) {
      return agreement(gait.arg(0), other.arg(0));
    }
    int shared = other.equals(STILL) ? 0 : 1;
    for (int i = 0; i < gait.arity(); i++) {
      shared += gait.arg(i).equals(other.arg(i)) ? 1 : 0;
    }
    return shared;
  }

  private boolean isAbout(Term fact, Mover mover) {
    return kinds.same(fact.arg(0), mover.entity()) && fact.arg(1).equals(mover.status());
  }

  /** Moves every agent in a draft as it is expected to, now that the avatar is at some cell. */
  void advance(Situation before, Cell avatar, Draft draft) {
    for (Walker walker : walkers.get(before)) {
      Thing thing = walker.thing();
      if (walker.gait().traits().contains(Gait.Trait.FOLLOWS_ROUTE)) {
        routes.advance(before, thing, draft);
      } else {
        draft.move(thing, walker.gait().follow(thing.cell(), avatar, before, world.terrain()));
      }
    }
  }

  private List<Walker> walkersIn(Situation situation) {
    return situation.agents().stream()
        .map(t -> new Walker(t, gaits.get(new Mover(t.entity(), kinds.status(situation, t)))))
        .toList();
  }

  private Term recall(Mover mover) {
    return world.knowledge().facts(MOVES_BY).stream()
        .filter(fact -> fact.arg(1).equals(mover.status()))
        .filter(fact -> kinds.likeness(fact.arg(0), mover.entity()) > 0)
        .min(Comparator.comparingDouble(fact -> -kinds.likeness(fact.arg(0), mover.entity())))
        .map(fact -> fact.arg(2))
        .orElse(STILL);
  }
}
