package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;

/**
 * How other agents move: {@code (movesBy THING STATUS GAIT)}, the hypothesis that has erred least
 * on all that things of the kind have been seen to do.
 */
final class Pursuits {
  private static final String MOVES_BY = "movesBy";
  private static final Term STILL = term("staysPut");

  private record Mover(Term entity, Term status) {}

  private final World world;
  private final Kinds kinds;
  private final List<Term> agents;
  private final Set<Term> isAgent;
  private final Map<Mover, Map<Term, Integer>> errors = new HashMap<>();
  private final Knowledge.Cache<Mover, Term> gaits;

  Pursuits(World world) {
    this.world = world;
    kinds = world.kinds();
    agents = world.survey().members("agent");
    isAgent = Set.copyOf(agents);
    gaits = world.knowledge().cache(this::recall);
  }

  void learnFrom(Step step) {
    for (Thing thing : step.before().things()) {
      Thing moved = isAgent.contains(thing.entity()) ? step.after().find(thing.entity()) : null;
      if (moved != null && step.after().avatar() != null) {
        Term kind = agents.stream().filter(a -> kinds.same(a, thing.entity())).findFirst().get();
        fit(new Mover(kind, kinds.status(step.before(), thing.entity())), step, thing, moved);
      }
    }
  }

  private void fit(Mover mover, Step step, Thing was, Thing is) {
    Map<Term, Integer> tally = errors.computeIfAbsent(mover, this::hypotheses);
    tally.replaceAll(
        (gait, count) -> {
          Cell cell =
              Gait.follow(gait, was.cell(), step.after().here(), step.before(), world.terrain());
          return cell.equals(is.cell()) ? count : count + 1;
        });
    Comparator<Term> byErrors = Comparator.comparing(gait -> tally.getOrDefault(gait, 0));
    tally.keySet().stream()
        .min(byErrors)
        .map(gait -> List.of(term(MOVES_BY, mover.entity(), mover.status(), gait)))
        .ifPresent(best -> world.knowledge().settle(MOVES_BY, f -> isAbout(f, mover), best));
  }

  /**
   * Lists the hypotheses, those most like what was transferred or seen in a similar thing first.
   */
  private Map<Term, Integer> hypotheses(Mover mover) {
    Term expected = gaits.get(mover);
    Map<Term, Integer> tally = new LinkedHashMap<>();
    Facts.ask(world.prolog(), "gaitHypothesis", mover.status(), WHAT).stream()
        .sorted(Comparator.comparingInt(gait -> -agreement(gait, expected)))
        .forEach(gait -> tally.put(gait, 0));
    return tally;
  }

  private static int agreement(Term gait, Term other) {
    int shared = 0;
    for (int i = 0; i < Math.min(gait.arity(), other.arity()); i++) {
      shared += gait.arg(i).equals(other.arg(i)) ? 1 : 0;
    }
    return shared;
  }

  private boolean isAbout(Term fact, Mover mover) {
    return kinds.same(fact.arg(0), mover.entity()) && fact.arg(1).equals(mover.status());
  }

  /** Moves every agent in a draft as it is expected to, now that the avatar is at some cell. */
  void advance(Situation before, Cell avatar, Draft draft) {
    for (Thing thing : agents.isEmpty() ? List.<Thing>of() : before.things()) {
      if (isAgent.contains(thing.entity())) {
        Term gait = gaits.get(new Mover(thing.entity(), kinds.status(before, thing.entity())));
        draft.move(thing, Gait.follow(gait, thing.cell(), avatar, before, world.terrain()));
      }
    }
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
