package kindred.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kindred.io.InputException;
import kindred.rules.Compiler.Call;

/** Who calls whom in a program: its strata, its recursion and what each input affects. */
final class CallGraph {
  private final Collection<Procedure> procedures;
  private final Map<Procedure, List<Call>> calls = new LinkedHashMap<>();

  CallGraph(Collection<Procedure> procedures) {
    this.procedures = procedures;
  }

  void add(Procedure caller, List<Call> made) {
    calls.computeIfAbsent(caller, unused -> new ArrayList<>()).addAll(made);
  }

  /** Refuses an unstratified program, then gives procedures their components and dependents. */
  void analyse() {
    number(Components.of(procedures, this::namedCallees));
    calls.forEach(CallGraph::requireStratified);
    number(Components.of(procedures, this::possibleCallees));
    Map<Procedure, List<Procedure>> callers = new LinkedHashMap<>();
    for (Procedure caller : calls.keySet()) {
      for (Procedure callee : possibleCallees(caller)) {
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

  private List<Procedure> namedCallees(Procedure caller) {
    List<Procedure> callees = new ArrayList<>();
    for (Call call : calls.getOrDefault(caller, List.of())) {
      if (call.callee() != null) {
        callees.add(call.callee());
      }
    }
    return callees;
  }

  /** Returns what a procedure may call, which is anything if it calls a variable. */
  private Collection<Procedure> possibleCallees(Procedure caller) {
    List<Procedure> named = namedCallees(caller);
    return named.size() < calls.getOrDefault(caller, List.of()).size() ? procedures : named;
  }

  private static void number(List<List<Procedure>> components) {
    for (int i = 0; i < components.size(); i++) {
      for (Procedure member : components.get(i)) {
        member.component = i;
      }
    }
  }

  private static void requireStratified(Procedure caller, List<Call> calls) {
    for (Call call : calls) {
      Procedure callee = call.callee();
      if (callee != null && call.needsCompletion() && callee.component == caller.component) {
        throw new InputException(
            "the rules are not stratified: %s depends on itself through a negation, condition or"
                    .formatted(caller.indicator)
                + " aggregate over "
                + callee.indicator);
      }
    }
  }
}
