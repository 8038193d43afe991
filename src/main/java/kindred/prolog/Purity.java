package kindred.prolog;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import kindred.prolog.text.Goals;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Var;

/** Finds the predicates that reach no cut, side effect or unknown predicate. */
final class Purity {
  private static final Set<String> PURE =
      Set.of(
          """
          true/0 fail/0 false/0 =/2 \\=/2 ==/2 \\==/2 @</2 @>/2 @=</2 @>=/2 compare/3 is/2 =:=/2 =\\=/2 </2 >/2 \
          =</2 >=/2 var/1 nonvar/1 atom/1 integer/1 float/1 number/1 atomic/1 string/1 compound/1 ground/1 functor/3 \
          arg/3 =../2 between/3 succ/2 member/2 memberchk/2 append/3 length/2 nth0/3 nth1/3 last/2 reverse/2 \
          select/3 sort/2 msort/2 sort/4 keysort/2 is_list/1 sum_list/2 max_list/2 min_list/2 call/1\
          """
              .split(" "));

  private static final Indicator ANY = new Indicator("call", 1);

  private final Map<Indicator, Set<Indicator>> callees = new HashMap<>();
  private final Function<Indicator, Optional<List<Clause>>> definitions;

  /** Takes the clauses of each predicate that is defined. */
  Purity(Function<Indicator, Optional<List<Clause>>> definitions) {
    this.definitions = definitions;
  }

  /**
   * Returns the pure predicates with rules that some predicates call, directly or not. A formula is
   * left out, since it is worked out sooner than it is looked up.
   */
  Set<Indicator> pureRulesUnder(Collection<Indicator> roots, Collection<Indicator> all) {
    Set<Indicator> reached = closure(roots, this::callees);
    reached = reached.contains(ANY) ? closure(all, this::callees) : reached;
    Map<Indicator, Set<Indicator>> callers = new HashMap<>();
    for (Indicator caller : reached) {
      callees(caller)
          .forEach(
              callee -> callers.computeIfAbsent(callee, unused -> new HashSet<>()).add(caller));
    }
    List<Indicator> effects = reached.stream().filter(each -> !isAllowed(each)).toList();
    reached.removeAll(closure(effects, callee -> callers.getOrDefault(callee, Set.of())));
    reached.removeIf(each -> callees(each).isEmpty());
    reached.removeAll(formulas(reached.stream().filter(each -> !roots.contains(each)).toList()));
    return reached;
  }

  /**
   * Returns the predicates that read no facts and do not recur: they call only built-ins and
   * formulas.
   */
  private Set<Indicator> formulas(List<Indicator> candidates) {
    Set<Indicator> formulas = new HashSet<>();
    Predicate<Indicator> readsNothing =
        callee ->
            formulas.contains(callee)
                || (definitions.apply(callee).isEmpty() && !callee.equals(ANY));
    for (boolean hasGrown = true; hasGrown; ) {
      hasGrown =
          formulas.addAll(
              candidates.stream()
                  .filter(each -> callees(each).stream().allMatch(readsNothing))
                  .toList());
    }
    return formulas;
  }

  private boolean isAllowed(Indicator predicate) {
    return definitions.apply(predicate).isPresent() || PURE.contains(predicate.toString());
  }

  private Set<Indicator> callees(Indicator predicate) {
    return callees.computeIfAbsent(
        predicate,
        unused -> {
          Set<Indicator> called = new HashSet<>();
          for (Clause clause : definitions.apply(predicate).orElse(List.of())) {
            called.addAll(clause.isFact() ? Set.of() : calledBy(clause.body()));
          }
          return called;
        });
  }

  private static List<Indicator> calledBy(Term body) {
    return Goals.calls(body).stream()
        .map(call -> call.goal() instanceof Var ? ANY : Indicator.of(call.goal()))
        .toList();
  }

  private static Set<Indicator> closure(
      Collection<Indicator> start, Function<Indicator, Set<Indicator>> next) {
    Set<Indicator> found = new HashSet<>(start);
    for (Deque<Indicator> pending = new ArrayDeque<>(found); !pending.isEmpty(); ) {
      for (Indicator each : next.apply(pending.pop())) {
        if (found.add(each)) {
          pending.push(each);
        }
      }
    }
    return found;
  }
}
