package kindred.learner;

import static kindred.term.Terms.term;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;

/**
 * The action models (Figure 8, step 12): what moves are expected to do, learned only from moves
 * really played, here or in a source game. A memory of the very same move outranks any law.
 */
final class Model {
  /** The doubt in stepping onto an untried kind of fixture; for an agent it is 1. */
  private static final double UNTRIED_CONTACT = 0.2;

  /** The doubt in aiming at something behind a wall. */
  private static final double BLIND_AIM = 1;

  private final World world;
  private final Episodes episodes;
  private final Affordances affordances;
  private final Actions actions;
  private final Pursuits pursuits;
  private final Harms harms;
  private final Drifts drifts;
  private final List<Term> vitals;
  private final Set<Term> items;
  private final Fluents.Mask significant;

  Model(World world) {
    this.world = world;
    episodes = new Episodes(world);
    affordances = new Affordances(world);
    actions = new Actions(world);
    pursuits = new Pursuits(world);
    harms = new Harms(world);
    drifts = new Drifts(world);
    vitals = world.survey().members("vitalQuantity");
    items = Set.copyOf(world.survey().members("portable"));
    significant = world.fluents().mask(world.survey()::isSignificant);
  }

  Episodes episodes() {
    return episodes;
  }

  Actions actions() {
    return actions;
  }

  /** Learns from a move really played, and returns it with credit assigned. */
  Step learnFrom(Situation before, Term move, Situation after) {
    world.terrain().observe(before, move, after);
    Step step = Credit.assign(world, before, move, after);
    episodes.remember(step);
    affordances.learnFrom(step);
    actions.learnFrom(step);
    pursuits.learnFrom(step);
    harms.learnFrom(step);
    drifts.learnFrom(step);
    return step;
  }

  /** Tells whether a move did what was expected, in all that a plan could depend on. */
  boolean foresees(Situation before, Term move, Situation after) {
    return forecast(before, move).after().only(significant).equals(after.only(significant));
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
    Set<Term> changes = new LinkedHashSet<>();
    Cell aim = world.terrain().aim(before.here(), move);
    double doubt = aim.equals(before.here()) ? 0 : enter(before, aim, changes);
    Motion motion =
        move(before, move, changes.contains(Changes.BLOCKS_ENTRY) ? before.here() : aim);
    boolean known = world.terrain().heading(move) != null;
    List<Term> patients = patients(motion);
    double ignorance = 0;
    for (Term patient : patients) {
      Effect effect = actions.of(before, move, patient);
      changes.addAll(effect.changes());
      known |= effect.isKnown();
      ignorance += 1 - effect.likeness();
      doubt += motion.isBlind(patient) ? BLIND_AIM : 0;
    }
    Predicate<Term> stays = thing -> !changes.contains(term(Changes.LEAVES_BOARD, thing));
    List<Term> suffered = harms.of(motion, bold ? stays.and(thing -> !isAgent(thing)) : stays);
    int spared = bold ? Changes.loss(harms.of(motion, stays)) - Changes.loss(suffered) : 0;
    Situation after = finish(motion, changes, suffered);

    return new Forecast(
        motion.leadingTo(after),
        patients,
        harm(before, after) + spared,
        doubt,
        ignorance,
        known,
        false);
  }

  private Forecast remembered(Situation before, Term move, Situation recalled) {
    Draft draft = recalled.edit();
    drifts.of(before, recalled).stream().filter(this::isTick).forEach(draft::apply);
    Motion motion = Motion.of(world.terrain(), before, move, draft.done());
    return new Forecast(motion, patients(motion), harm(before, recalled), 0, 0, true, true);
  }

  private boolean isTick(Term change) {
    return change.is(Changes.CHANGES_BY, 2)
        && world.survey().says("clockPred", change.arg(0).arg(0));
  }

  private List<Term> patients(Motion motion) {
    boolean movement =
        world.terrain().heading(motion.move()) != null || world.terrain().isMovement(motion.move());
    return movement ? List.of() : actions.patients(motion);
  }

  /** Adds the effects of entering a cell to some changes, and returns the doubt in them. */
  private double enter(Situation before, Cell cell, Set<Term> changes) {
    double doubt = 0;
    for (Thing thing : before.things()) {
      if (thing.cell().equals(cell)) {
        Effect effect = affordances.ofEntering(before, thing.entity());
        changes.addAll(effect.changes());
        doubt += effect.likeness() == 1 || items.contains(thing.entity()) ? 0 : doubtAbout(thing);
      }
    }
    return doubt;
  }

  private double doubtAbout(Thing untried) {
    return isAgent(untried.entity()) ? 1 : UNTRIED_CONTACT;
  }

  private boolean isAgent(Term thing) {
    return world.survey().says("agent", thing);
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

  private Situation finish(Motion motion, Set<Term> changes, List<Term> suffered) {
    Draft draft = motion.after().edit();
    changes.forEach(draft::apply);
    suffered.forEach(draft::apply);
    Situation changed = draft.done();
    Draft drifted = changed.edit();
    drifts.of(motion.before(), changed).forEach(drifted::apply);
    return drifted.done();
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
