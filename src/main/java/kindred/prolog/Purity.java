package kindred.prolog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import kindred.prolog.Goals.Call;
import kindred.rules.Program;
import kindred.term.Calculator;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Finds which predicates, among those that some roots reach, the rule evaluator can run: the ones
 * that reach no cut, side effect, unknown predicate or unstratified negation.
 */
final class Purity {
  private static final Set<String> COMPARISONS = Set.of("=:=", "=\\=", "<", ">", "=<", ">=");

  private final Database database;
  private final Map<Indicator, List<Clause>> reached = new LinkedHashMap<>();
  private final Map<Indicator, Set<Indicator>> callers = new HashMap<>();
  private final Map<Indicator, Set<Indicator>> closedCallees = new HashMap<>();
  private final Set<Indicator> metaCallers = new HashSet<>();
  private final Set<Indicator> faulty = new HashSet<>();
  private final Deque<Indicator> pending = new ArrayDeque<>();
  private final Set<Indicator> impure;

  Purity(Collection<Indicator> roots, Database database, Predicate<Clause> visible) {
    this.database = database;
    pending.addAll(roots);
    while (!pending.isEmpty()) {
      Indicator predicate = pending.remove();
      if (!reached.containsKey(predicate)) {
        List<Clause> clauses = database.clauses(predicate).stream().filter(visible).toList();
        reached.put(predicate, clauses);
        clauses.stream().filter(clause -> !clause.isFact()).forEach(this::inspect);
      }
    }
    closedCallees.forEach(this::requireStratified);
    if (withCallers(faulty).stream().anyMatch(this::hasUsersClause)) {
      faulty.addAll(metaCallers);
    }
    impure = withCallers(faulty);
  }

  /** Returns every predicate that was looked at, whether or not it is defined. */
  Set<Indicator> reached() {
    return reached.keySet();
  }

  /** Returns the clauses of each pure predicate. */
  Map<Indicator, List<Clause>> pure() {
    Map<Indicator, List<Clause>> pure = new LinkedHashMap<>(reached);
    pure.keySet()
        .removeIf(p -> impure.contains(p) || database.procedure(p) == null || Core.isFixed(p));
    return pure;
  }

  /** Tells whether the evaluator itself can run a goal. */
  static boolean isSupplied(Term goal) {
    if (goal.is("is", 2)) {
      return isExpression(goal.arg(1));
    }
    return (goal.arity() == 2 && COMPARISONS.contains(goal.name()))
        ? isExpression(goal.arg(0)) && isExpression(goal.arg(1))
        : Goals.isCallable(goal) && Program.isBuiltIn(Indicator.of(goal));
  }

  private static boolean isExpression(Term term) {
    return term instanceof Var
        || Calculator.isNumber(term)
        || (Calculator.isFunction(term.name(), term.arity())
            && term.args().stream().allMatch(Purity::isExpression));
  }

  private void inspect(Clause clause) {
    Indicator caller = clause.predicate();
    for (Call call : Goals.calls(clause.body())) {
      boolean open = call.goal() instanceof Var;
      // A consulted program counts repeated answers, which the evaluator drops.
      if (!clause.isOriginal() && (open || call.aggregated())) {
        faulty.add(caller);
      } else if (open) {
        pending.addAll(metaCallers.isEmpty() ? database.predicates() : Set.of());
        metaCallers.add(caller);
      } else {
        link(caller, call);
      }
    }
  }

  private void link(Indicator caller, Call call) {
    Indicator callee = Indicator.of(call.goal());
    pending.add(callee);
    if (database.procedure(callee) != null && !Core.isFixed(callee)) {
      callers.computeIfAbsent(callee, unused -> new HashSet<>()).add(caller);
      if (call.closed()) {
        closedCallees.computeIfAbsent(caller, unused -> new HashSet<>()).add(callee);
      }
    } else if (!isSupplied(call.goal()) || database.rulebase().relations().containsKey(callee)) {
      faulty.add(caller);
    }
  }

  private void requireStratified(Indicator caller, Set<Indicator> callees) {
    if (withCallers(Set.of(caller)).stream().anyMatch(callees::contains)) {
      faulty.add(caller);
    }
  }

  private boolean hasUsersClause(Indicator predicate) {
    return reached.getOrDefault(predicate, List.of()).stream()
        .anyMatch(clause -> !clause.source().equals(Clause.BUILT_IN));
  }

  private Set<Indicator> withCallers(Set<Indicator> predicates) {
    Set<Indicator> found = new LinkedHashSet<>(predicates);
    List<Indicator> queue = new ArrayList<>(predicates);
    for (int i = 0; i < queue.size(); i++) {
      for (Indicator caller : callers.getOrDefault(queue.get(i), Set.of())) {
        if (found.add(caller)) {
          queue.add(caller);
        }
      }
    }
    return found;
  }
}
