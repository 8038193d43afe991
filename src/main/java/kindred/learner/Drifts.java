package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What changes in most turns with no other cause: {@code (drifts SUBJECT WHEN CHANGES)}. The
 * subject is a quantity, such as a clock; a fact without arguments that gives way to another; or a
 * thing that decays when it has some status.
 */
final class Drifts {
  private static final String DRIFTS = "drifts";
  private static final Term ALWAYS = term("always");
  private static final Term WATCHED = term("agentInSight");
  private static final Term UNWATCHED = term("noAgentInSight");

  private final World world;
  private final Set<Term> agents;
  private final Map<List<Term>, Map<List<Term>, Integer>> counts = new HashMap<>();
  private final Map<Term, Integer> ceilings = new HashMap<>();
  private final Knowledge.Cache<String, List<Term>> laws;

  Drifts(World world) {
    this.world = world;
    agents = Set.copyOf(world.survey().members("agent"));
    laws = world.knowledge().cache(world.knowledge()::facts);
    for (Term quantity : world.survey().members("vitalQuantity")) {
      Level level = world.start().level(quantity);
      if (level != null) {
        ceilings.put(quantity, level.value());
      }
    }
  }

  void learnFrom(Step step) {
    List<Term> unexplained = step.changes(Step.TIME);
    for (Term fact : step.before().facts()) {
      Level level = world.fluents().level(world.fluents().id(fact));
      if (level != null && isFree(level, step)) {
        count(level.quantity(), ALWAYS, about(level.quantity(), unexplained));
      } else if (level == null && fact.arity() == 0) {
        count(fact, company(step.before(), step.after()), succession(fact, unexplained));
      }
    }
    for (Thing thing : step.before().things()) {
      Term status = world.kinds().status(step.before(), thing.entity());
      if (agents.contains(thing.entity()) && !status.equals(Terms.NIL)) {
        count(thing.entity(), status, about(thing.entity(), unexplained));
      }
    }
  }

  /** Tells whether a turn shows a quantity's drift: it had room, and nothing else changed it. */
  private boolean isFree(Level level, Step step) {
    return !about(level.quantity(), step.changes(Step.TIME)).isEmpty()
        || (step.after().has(level.id()) && hasRoom(level));
  }

  private boolean hasRoom(Level level) {
    return level.value() < ceilings.getOrDefault(level.quantity(), Integer.MAX_VALUE);
  }

  private Term company(Situation before, Situation after) {
    for (Thing thing : before.things()) {
      if (agents.contains(thing.entity()) && world.terrain().inSight(thing.cell(), after.here())) {
        return WATCHED;
      }
    }
    return UNWATCHED;
  }

  private static List<Term> about(Term subject, List<Term> changes) {
    return changes.stream().filter(change -> change.arg(0).equals(subject)).toList();
  }

  private static List<Term> succession(Term flag, List<Term> changes) {
    return changes.contains(term(Changes.BECOMES_FALSE, flag))
        ? changes.stream().filter(Drifts::isOfFlag).toList()
        : List.of();
  }

  private static boolean isOfFlag(Term change) {
    return change.arity() == 1 && change.arg(0).arity() == 0 && !change.is(Changes.LEAVES_BOARD, 1);
  }

  private void count(Term subject, Term when, List<Term> changes) {
    Map<List<Term>, Integer> seen =
        counts.computeIfAbsent(List.of(subject, when), unused -> new LinkedHashMap<>());
    seen.merge(changes, 1, Integer::sum);
    List<Term> usual = seen.entrySet().stream().max(Map.Entry.comparingByValue()).get().getKey();
    Term law = term(DRIFTS, subject, when, Terms.list(usual));
    world
        .knowledge()
        .settle(
            DRIFTS,
            fact -> fact.arg(0).equals(subject) && fact.arg(1).equals(when),
            usual.isEmpty() ? List.of() : List.of(law));
  }

  /** Returns the drift of everything that a turn has otherwise left alone. */
  List<Term> of(Situation before, Situation after) {
    List<Term> changes = new ArrayList<>();
    for (Term law : laws.get(DRIFTS)) {
      Term subject = law.arg(0);
      List<Term> drift = Facts.items(law.arg(2));
      if (agents.contains(subject)) {
        addDecay(law, before, changes);
      } else if (subject.arity() == 0
          ? before.has(subject) && law.arg(1).equals(company(before, after))
          : isLeftToDrift(before.level(subject), after, Changes.loss(drift) > 0)) {
        changes.addAll(drift);
      }
    }
    return changes;
  }

  private boolean isLeftToDrift(@Nullable Level level, Situation after, boolean falls) {
    return level != null && after.has(level.id()) && (falls || hasRoom(level));
  }

  private void addDecay(Term law, Situation before, List<Term> changes) {
    for (Thing thing : before.things()) {
      Term entity = thing.entity();
      if (agents.contains(entity)
          && world.kinds().status(before, entity).equals(law.arg(1))
          && world.kinds().likeness(entity, law.arg(0)) > 0) {
        changes.addAll(Facts.items(Facts.replace(law.arg(2), Map.of(law.arg(0), entity))));
      }
    }
  }
}
