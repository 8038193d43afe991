package kindred.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kindred.io.InputException;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;

/**
 * Answers queries on a program and a set of input facts, for one thread.
 *
 * <p>Answers are remembered until an input that they depend on changes. A query throws {@link
 * EvaluationException} if it misuses a built-in or derives without end, and {@link
 * java.util.concurrent.CancellationException} if its thread is interrupted. The evaluator remains
 * usable after either.
 */
public final class Evaluator {
  private static final Value GOAL = new Value.Slot(0, false);
  private static final Step COLLECT = (frame, machine) -> machine.collect(frame[0], 1);

  private final Machine machine;

  Evaluator(StratifiedProgram program) {
    machine = new Machine(program);
  }

  /** Adds a ground fact of an input predicate, after those that are there. */
  public void add(Term fact) {
    Procedure input = input(Indicator.of(fact));
    if (machine.facts(input).add(ground(fact, input))) {
      machine.setFacts(input, machine.facts(input));
    }
  }

  /** Replaces all the facts of an input predicate. The same facts again cost no tables. */
  public void replace(Indicator predicate, Collection<? extends Term> facts) {
    Procedure input = input(predicate);
    Relation old = machine.facts(input);
    Relation fresh = new Relation();
    boolean changed = old.end() != facts.size();
    int index = 0;
    for (Term fact : facts) {
      Value row = index < old.end() ? old.row(index++) : null;
      if (row == null || !Values.term(row).equals(fact)) {
        row = ground(fact, input);
        changed = true;
      }
      fresh.add(row);
    }
    if (changed) {
      machine.setFacts(input, fresh);
    }
  }

  /**
   * Returns the distinct instances of a goal that hold. Without recursion they come in Prolog's
   * order. Variables that an answer leaves open are named {@code _G0}, {@code _G1} and so on.
   */
  public List<Term> answers(Term goal) {
    return query(
        () -> {
          Relation distinct = new Relation();
          List<Term> answers = new ArrayList<>();
          Step search = (frame, unused) -> solve(frame, COLLECT);
          for (Value answer : machine.findAll(search, new Value[] {machine.program.value(goal)})) {
            if (distinct.add(answer)) {
              answers.add(Values.term(answer));
            }
          }
          return answers;
        });
  }

  /** Tells whether some instance of a goal holds. */
  public boolean holds(Term goal) {
    return query(() -> solve(new Value[] {machine.program.value(goal)}, Step.STOP));
  }

  /**
   * Hands each solution of a goal to an action as it is found, as an instance of a template. Like
   * {@code findall/3} this keeps repeats. The action must not use this evaluator.
   */
  public void forEach(Term template, Term goal, Consumer<Term> action) {
    Value[] frame = Values.args(machine.program.value(Struct.of("for", goal, template))).clone();
    Step report =
        (solved, unused) -> {
          action.accept(Values.term(machine.bindings.freeze(solved[1])));
          return false;
        };
    query(() -> solve(frame, report));
  }

  /** Makes queries throw {@link EvaluationException} once they have taken so many more steps. */
  public void limitSteps(long steps) {
    machine.limitSteps(steps);
  }

  /** Solves the goal in a frame's first slot. A plain call needs no compiling. */
  private boolean solve(Value[] frame, Step next) {
    Procedure callee = machine.program.procedure(Values.indicator(frame[0]));
    return callee == null
        ? Compiler.solve(frame[0], frame, next, machine)
        : machine.call(callee, GOAL, frame, frame.length, next);
  }

  private <T> T query(Supplier<T> search) {
    try {
      return search.get();
    } catch (StackOverflowError tooDeep) {
      throw new EvaluationException("the rules nest their calls or terms too deeply");
    } finally {
      machine.reset();
    }
  }

  private Procedure input(Indicator predicate) {
    Procedure procedure = machine.program.procedure(predicate);
    if (procedure == null || !procedure.input) {
      throw new InputException(predicate + " is not an input predicate");
    }
    return procedure;
  }

  private Value ground(Term fact, Procedure input) {
    if (!fact.isGround() || !fact.is(input.indicator.name(), input.indicator.arity())) {
      throw new InputException(fact + " is not a ground fact of " + input.indicator);
    }
    return machine.program.value(fact);
  }
}
