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

  private record Law(Term subject, Term when, List<Term> changes, boolean falls) {}

  /** A law that applies in some situation, unless the turn changes its level or the company. */
  private record Drift(List<Term> changes, int level, Term company) {}

  private final World world;
  private final Set<Term> agents;
  private final List<Term> blinkers;
  private final Map<List<Term>, Map<List<Term>, Integer>> counts = new HashMap<>();
  private final Map<Term, Integer> ceilings = new HashMap<>();
  private final Knowledge.Cache<String, List<Law>> laws;
  private final Knowledge.Latest<List<Drift>> pending;

  Drifts(World world) {
    this.world = world;
    agents = Set.copyOf(world.survey().members("agent"));
    blinkers = world.survey().members("blinkingPred");
    laws = world.knowledge().cache(this::read);
    pending = world.knowledge().latest(this::pendingIn);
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
        count(fact, company(step.before(), step.after().here()), succession(fact, unexplained));
      }
    }
    for (Term flag : blinkers) {
      if (!step.before().has(flag)) {
        count(
            term("not", flag),
            company(step.before(), step.after().here()),
            about(flag, unexplained));
      }
    }
    for (Thing thing : step.before().agents()) {
      Term status = world.kinds().status(step.before(), thing);
      if (!status.equals(Terms.NIL)) {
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

  private Term company(Situation before, Cell here) {
    for (Thing thing : before.agents()) {
      if (world.terrain().inSight(thing.cell(), here)) {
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

  /**
   * Returns the drift of everything that a turn, which ends in some cell, has otherwise left alone.
   */
  List<Term> of(Situation before, Cell here, Draft after) {
    List<Term> changes = new ArrayList<>();
    for (Drift drift : pending.get(before)) {
      if ((drift.level() < 0 || after.has(drift.level()))
          && (drift.company().equals(ALWAYS) || drift.company().equals(company(before, here)))) {
        changes.addAll(drift.changes());
      }
    }
    return changes;
  }

  private List<Law> read(String predicate) {
    return world.knowledge().facts(predicate).stream()
        .map(
            f ->
                new Law(
                    f.arg(0),
                    f.arg(1),
                    Facts.items(f.arg(2)),
                    Changes.loss(Facts.items(f.arg(2))) > 0))
        .toList();
  }

  private List<Drift> pendingIn(Situation before) {
    List<Drift> drifts = new ArrayList<>();
    for (Law law : laws.get(DRIFTS)) {
      Level level = law.subject().arity() == 0 ? null : before.level(law.subject());
      if (agents.contains(law.subject())) {
        addDecay(law, before, drifts);
      } else if (level != null && (law.falls() || hasRoom(level))) {
        drifts.add(new Drift(law.changes(), level.id(), ALWAYS));
      } else if (law.subject().is("not", 1)
          ? !before.has(law.subject().arg(0))
          : law.subject().arity() == 0 && before.has(law.subject())) {
        drifts.add(new Drift(law.changes(), -1, law.when()));
      }
    }
    return drifts;
  }

  private void addDecay(Law law, Situation before, List<Drift> drifts) {
    for (Thing thing : before.agents()) {
      if (world.kinds().status(before, thing).equals(law.when())
          && world.kinds().likeness(thing.entity(), law.subject()) > 0) {
        Map<Term, Term> roles = Map.of(law.subject(), thing.entity());
        drifts.add(
            new Drift(
                law.changes().stream().map(c -> Facts.replace(c, roles)).toList(), -1, ALWAYS));
      }
    }
  }
}
