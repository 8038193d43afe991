package kindred.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kindred.rules.Procedure.Derivation;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Ref;
import kindred.rules.Value.Slot;
import kindred.term.Indicator;
import org.jspecify.annotations.Nullable;

/** Compiles one clause or goal into steps, each of which knows the step that follows it. */
final class Compiler {
  /** A compiled goal that has yet to be told what follows it. */
  @FunctionalInterface
  interface Link {
    Step before(Step next);
  }

  /** A call in a clause: to a procedure, or to a goal that is unknown until the clause runs. */
  record Call(@Nullable Procedure callee, Value goal, boolean needsCompletion) {}

  private final StratifiedProgram program;
  private final List<Call> calls = new ArrayList<>();
  private IdentityHashMap<Ref, Integer> scope = new IdentityHashMap<>();
  private int frameSize;
  private boolean closed;

  Compiler(StratifiedProgram program) {
    this.program = program;
  }

  static boolean isControl(Indicator predicate) {
    int arity = predicate.arity();
    return switch (predicate.name()) {
      case "true", "fail", "false" -> arity == 0;
      case "\\+", "not", "once" -> arity == 1;
      case ",", ";", "->", "forall" -> arity == 2;
      case "findall", "aggregate_all" -> arity == 3;
      case "call" -> arity >= 1;
      default -> false;
    };
  }

  /** Returns the calls in all that has been compiled. */
  List<Call> calls() {
    return calls;
  }

  Derivation rule(Value head, Value body) {
    Value pattern = template(head);
    Link goals = goal(body);
    Value answer = template(head);
    int cost = 1 + Bindings.cost(answer);
    Step end = (frame, machine) -> machine.answer(Bindings.instantiate(answer, frame), cost);
    return new Derivation(pattern, frameSize, goals.before(end));
  }

  /**
   * Solves a live goal in the midst of a clause. The goal's variables go in slots added to the
   * clause's frame, so that suspending the goal keeps them both.
   */
  static boolean solve(Value goal, Value[] frame, Step next, Machine machine) {
    Compiler compiler = new Compiler(machine.program);
    compiler.frameSize = frame.length;
    Set<Ref> variables = variables(goal, new LinkedHashSet<>());
    variables.forEach(compiler::template);
    Step step = compiler.goal(goal).before(next);
    Value[] extended = Arrays.copyOf(frame, compiler.frameSize);
    int slot = frame.length;
    for (Ref variable : variables) {
      extended[slot++] = variable;
    }
    boolean stopped = step.run(extended, machine);
    System.arraycopy(extended, 0, frame, 0, frame.length);
    return stopped;
  }

  private Link goal(Value written) {
    Value goal = written.deref();
    if (goal instanceof Ref) {
      return metaCall(goal);
    }
    Indicator predicate = Values.indicator(goal);
    Value[] args = Values.args(goal);
    if (!isControl(predicate)) {
      return call(predicate, goal);
    }
    return switch (predicate.name()) {
      case "true" -> next -> next;
      case "fail", "false" -> next -> (frame, machine) -> false;
      case "," -> conjunction(goal);
      case ";" -> disjunction(goal);
      case "->" -> conditional(args[0], args[1], Values.atom("fail"));
      case "once" -> conditional(args[0], Values.atom("true"), Values.atom("fail"));
      case "\\+", "not" -> negation(args[0]);
      case "forall" -> negation(new Compound(",", args[0], new Compound("\\+", args[1])));
      case "findall" -> aggregate(new Compound("bag", args[0]), args[1], args[2]);
      case "aggregate_all" -> aggregate(args[0], args[1], args[2]);
      default -> metaCall(args);
    };
  }

  private Link call(Indicator predicate, Value goal) {
    Procedure callee = program.procedure(predicate);
    if (callee == null) {
      Primitive primitive = Primitives.find(predicate);
      Value[] args = Values.args(template(goal));
      return next ->
          primitive == null
              ? (frame, machine) -> false
              : (frame, machine) ->
                  primitive.solve(
                      Bindings.instantiate(args, frame), machine, () -> next.run(frame, machine));
    }
    calls.add(new Call(callee, goal, closed));
    int filled = frameSize;
    Value pattern = template(goal);
    return next -> (frame, machine) -> machine.call(callee, pattern, frame, filled, next);
  }

  private Link conjunction(Value goals) {
    List<Link> links = new ArrayList<>();
    Value rest = goals;
    for (; rest instanceof Compound and && and.is(",", 2); rest = and.args[1].deref()) {
      links.add(goal(and.args[0]));
    }
    links.add(goal(rest));
    return next -> {
      Step step = next;
      for (int i = links.size() - 1; i >= 0; i--) {
        step = links.get(i).before(step);
      }
      return step;
    };
  }

  private Link disjunction(Value goal) {
    Value[] args = Values.args(goal);
    if (args[0].deref() instanceof Compound branch && branch.is("->", 2)) {
      return conditional(branch.args[0], branch.args[1], args[1]);
    }
    Link declarations = declare(goal);
    Link left = goal(args[0]);
    Link right = goal(args[1]);
    return next -> declarations.before(either(left.before(next), right.before(next)));
  }

  private static Step either(Step left, Step right) {
    return (frame, machine) -> {
      int mark = machine.bindings.mark();
      if (left.run(frame, machine)) {
        return true;
      }
      machine.bindings.undo(mark);
      return right.run(frame, machine);
    };
  }

  private Link conditional(Value condition, Value consequent, Value alternative) {
    Link declarations = declare(new Compound("if", condition, consequent, alternative));
    Step test = closedGoal(condition).before(Step.STOP);
    Link yes = goal(consequent);
    Link no = goal(alternative);
    return next -> declarations.before(branch(test, yes.before(next), no.before(next)));
  }

  private static Step branch(Step test, Step yes, Step no) {
    return (frame, machine) -> {
      int mark = machine.bindings.mark();
      if (machine.test(test, frame)) {
        return yes.run(frame, machine);
      }
      machine.bindings.undo(mark);
      return no.run(frame, machine);
    };
  }

  private Link negation(Value goal) {
    IdentityHashMap<Ref, Integer> outer = new IdentityHashMap<>(scope);
    Step test = closedGoal(goal).before(Step.STOP);
    scope = outer;
    return next -> branch(test, (frame, machine) -> false, next);
  }

  private Link aggregate(Value specification, Value goal, Value result) {
    IdentityHashMap<Ref, Integer> outer = new IdentityHashMap<>(scope);
    Link search = closedGoal(goal);
    Value each = template(specification);
    int cost = 1 + Bindings.cost(each);
    Step collect =
        search.before((frame, machine) -> machine.collect(Bindings.instantiate(each, frame), cost));
    scope = outer;
    Value[] args = Values.args(template(new Compound("all", specification, result)));
    return next ->
        (frame, machine) -> {
          List<Value> found = machine.findAll(collect, frame);
          Value total = Aggregates.of(Bindings.instantiate(args[0], frame), found, machine);
          return total != null
              && machine.bindings.match(args[1], frame, total)
              && next.run(frame, machine);
        };
  }

  /** Compiles a goal whose answers must all be known before the clause can go on. */
  private Link closedGoal(Value goal) {
    boolean outer = closed;
    closed = true;
    Link link = goal(goal);
    closed = outer;
    return link;
  }

  private Link metaCall(Value... args) {
    if (!(args[0].deref() instanceof Ref)) {
      return goal(extend(args));
    }
    calls.add(new Call(null, args[0], closed));
    Value[] parts = Values.args(template(new Compound("call", args)));
    return next ->
        (frame, machine) -> solve(extend(Bindings.instantiate(parts, frame)), frame, next, machine);
  }

  /** Returns the goal that the arguments of {@code call/N} stand for. */
  private static Value extend(Value[] call) {
    Value closure = call[0].deref();
    String name = Values.indicator(closure).name();
    Value[] given = Values.args(closure);
    Value[] args = Arrays.copyOf(given, given.length + call.length - 1);
    System.arraycopy(call, 1, args, given.length, call.length - 1);
    return call.length == 1 ? closure : new Compound(name, args);
  }

  /** Gives a goal's new variables their slots in advance, since its branches may skip them. */
  private Link declare(Value goal) {
    int from = frameSize;
    variables(goal, new LinkedHashSet<>()).forEach(this::template);
    int to = frameSize;
    return next ->
        from == to
            ? next
            : (frame, machine) -> {
              for (int slot = from; slot < to; slot++) {
                frame[slot] = new Ref();
              }
              return next.run(frame, machine);
            };
  }

  private static Set<Ref> variables(Value value, Set<Ref> found) {
    Value known = value.deref();
    if (known instanceof Ref variable) {
      found.add(variable);
    } else if (!known.isGround()) {
      for (Value arg : Values.args(known)) {
        variables(arg, found);
      }
    }
    return found;
  }

  /** Returns the template of a live value, giving its new variables the next slots. */
  private Value template(Value value) {
    Value known = value.deref();
    if (known instanceof Ref variable) {
      Integer slot = scope.putIfAbsent(variable, frameSize);
      return slot == null ? new Slot(frameSize++, true) : new Slot(slot, false);
    }
    if (known.isGround()) {
      return known;
    }
    Compound compound = (Compound) known;
    Value[] args = new Value[compound.args.length];
    for (int i = 0; i < args.length; i++) {
      args[i] = template(compound.args[i]);
    }
    return new Compound(compound.name, args);
  }
}
