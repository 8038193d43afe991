package kindred.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.rules.Compiler.Call;

/** Who calls whom in a program: its strata, its recursion and what each input affects. */
final class CallGraph {
  /** The rule at some place in the program, and the calls that it makes. */
  private static final class Caller {
    final int place;
    final Procedure owner;
    final Value head;
    final List<Call> calls;

    Caller(int place, Procedure owner, Value head, List<Call> calls) {
      this.place = place;
      this.owner = owner;
      this.head = head;
      this.calls = calls;
    }
  }

  private final Collection<Procedure> procedures;
  private final Map<Procedure, List<Caller>> rules = new LinkedHashMap<>();
  private final Bindings bindings = new Bindings();

  CallGraph(Collection<Procedure> procedures) {
    this.procedures = procedures;
  }

  void add(int place, Procedure owner, Value head, List<Call> calls) {
    rules
        .computeIfAbsent(owner, unused -> new ArrayList<>())
        .add(new Caller(place, owner, head, calls));
  }

  /** Refuses an unstratified program, then gives procedures their components and dependents. */
  void analyse() {
    List<List<Procedure>> components = Components.of(procedures, this::callees);
    for (int i = 0; i < components.size(); i++) {
      for (Procedure member : components.get(i)) {
        member.component = i;
      }
    }
    requireStratified();
    Map<Procedure, List<Procedure>> callers = new LinkedHashMap<>();
    for (Procedure caller : rules.keySet()) {
      for (Procedure callee : callees(caller)) {
        callers.computeIfAbsent(callee, unused -> new ArrayList<>()).add(caller);
      }
    }
    for (Procedure procedure : procedures) {
      if (procedure.input) {
        procedure.dependents = reach(procedure, callers);
      }
    }
  }

  private static List<Procedure> reach(Procedure start, Map<Procedure, List<Procedure>> edges) {
    List<Procedure> reached = new ArrayList<>();
    Components.of(List.of(start), node -> edges.getOrDefault(node, List.of()))
        .forEach(reached::addAll);
    return reached;
  }

  /** Returns what a procedure may call, which is anything if it calls a variable. */
  private Collection<Procedure> callees(Procedure procedure) {
    List<Procedure> callees = new ArrayList<>();
    for (Caller rule : rules.getOrDefault(procedure, List.of())) {
      for (Call call : rule.calls) {
        if (call.callee() == null) {
          return procedures;
        }
        callees.add(call.callee());
      }
    }
    return callees;
  }

  /**
   * Looks for a cycle through negation among rules rather than predicates, so that {@code score(R,
   * 100) :- \+ score(R, 0)} is accepted.
   */
  private void requireStratified() {
    List<Caller> suspects = new ArrayList<>();
    rules.values().forEach(suspects::addAll);
    suspects.removeIf(rule -> recursion(rule, true).isEmpty());
    List<Caller> offenders = new ArrayList<>();
    for (List<Caller> cycle : Components.of(suspects, rule -> recursion(rule, false))) {
      for (Caller rule : cycle) {
        if (recursion(rule, true).stream().anyMatch(cycle::contains)) {
          offenders.add(rule);
        }
      }
    }
    offenders.sort(Comparator.comparingInt(rule -> rule.place));
    if (!offenders.isEmpty()) {
      throw new UnstratifiedException(
          "the rules are not stratified: "
              + offenders.get(0).owner.indicator
              + " depends on itself through a negation, condition or aggregate",
          offenders.stream().map(rule -> rule.place).toList());
    }
  }

  /** Returns the rules of its own component that a rule may use: all, or just the negated ones. */
  private List<Caller> recursion(Caller rule, boolean negatedOnly) {
    List<Caller> used = new ArrayList<>();
    for (Call call : rule.calls) {
      Procedure callee = call.callee();
      if (callee != null
          && callee.component == rule.owner.component
          && (call.needsCompletion() || !negatedOnly)) {
        rules.getOrDefault(callee, List.of()).stream()
            .filter(candidate -> mayAnswer(candidate, call.goal()))
            .forEach(used::add);
      }
    }
    return used;
  }

  private boolean mayAnswer(Caller rule, Value goal) {
    boolean unified = bindings.unify(Bindings.thaw(bindings.freeze(rule.head)), goal);
    bindings.undo(0);
    return unified;
  }
}
