package kindred.learner;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What the moves other than movements do: {@code (actionEffect MOVE PATIENT STATUS AIDS CHANGES)}.
 */
final class Actions {
  /** The patient of a move that reaches no thing. */
  static final Term NOBODY = term("noPatient");

  private static final String EFFECT = "actionEffect";

  /** How like a case is to one that differs only in the tools at hand. */
  private static final double OTHER_AIDS = 0.5;

  /** How like a move that reaches nothing is to one that left its patient unchanged. */
  private static final double NO_PATIENT = 0.9;

  /** What a move is expected to do to one thing that it reaches or, if none, by itself. */
  record Hit(@Nullable Thing thing, Term patient, Term status, Effect effect) {
    boolean changesPatient() {
      return effect.changes().stream().anyMatch(change -> Facts.mentions(change, patient));
    }
  }

  /** A move, lifted, done to one patient with some tools at hand. */
  private record Deed(Term move, Term patient, Term status, List<Term> aids) {}

  private final World world;
  private final Kinds kinds;
  private final Aims aims;
  private final Knowledge.Cache<Deed, Effect> effects;
  private final Knowledge.Cache<Term, Term> lifts;
  private final Knowledge.Cache<Term, Boolean> familiar;

  Actions(World world) {
    this.world = world;
    kinds = world.kinds();
    effects = world.knowledge().cache(this::recall);
    lifts = world.knowledge().cache(world::lift);
    familiar = world.knowledge().cache(this::hasPrecedent);
    aims = new Aims(world, this::wouldChange);
  }

  Aims aims() {
    return aims;
  }

  void learnFrom(Step step) {
    List<Term> toSelf = step.changes(Step.ACTING);
    for (Thing thing : step.patients()) {
      List<Term> all =
          Stream.concat(step.byActingOn(thing.entity()).stream(), toSelf.stream()).toList();
      if (!step.cutShort(all, effects.get(deed(step, thing)))) {
        record(
            deed(step, thing),
            effects.get(deed(step, thing)).tried()
                ? all
                : all.stream().map(c -> unbounded(c, step, thing)).toList());
      }
    }
    aims.learnFrom(step);
    if (step.patients().isEmpty()) {
      recordMiss(step, toSelf);
    }
  }

  /** Takes a first blow that used up what a thing had left to be as strong as all that it had. */
  private Term unbounded(Term change, Step step, Thing patient) {
    boolean isBlow = change.is(Changes.CHANGES_BY, 2) && Facts.mentions(change, patient.entity());
    Level left = isBlow ? step.after().level(change.arg(0)) : null;
    Level full = isBlow ? world.start().level(change.arg(0)) : null;
    return left != null
            && full != null
            && left.value() == 0
            && full.value() > -Facts.number(change.arg(1))
        ? term(Changes.CHANGES_BY, change.arg(0), Int.of(-full.value()))
        : change;
  }

  /**
   * Notes that a move changed no thing. A transferred reach that said otherwise takes the blame.
   */
  private void recordMiss(Step step, List<Term> toSelf) {
    List<Hit> missed = hits(step.motion());
    if (missed.stream().anyMatch(Hit::changesPatient) && aims.withdrawBorrowed(step.move())) {
      missed = List.of(hit(step.motion(), null));
    }
    for (Hit hit : missed) {
      if (!hit.changesPatient() || !hit.effect().tried()) {
        record(deed(step, hit.thing()), toSelf);
      }
    }
  }

  /** Returns what a move is expected to do to each thing that it reaches, or else by itself. */
  List<Hit> hits(Motion motion) {
    List<Thing> patients = aims.patients(motion);
    return patients.isEmpty()
        ? List.of(hit(motion, null))
        : patients.stream().map(p -> hit(motion, p)).toList();
  }

  /** Tells whether a move like this one has been seen to do anything, or nothing. */
  boolean isFamiliar(Term move) {
    return familiar.get(move);
  }

  private boolean hasPrecedent(Term move) {
    Term lifted = world.lift(move);
    return world.knowledge().facts(EFFECT).stream()
        .anyMatch(f -> kinds.likeness(f.arg(0), lifted) > 0);
  }

  private Hit hit(Motion motion, @Nullable Thing thing) {
    Deed deed = deed(motion.before(), lifts.get(motion.move()), thing);
    return new Hit(thing, deed.patient(), deed.status(), effects.get(deed));
  }

  private boolean wouldChange(Step step, Thing thing) {
    Hit hit = hit(step.motion(), thing);
    return hit.effect().likeness() == 1 && hit.changesPatient();
  }

  private Deed deed(Step step, @Nullable Thing patient) {
    return deed(step.before(), step.lifted(), patient);
  }

  private Deed deed(Situation situation, Term lifted, @Nullable Thing patient) {
    return patient == null
        ? new Deed(lifted, NOBODY, Terms.NIL, aids(situation, lifted))
        : new Deed(
            lifted, patient.entity(), kinds.status(situation, patient), aids(situation, lifted));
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

  Term lifted(Term move) {
    return lifts.get(move);
  }

  private double likeness(Term fact, Deed deed) {
    double moves = kinds.likeness(fact.arg(0), deed.move());
    if (moves == 0) {
      return 0;
    }
    double aided = kinds.difference(Facts.items(fact.arg(3)), deed.aids()) == 0 ? 1 : OTHER_AIDS;
    double patients =
        fact.arg(2).equals(deed.status()) ? kinds.likeness(fact.arg(1), deed.patient()) : 0;
    boolean carriesOver =
        patients < NO_PATIENT
            && deed.patient().equals(NOBODY)
            && !Facts.mentions(fact.arg(4), fact.arg(1));
    return aided * moves * (carriesOver ? NO_PATIENT : patients);
  }

  /** Returns the effect of the likest case and, among equals, of the one that changed the most. */
  private Effect recall(Deed deed) {
    Term best = null;
    double likest = 0;
    for (Term fact : world.knowledge().facts(EFFECT)) {
      double likeness = likeness(fact, deed);
      if (likeness > likest
          || (best != null && likeness == likest && changes(fact) > changes(best))) {
        best = fact;
        likest = likeness;
      }
    }
    return best == null ? Effect.UNKNOWN : adapted(best, deed);
  }

  private static int changes(Term fact) {
    return Facts.items(fact.arg(4)).size();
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
