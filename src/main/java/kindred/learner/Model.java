package kindred.learner;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kindred.learner.Actions.Hit;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;

/**
 * The action models (Figure 8, step 12): what moves are expected to do, learned only from moves
 * really played, here or in a source game. A memory of the very same move outranks any law.
 */
final class Model {
  /** The doubt in stepping onto an untried kind of fixture; for an agent or a suspect it is 1. */
  private static final double UNTRIED_CONTACT = 0.2;

  private final World world;
  private final Episodes episodes;
  private final Affordances affordances;
  private final Actions actions;
  private final Pursuits pursuits;
  private final Harms harms;
  private final Drifts drifts;
  private final List<Term> vitals;
  private final Fluents.Mask significant;

  Model(World world) {
    this.world = world;
    episodes = new Episodes(world);
    affordances = new Affordances(world);
    actions = new Actions(world);
    pursuits = new Pursuits(world);
    harms = new Harms(world);
    drifts = new Drifts(world);
    vitals =
        world.survey().members("vitalQuantity").stream()
            .filter(q -> !world.survey().says("runsDown", q.arg(0)))
            .toList();
    significant = world.fluents().mask(world.survey()::isSignificant);
  }

  Episodes episodes() {
    return episodes;
  }

  Conditions conditions() {
    return affordances.conditions();
  }

  Actions actions() {
    return actions;
  }

  /** Learns from a move really played, and returns it with credit assigned. */
  Step learnFrom(Situation before, Term move, Situation after) {
    world.terrain().observe(before, move, after);
    Step seen = Credit.assign(world, before, move, after);
    Step step = seen.unmasking(harms.of(seen.motion(), thing -> after.successorOf(thing) != null));
    episodes.remember(step);
    affordances.learnFrom(step);
    if (world.isDeliberate(move)) {
      actions.learnFrom(step);
    }
    pursuits.learnFrom(step);
    harms.learnFrom(step);
    drifts.learnFrom(step);
    return step;
  }

  /** Tells whether a move did what was expected, in all that a plan could depend on. */
  boolean foresees(Situation before, Term move, Situation after) {
    return forecast(before, move).after().key(significant) == after.key(significant);
  }

  /** Tells whether anything at all can be foreseen of a move. */
  boolean isFamiliar(Term move) {
    return !world.isDeliberate(move) || actions.isFamiliar(move);
  }

  Forecast forecast(Situation before, Term move) {
    return forecast(before, move, false);
  }

  /** Foresees a move. A bold forecast counts the harm from other agents, but does not suffer it. */
  Forecast forecast(Situation before, Term move, boolean bold) {
    Situation recalled = episodes.recall(before, move);
    if (recalled != null) {
      return remembered(before, move, recalled);
    }
    Cell aim = world.terrain().aim(before.here(), move);
    List<Thing> touched = Motion.touched(before, move, aim);
    boolean stopped =
        touched.stream()
            .anyMatch(
                t -> affordances.ofTouching(before, t).changes().contains(Changes.BLOCKS_ENTRY));
    Motion motion = move(before, move, stopped ? before.here() : aim);
    List<Hit> hits = hits(motion);
    Draft draft = motion.after().edit();
    direct(motion, touched, hits).forEach(draft::apply);
    List<Term> suffered = harms.of(motion, draft::keeps);
    List<Term> dared =
        bold ? harms.of(motion, thing -> !thing.being().isAgent && draft.keeps(thing)) : suffered;
    dared.forEach(draft::apply);
    drifts.of(before, motion.after().here(), draft).forEach(draft::apply);
    Situation after = draft.done();
    int spared =
        suffered.size() == dared.size()
            ? 0
            : Math.max(1, Changes.loss(suffered) - Changes.loss(dared));
    return new Forecast(
        motion.leadingTo(after),
        hits,
        harm(before, after) + spared,
        doubt(motion, touched, hits),
        ignorance(hits),
        isKnown(move, hits),
        false);
  }

  /** Returns the changes that a move makes itself, each tied to its place. */
  private Set<Term> direct(Motion motion, List<Thing> touched, List<Hit> hits) {
    Set<Term> changes = new LinkedHashSet<>();
    for (Thing thing : touched) {
      for (Term change : affordances.ofTouching(motion.before(), thing).changes()) {
        changes.add(Changes.placed(change, world.fluents(), motion, thing));
      }
    }
    for (Hit hit : hits) {
      hit.effect()
          .changes()
          .forEach(c -> changes.add(Changes.placed(c, world.fluents(), motion, hit.thing())));
    }
    return changes;
  }

  private double doubt(Motion motion, List<Thing> touched, List<Hit> hits) {
    double doubt = 0;
    for (Thing thing : touched) {
      boolean sure =
          (thing.being().isPortable && !thing.being().isSuspect)
              || affordances.ofTouching(motion.before(), thing).likeness() == 1;
      doubt += sure ? 0 : thing.being().isAgent || thing.being().isSuspect ? 1 : UNTRIED_CONTACT;
    }
    for (Hit hit : hits) {
      doubt += hit.thing() == null ? 0 : actions.aims().doubt(motion, hit.thing());
    }
    return doubt;
  }

  private static double ignorance(List<Hit> hits) {
    double ignorance = 0;
    for (Hit hit : hits) {
      ignorance += 1 - hit.effect().likeness();
    }
    return ignorance;
  }

  private boolean isKnown(Term move, List<Hit> hits) {
    return hits.isEmpty()
        ? !world.terrain().compass().isMovement(move)
            || world.terrain().compass().heading(move) != null
        : hits.stream().anyMatch(hit -> hit.effect().isKnown());
  }

  private Forecast remembered(Situation before, Term move, Situation recalled) {
    Draft draft = recalled.edit();
    drifts.of(before, recalled.here(), draft).stream().filter(this::isTick).forEach(draft::apply);
    Motion motion = Motion.of(world.terrain(), before, move, draft.done());
    return new Forecast(motion, hits(motion), harm(before, recalled), 0, 0, true, true);
  }

  private boolean isTick(Term change) {
    return change.is(Changes.CHANGES_BY, 2)
        && world.survey().says("clockPred", change.arg(0).arg(0));
  }

  private List<Hit> hits(Motion motion) {
    return world.isDeliberate(motion.move()) ? actions.hits(motion) : List.of();
  }

  private Motion move(Situation before, Term move, Cell destination) {
    Draft draft = before.edit();
    Thing avatar = before.avatar();
    if (avatar != null) {
      draft.move(avatar, destination);
      pursuits.advance(before, destination, draft);
    }
    return Motion.of(world.terrain(), before, move, draft.done());
  }

  private int harm(Situation before, Situation after) {
    int harm = 0;
    for (Term quantity : vitals) {
      Level was = before.level(quantity);
      Level is = after.level(quantity);
      harm += was == null || is == null ? 0 : Math.max(0, was.value() - is.value());
    }
    return harm;
  }
}
