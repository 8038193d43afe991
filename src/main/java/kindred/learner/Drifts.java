package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.learner.Fluents.Level;
import kindred.term.Term;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * What changes in most turns with no other cause, as clocks and healing do: {@code (drifts SUBJECT
 * CHANGES)}. The subject is a quantity, or a fact without arguments that gives way to another.
 */
final class Drifts {
  private static final String DRIFTS = "drifts";

  private final World world;
  private final Map<Term, Map<List<Term>, Integer>> counts = new LinkedHashMap<>();
  private final Map<Term, Integer> ceilings = new HashMap<>();
  private final Knowledge.Cache<String, List<Term>> laws;

  Drifts(World world) {
    this.world = world;
    laws = world.knowledge().cache(world.knowledge()::facts);
    for (Term quantity : world.survey().members("vitalQuantity")) {
      Level level = world.start().level(quantity);
      if (level != null) {
        ceilings.put(quantity, level.value());
      }
    }
  }

  void learnFrom(Step step) {
    for (Term fact : step.before().facts()) {
      Level level = world.fluents().level(world.fluents().id(fact));
      if (level != null && isFree(level, step)) {
        count(level.quantity(), about(level.quantity(), step.changes(Step.TIME)));
      } else if (level == null && fact.arity() == 0) {
        count(fact, succession(fact, step.changes(Step.TIME)));
      }
    }
  }

  /** Tells whether a turn shows a quantity's drift: it had room, and nothing else changed it. */
  private boolean isFree(Level level, Step step) {
    List<Term> drift = about(level.quantity(), step.changes(Step.TIME));
    Level after = step.after().level(level.quantity());
    return !drift.isEmpty() || (level.equals(after) && hasRoom(level));
  }

  private boolean hasRoom(Level level) {
    return level.value() < ceilings.getOrDefault(level.quantity(), Integer.MAX_VALUE);
  }

  private static List<Term> about(Term quantity, List<Term> changes) {
    return changes.stream().filter(change -> change.arg(0).equals(quantity)).toList();
  }

  private static List<Term> succession(Term flag, List<Term> changes) {
    return changes.contains(term(Changes.BECOMES_FALSE, flag))
        ? changes.stream().filter(c -> c.arity() == 1 && c.arg(0).arity() == 0).toList()
        : List.of();
  }

  private void count(Term subject, List<Term> changes) {
    Map<List<Term>, Integer> seen = counts.computeIfAbsent(subject, s -> new LinkedHashMap<>());
    seen.merge(changes, 1, Integer::sum);
    List<Term> usual = seen.entrySet().stream().max(Map.Entry.comparingByValue()).get().getKey();
    Set<Term> law = usual.isEmpty() ? Set.of() : Set.of(term(DRIFTS, subject, Terms.list(usual)));
    world.knowledge().settle(DRIFTS, fact -> fact.arg(0).equals(subject), law);
  }

  /** Returns the drift of everything that a turn has otherwise left alone. */
  List<Term> of(Situation before, Situation after) {
    List<Term> changes = new ArrayList<>();
    for (Term law : laws.get(DRIFTS)) {
      List<Term> drift = Facts.items(law.arg(1));
      boolean applies =
          law.arg(0).arity() == 0
              ? before.has(law.arg(0))
              : drifts(before.level(law.arg(0)), after, Changes.loss(drift) > 0);
      if (applies) {
        changes.addAll(drift);
      }
    }
    return changes;
  }

  private boolean drifts(@Nullable Level level, Situation after, boolean falls) {
    return level != null && after.has(level.id()) && (falls || hasRoom(level));
  }
}
