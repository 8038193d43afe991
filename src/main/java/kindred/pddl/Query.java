package kindred.pddl;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A formula as a union of conjunctions, which are answered by joins. */
final class Query {
  private final List<List<Condition>> branches;
  private final int[] given;
  private final int[] wanted;
  private volatile @Nullable List<Plan> plans;

  /**
   * A conjunction in the order of its joins.
   *
   * @param decided how many of them it takes to bind the wanted variables, after which one answer
   *     is enough
   */
  private record Plan(List<Condition> joins, int decided) {}

  /** Takes the variables that a caller binds, and those whose values it wants. */
  Query(List<List<Condition>> branches, int[] given, int[] wanted) {
    this.branches = branches;
    this.given = given;
    this.wanted = wanted;
  }

  /** Shows an action each predicate that the query reads, and whether it is under a negation. */
  void forEachPredicate(BiConsumer<Vocabulary.Symbol, Boolean> action) {
    visit(false, action, List.of(new HashSet<>(), new HashSet<>()));
  }

  private void visit(
      boolean negated, BiConsumer<Vocabulary.Symbol, Boolean> action, List<Set<Query>> seen) {
    if (seen.get(negated ? 1 : 0).add(this)) {
      for (Condition condition : branches.stream().flatMap(List::stream).toList()) {
        if (condition instanceof Condition.Fact fact) {
          action.accept(fact.predicate(), negated);
        } else if (condition instanceof Condition.Subquery inner) {
          inner.query().visit(negated != inner.negated(), action, seen);
        }
      }
    }
  }

  /** Returns the values of the wanted variables in a binding. */
  int[] answer(int[] binding) {
    return Condition.values(wanted, binding);
  }

  /** Tells whether the query has an answer. */
  boolean holds(Evaluation state, int[] binding) {
    for (Plan plan : plans(state)) {
      if (join(plan, 0, state, binding, null)) {
        return true;
      }
    }
    return false;
  }

  /** Runs an action while the binding holds each answer, perhaps more than once. */
  void forEach(Evaluation state, int[] binding, Runnable action) {
    until(
        state,
        binding,
        () -> {
          action.run();
          return false;
        });
  }

  /** Does the same until the action says that it has had enough. */
  void until(Evaluation state, int[] binding, BooleanSupplier action) {
    for (Plan plan : plans(state)) {
      if (join(plan, 0, state, binding, action)) {
        return;
      }
    }
  }

  /** Goes on from one join, and tells whether to stop. With no action, it stops at an answer. */
  private static boolean join(
      Plan plan, int at, Evaluation state, int[] binding, @Nullable BooleanSupplier action) {
    if (action != null && at == plan.decided) {
      return join(plan, at, state, binding, null) && action.getAsBoolean();
    }
    if (at == plan.joins.size()) {
      return true;
    }
    state.step();
    Condition condition = plan.joins.get(at);
    if (condition instanceof Condition.Subquery inner) {
      return inner.query().holds(state, binding) != inner.negated()
          && join(plan, at + 1, state, binding, action);
    }
    int[] args = condition.args();
    int[] pattern = Condition.values(args, binding);
    for (int[] tuple : candidates(condition, pattern, state)) {
      state.step();
      boolean found =
          bind(args, pattern, tuple, binding) && join(plan, at + 1, state, binding, action);
      for (int place = 0; place < args.length; place++) {
        if (pattern[place] == FactTable.UNBOUND) {
          binding[args[place]] = FactTable.UNBOUND;
        }
      }
      if (found) {
        return true;
      }
    }
    return false;
  }

  private static List<int[]> candidates(Condition condition, int[] pattern, Evaluation state) {
    if (condition instanceof Condition.Equal) {
      int known = Math.max(pattern[0], pattern[1]);
      return List.of(new int[] {known, known});
    }
    FactTable table = table(condition, state);
    for (int value : pattern) {
      if (value == FactTable.UNBOUND) {
        return table.candidates(pattern);
      }
    }
    return table.contains(pattern) ? List.of(pattern) : List.of();
  }

  private static FactTable table(Condition condition, Evaluation state) {
    return condition instanceof Condition.Fact fact
        ? state.table(fact.predicate())
        : ((Condition.Member) condition).extent();
  }

  private static boolean bind(int[] args, int[] pattern, int[] tuple, int[] binding) {
    for (int place = 0; place < args.length; place++) {
      int known = pattern[place] == FactTable.UNBOUND ? binding[args[place]] : pattern[place];
      if (known == FactTable.UNBOUND) {
        binding[args[place]] = tuple[place];
      } else if (known != tuple[place]) {
        return false;
      }
    }
    return true;
  }

  private List<Plan> plans(Evaluation state) {
    List<Plan> known = plans;
    if (known == null) {
      known = branches.stream().map(branch -> plan(branch, state)).toList();
      plans = known;
    }
    return known;
  }

  /** Orders a conjunction greedily, by the sizes of the tables in the first state that it meets. */
  private Plan plan(List<Condition> branch, Evaluation state) {
    BitSet bound = new BitSet();
    IntStream.of(given).forEach(bound::set);
    List<Condition> waiting = new ArrayList<>(branch);
    List<Condition> joins = new ArrayList<>();
    int decided = 0;
    while (!waiting.isEmpty()) {
      Condition next =
          Collections.min(
              waiting, Comparator.comparingDouble(condition -> fanOut(condition, bound, state)));
      decided += IntStream.of(wanted).allMatch(bound::get) ? 0 : 1;
      waiting.remove(next);
      joins.add(next);
      IntStream.of(next.args()).filter(arg -> arg >= 0).forEach(bound::set);
    }
    return new Plan(joins, decided);
  }

  /** Guesses how many answers a condition has for each binding so far. Tests come first. */
  private static double fanOut(Condition condition, BitSet bound, Evaluation state) {
    state.step();
    int free = 0;
    for (int arg : condition.args()) {
      free += arg >= 0 && !bound.get(arg) ? 1 : 0;
    }
    if (condition instanceof Condition.Subquery) {
      return free == 0 ? 0.5 : Double.POSITIVE_INFINITY;
    }
    if (free == 0 || condition instanceof Condition.Equal) {
      return free <= 1 ? free : Double.POSITIVE_INFINITY;
    }
    double size = 1.0 + table(condition, state).tuples().size();
    return condition instanceof Condition.Member
        ? 2 * size
        : Math.pow(size, (double) free / condition.args().length);
  }
}
