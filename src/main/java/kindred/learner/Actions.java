package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What the moves other than movements do, {@code (actionEffect MOVE PATIENT STATUS AIDS CHANGES)},
 * and to whatever stands where, {@code (actionReach ACTION RELATION)}.
 */
final class Actions {
  /** The patient of a move that reaches no thing. */
  static final Term NOBODY = term("noPatient");

  private static final String EFFECT = "actionEffect";
  private static final String REACH = "actionReach";

  /** How like a case is to one that differs only in the tools at hand. */
  private static final double OTHER_AIDS = 0.5;

  /** How like a move that reaches nothing is to one that left its patient unchanged. */
  private static final double NO_PATIENT = 0.9;

  private static final int FORGIVEN_MISSES = 2;

  /** A move, lifted, done to one patient with some tools at hand. */
  private record Deed(Term move, Term patient, Term status, List<Term> aids) {}

  private final World world;
  private final Kinds kinds;
  private final List<Step> history = new ArrayList<>();
  private final Knowledge.Cache<Deed, Effect> effects;
  private final Knowledge.Cache<Term, Term> lifts;
  private final Knowledge.Cache<Term, Term> reaches;

  Actions(World world) {
    this.world = world;
    kinds = world.kinds();
    effects = world.knowledge().cache(this::recall);
    lifts = world.knowledge().cache(world::lift);
    reaches = world.knowledge().cache(this::reachOf);
  }

  void learnFrom(Step step) {
    if (world.terrain().isMovement(step.move())) {
      return;
    }
    history.add(step);
    List<Thing> changed = changed(step);
    List<Term> toSelf = step.changes(Step.ACTING);
    for (Thing thing : changed) {
      List<Term> all =
          Stream.concat(step.byActingOn(thing.entity()).stream(), toSelf.stream()).toList();
      if (!step.cutShort(all, effects.get(deed(step, thing.entity())))) {
        record(deed(step, thing.entity()), all);
      }
    }
    fitReach(step);
    if (changed.isEmpty()) {
      recordMiss(step, toSelf);
    }
  }

  /**
   * Notes that a move changed no thing. A transferred reach that said otherwise takes the blame.
   */
  private void recordMiss(Step step, List<Term> toSelf) {
    List<Term> missed = patients(step.motion());
    List<Term> borrowed =
        believedReach(term(step.move().name())).filter(world.knowledge()::isTransferred).toList();
    if (!borrowed.isEmpty() && missed.stream().anyMatch(p -> isEffective(deed(step, p)))) {
      borrowed.forEach(world.knowledge()::retract);
      missed = List.of(NOBODY);
    }
    for (Term patient : missed) {
      if (!isEffective(deed(step, patient)) || !effects.get(deed(step, patient)).tried()) {
        record(deed(step, patient), toSelf);
      }
    }
  }

  private List<Thing> changed(Step step) {
    return step.before().things().stream()
        .filter(thing -> !step.byActingOn(thing.entity()).isEmpty())
        .toList();
  }

  private Deed deed(Step step, Term patient) {
    return deed(step.before(), step.lifted(), patient);
  }

  private Deed deed(Situation situation, Term lifted, Term patient) {
    return new Deed(lifted, patient, kinds.status(situation, patient), aids(situation, lifted));
  }

  /** Returns the facts that hold, among those that static analysis says a move's effect needs. */
  List<Term> aids(Situation situation, Term move) {
    List<Term> possible = world.survey().values("aidedBy", term(move.name()));
    return possible.isEmpty() ? possible : possible.stream().filter(situation::has).toList();
  }

  private void record(Deed deed, List<Term> changes) {
    Term fact =
        term(
            EFFECT,
            deed.move(),
            deed.patient(),
            deed.status(),
            Terms.list(deed.aids()),
            Terms.list(changes));
    world.knowledge().settle(EFFECT, old -> likeness(old, deed) == 1, List.of(fact));
  }

  /**
   * Chooses the first relation that best tells whom the action has changed from whom it has not.
   */
  private void fitReach(Step latest) {
    Term action = term(latest.move().name());
    List<Step> uses = history.stream().filter(s -> s.move().name().equals(action.name())).toList();
    boolean hopeful = isHopeful(uses);
    if (hopeful || uses.stream().anyMatch(step -> !changed(step).isEmpty())) {
      Stream<Term> transferred = believedReach(action).filter(world.knowledge()::isTransferred);
      Stream.concat(transferred.map(fact -> fact.arg(1)), hypotheses(latest.lifted()).stream())
          .min(Comparator.comparingLong(relation -> errors(relation, uses, hopeful)))
          .map(relation -> List.of(term(REACH, action, relation)))
          .ifPresent(fit -> world.knowledge().settle(REACH, f -> f.arg(0).equals(action), fit));
    }
  }

  /** Tells whether to blame the aim, and not the action, for a first few shots that hit nothing. */
  private boolean isHopeful(List<Step> uses) {
    return uses.size() <= FORGIVEN_MISSES
        && uses.stream()
            .allMatch(step -> changed(step).isEmpty() && step.motion().direction() != null)
        && patients(uses.get(uses.size() - 1).motion()).stream().anyMatch(this::isAgent);
  }

  private boolean isAgent(Term thing) {
    return world.survey().says("agent", thing);
  }

  private long errors(Term relation, List<Step> uses, boolean hopeful) {
    long errors = 0;
    for (Step step : uses) {
      for (Thing thing : step.before().things()) {
        boolean changed = !step.byActingOn(thing.entity()).isEmpty();
        Deed deed = deed(step, thing.entity());
        boolean open =
            changed
                || (hopeful && isAgent(thing.entity()))
                || (effects.get(deed).likeness() == 1 && isEffective(deed));
        errors += open && changed != step.motion().reaches(relation, thing) ? 1 : 0;
      }
    }
    return errors;
  }

  private boolean isEffective(Deed deed) {
    return effects.get(deed).changes().stream().anyMatch(c -> Facts.mentions(c, deed.patient()));
  }

  private List<Term> hypotheses(Term lifted) {
    return Facts.ask(world.prolog(), "reachHypothesis", lifted, WHAT);
  }

  private Stream<Term> believedReach(Term action) {
    return world.knowledge().facts(REACH).stream().filter(fact -> fact.arg(0).equals(action));
  }

  private Term reachOf(Term move) {
    Stream<Term> believed = believedReach(term(move.name())).map(fact -> fact.arg(1));
    return Stream.concat(believed, hypotheses(lifts.get(move)).stream()).findFirst().orElse(NOBODY);
  }

  /** Returns the things that a move is expected to reach, or else {@link #NOBODY}. */
  List<Term> patients(Motion motion) {
    List<Term> candidates = world.survey().values("affects", term(motion.move().name()));
    List<Term> patients = new ArrayList<>();
    if (!candidates.isEmpty()) {
      Term relation = reaches.get(motion.move());
      for (Thing thing : motion.before().things()) {
        if (motion.reaches(relation, thing) && candidates.contains(thing.entity())) {
          patients.add(thing.entity());
        }
      }
    }
    return patients.isEmpty() ? List.of(NOBODY) : patients;
  }

  Term lifted(Term move) {
    return lifts.get(move);
  }

  Effect of(Situation situation, Term move, Term patient) {
    return effects.get(deed(situation, lifts.get(move), patient));
  }

  private double likeness(Term fact, Deed deed) {
    double aided = kinds.difference(Facts.items(fact.arg(3)), deed.aids()) == 0 ? 1 : OTHER_AIDS;
    double patients =
        fact.arg(2).equals(deed.status()) ? kinds.likeness(fact.arg(1), deed.patient()) : 0;
    boolean carriesOver =
        deed.patient().equals(NOBODY) && !Facts.mentions(fact.arg(4), fact.arg(1));
    return aided
        * kinds.likeness(fact.arg(0), deed.move())
        * Math.max(patients, carriesOver ? NO_PATIENT : 0);
  }

  private Effect recall(Deed deed) {
    return world.knowledge().facts(EFFECT).stream()
        .filter(fact -> likeness(fact, deed) > 0)
        .min(Comparator.comparingDouble(fact -> -likeness(fact, deed)))
        .map(fact -> adapted(fact, deed))
        .orElse(Effect.UNKNOWN);
  }

  private Effect adapted(Term fact, Deed deed) {
    Map<Term, Term> roles = new HashMap<>(Map.of(fact.arg(1), deed.patient()));
    for (int i = 0; i < deed.move().arity(); i++) {
      if (!Facts.isNumber(fact.arg(0).arg(i))) {
        roles.put(fact.arg(0).arg(i), deed.move().arg(i));
      }
    }
    List<Term> changes = Facts.items(kinds.lower(Facts.replace(fact.arg(4), roles)));
    double likeness = likeness(fact, deed);
    return new Effect(changes, likeness, likeness == 1 && !world.knowledge().isTransferred(fact));
  }
}
