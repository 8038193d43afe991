package kindred.rules;

import java.util.ArrayList;
import java.util.List;
import kindred.term.Indicator;

/** A predicate and its compiled clauses. Nothing changes it once its program is compiled. */
final class Procedure {
  /** A rule, or a run of ground facts, that can be tried on a live goal. */
  sealed interface Clause {
    /** Derives the goal's answers into the machine's open table, until that wants no more. */
    boolean resolve(Value goal, Machine machine);
  }

  /** A rule whose body ends by handing in the answer. */
  record Derivation(Value head, int frameSize, Step body) implements Clause {
    @Override
    public boolean resolve(Value goal, Machine machine) {
      Value[] frame = new Value[frameSize];
      return machine.bindings.match(head, frame, goal) && body.run(frame, machine);
    }
  }

  /** Consecutive ground facts, which share their indexes. */
  record Facts(Relation rows) implements Clause {
    private static final Value GOAL = new Value.Slot(0, false);
    private static final Step ANSWER = (frame, machine) -> machine.answer(frame[0], 1);

    @Override
    public boolean resolve(Value goal, Machine machine) {
      return rows.lookUp(GOAL, new Value[] {goal}, 1, ANSWER, machine);
    }
  }

  final Indicator indicator;
  final int id;
  final boolean input;
  final List<Clause> clauses = new ArrayList<>();

  /** Whether it is only a look-up among facts, which needs no table. */
  boolean extensional = true;

  /** Procedures have the same component if they may call each other. */
  int component;

  /** For an input, the procedures whose tables depend on it. */
  List<Procedure> dependents = List.of();

  Procedure(Indicator indicator, int id, boolean input) {
    this.indicator = indicator;
    this.id = id;
    this.input = input;
  }

  void addFact(Value fact) {
    if (clauses.isEmpty() || !(clauses.get(clauses.size() - 1) instanceof Facts)) {
      clauses.add(new Facts(new Relation()));
    }
    ((Facts) clauses.get(clauses.size() - 1)).rows.add(fact);
    extensional &= !input;
  }

  void addRule(Derivation rule) {
    clauses.add(rule);
    extensional = false;
  }
}
