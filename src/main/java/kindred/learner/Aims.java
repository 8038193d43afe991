package kindred.learner;

import static kindred.learner.Facts.WHAT;
import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Int;
import kindred.term.Term;

/**
 * Whom each action reaches: {@code (actionReach ACTION RELATION)}, the hypothesis that best tells
 * the things that it changed from those that it did not, and {@code (actionRange ACTION N)}, the
 * greatest distance at which it has worked.
 */
final class Aims {
  private static final String REACH = "actionReach";
  private static final String RANGE = "actionRange";
  private static final int FORGIVEN_MISSES = 2;

  /** The doubt in aiming at something behind a wall. */
  private static final double BLIND = 1;

  /** The doubt in each step by which a shot is longer than any that has hit. */
  private static final double UNTRIED_RANGE = 0.3;

  /** An action that has not been used yet may be aimed by so many hypotheses, each less likely. */
  private static final int GUESSES = 6;

  private static final double NEXT_GUESS = 2;

  private record Aim(List<Reach> reaches, int range, Mask candidates) {
    /** Returns the place of the first relation that holds of a thing, or -1. */
    int rank(Motion motion, Thing thing) {
      for (int i = 0; i < reaches.size(); i++) {
        if (reaches.get(i).holds(motion, thing)) {
          return i;
        }
      }
      return -1;
    }
  }

  private final World world;
  private final BiPredicate<Step, Thing> wouldChange;
  private final List<Step> history = new ArrayList<>();
  private final Map<String, Mask> candidates = new HashMap<>();
  private final Knowledge.Cache<Term, Aim> aims;

  /** Takes the test of whether a step's move is known to change a thing that it reaches. */
  Aims(World world, BiPredicate<Step, Thing> wouldChange) {
    this.world = world;
    this.wouldChange = wouldChange;
    aims = world.knowledge().cache(this::recall);
  }

  /** Returns the things that a move is expected to reach. */
  List<Thing> patients(Motion motion) {
    Aim aim = aims.get(motion.move());
    List<Thing> patients = motion.before().things(aim.candidates());
    patients.removeIf(thing -> aim.rank(motion, thing) < 0);
    return patients;
  }

  /** Returns how chancy it is that a move reaches one of its patients. */
  double doubt(Motion motion, Thing patient) {
    Aim aim = aims.get(motion.move());
    int excess = distance(motion, patient) - aim.range();
    return NEXT_GUESS * Math.max(0, aim.rank(motion, patient))
        + (motion.isBlind(patient) ? BLIND : 0)
        + UNTRIED_RANGE * Math.max(0, excess);
  }

  /** Chooses the first relation that errs least on all the uses of an action. */
  void learnFrom(Step latest) {
    history.add(latest);
    world.knowledge().clearCaches();
    Term action = term(latest.move().name());
    List<Step> uses = history.stream().filter(s -> s.move().name().equals(action.name())).toList();
    boolean hopeful = isHopeful(uses);
    if (hopeful || uses.stream().anyMatch(step -> !step.patients().isEmpty())) {
      Stream<Term> transferred = believed(REACH, action).filter(world.knowledge()::isTransferred);
      Stream.concat(transferred.map(fact -> fact.arg(1)), hypotheses(latest.lifted()).stream())
          .map(relation -> Map.entry(relation, errors(Reach.of(relation), uses, hopeful)))
          .min(Map.Entry.comparingByValue())
          .ifPresent(fit -> settle(term(REACH, action, fit.getKey())));
    }
    for (Thing hit : latest.patients()) {
      int range = distance(latest.motion(), hit);
      if (isQuarry(hit, latest)
          && believed(RANGE, action).allMatch(f -> Facts.number(f.arg(1)) < range)) {
        settle(term(RANGE, action, Int.of(range)));
      }
    }
  }

  /** Withdraws a transferred reach of a move's action, and tells whether there was one. */
  boolean withdrawBorrowed(Term move) {
    List<Term> borrowed =
        believed(REACH, term(move.name())).filter(world.knowledge()::isTransferred).toList();
    borrowed.forEach(world.knowledge()::retract);
    return !borrowed.isEmpty();
  }

  private void settle(Term law) {
    world.knowledge().settle(law.name(), old -> old.arg(0).equals(law.arg(0)), List.of(law));
  }

  /** Tells whether to blame the aim, and not the action, for a first few shots that hit nothing. */
  private boolean isHopeful(List<Step> uses) {
    return uses.size() <= FORGIVEN_MISSES
        && uses.stream()
            .allMatch(step -> step.patients().isEmpty() && step.motion().direction() != null)
        && patients(uses.get(uses.size() - 1).motion()).stream()
            .anyMatch(t -> isQuarry(t, uses.get(0)));
  }

  private boolean isQuarry(Thing thing, Step use) {
    return thing.being().isAgent || isShot(use.move());
  }

  /**
   * Tells whether a move is aimed from afar: it points some way, and is legal anywhere or hunts.
   */
  private boolean isShot(Term move) {
    Term action = term(move.name());
    return world.terrain().compass().direction(move) != null
        && (!world.survey().says("conditionOf", world.fluents().location(), action)
            || world.survey().values("affects", action).stream()
                .anyMatch(thing -> world.survey().says("agent", thing)));
  }

  private long errors(Reach reach, List<Step> uses, boolean hopeful) {
    long errors = 0;
    for (Step step : uses) {
      List<Thing> patients = step.patients();
      for (Thing thing : step.before().things(candidates(step.move()))) {
        boolean changed = patients.contains(thing);
        if (changed != reach.holds(step.motion(), thing)) {
          errors +=
              changed || (hopeful && isQuarry(thing, step)) || wouldChange.test(step, thing)
                  ? 1
                  : 0;
        }
      }
    }
    return errors;
  }

  private Aim recall(Term move) {
    Term action = term(move.name());
    Optional<Term> believed = believed(REACH, action).map(f -> f.arg(1)).findFirst();
    boolean isNew = history.stream().noneMatch(step -> step.move().name().equals(move.name()));
    int guesses = isNew && isShot(move) ? GUESSES : 1;
    List<Reach> reaches =
        believed.map(List::of).orElseGet(() -> hypotheses(world.lift(move))).stream()
            .limit(guesses)
            .map(Reach::of)
            .toList();
    int range =
        believed(RANGE, action)
            .mapToInt(f -> Facts.number(f.arg(1)))
            .findFirst()
            .orElse(Short.MAX_VALUE);
    return new Aim(reaches, range, candidates(move));
  }

  private Mask candidates(Term move) {
    return candidates.computeIfAbsent(
        move.name(),
        action ->
            world.fluents().maskOf(b -> world.survey().says("affects", term(action), b.name)));
  }

  private List<Term> hypotheses(Term lifted) {
    return Facts.ask(world.prolog(), "reachHypothesis", lifted, WHAT);
  }

  private Stream<Term> believed(String predicate, Term action) {
    return world.knowledge().facts(predicate).stream().filter(fact -> fact.arg(0).equals(action));
  }

  private static int distance(Motion motion, Thing thing) {
    return motion.after().here().distanceTo(thing.cell());
  }
}
