package kindred.prolog.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kindred.io.Position;
import kindred.prolog.Clause;
import kindred.prolog.arithmetic.Arithmetic;
import kindred.prolog.arithmetic.ComparisonOperator;
import kindred.prolog.arithmetic.Expression;
import kindred.prolog.builtins.Check;
import kindred.prolog.engine.Call;
import kindred.prolog.engine.Code;
import kindred.prolog.engine.ControlInstructions;
import kindred.prolog.engine.Fork;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.InlineGoal;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Type;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Slot;
import kindred.prolog.heap.Symbol;
import kindred.prolog.store.Reference;
import kindred.prolog.store.StoredClause;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one body to a graph of instructions. Control constructs, {@code findall/3}, unification,
 * type tests and arithmetic run in line; every other goal is a call.
 */
public final class Compiler {
  private static final int CLAUSE_CUT = -1;
  private static final Cell FALSE = new Symbol("fail");
  private static final Map<String, Type> TYPES = new HashMap<>();

  static {
    for (Type type : Type.values()) {
      TYPES.put(type.predicate(), type);
    }
  }

  /** A way out of an instruction that is yet to be given its target. */
  private record Exit(Instruction from, boolean onFailure) {}

  /** Where a goal stands: its module, and the slot of the mark that its cuts go back to. */
  private record Context(String module, int cut) {
    Context opaque(int mark) {
      return new Context(module, mark);
    }
  }

  private final Registers registers;
  private final @Nullable Position position;
  private final Instruction entry = new ControlInstructions.Cut();
  private List<Exit> exits = new ArrayList<>(List.of(new Exit(entry, false)));

  private Compiler(Registers registers, @Nullable Position position) {
    this.registers = registers;
    this.position = position;
  }

  /** Compiles a clause. */
  public static Code clause(StoredClause clause) {
    Cell[] head = clause.head.args();
    Registers registers = new Registers(clause.template, head.length);
    int[] places = new int[head.length];
    int count = 0;
    for (int i = 0; i < head.length; i++) {
      if (!registers.adopt(head[i], i)) {
        places[count++] = i;
      }
    }
    Cell[] patterns = new Cell[count];
    for (int i = 0; i < count; i++) {
      patterns[i] = registers.pattern(head[places[i]]);
    }
    boolean placed = clause.position.line() > 0 && !clause.source.equals(Clause.BUILT_IN);
    Instruction body =
        clause.body.is("true", 0)
            ? Instruction.PROCEED
            : new Compiler(registers, placed ? clause.position : null)
                .body(clause.body, clause.module);
    return new Code(registers.size(), Arrays.copyOf(places, count), patterns, body);
  }

  /** Compiles a control construct that was built at run time, and enters it. */
  public static Instruction goal(Cell goal, String module, Instruction next, Machine machine) {
    if (!isBody(goal)) {
      throw Check.type("callable", goal);
    }
    Registers registers = new Registers();
    Instruction body = new Compiler(registers, null).body(goal, module);
    machine.frame = new Frame(registers.values(), next, machine.frame, machine.choice().height());
    return body;
  }

  /** Tells whether a goal, whose name is interned, has goals inside that are compiled with it. */
  public static boolean isControl(String name, int arity) {
    return switch (arity) {
      case 1 -> Cell.same(name, "\\+") || Cell.same(name, "not") || Cell.same(name, "once");
      case 2 -> isConnective(name) || Cell.same(name, "forall");
      default -> arity == 3 && Cell.same(name, "findall");
    };
  }

  private static boolean isConnective(String name) {
    return Cell.same(name, ",")
        || Cell.same(name, ";")
        || Cell.same(name, "->")
        || Cell.same(name, "*->")
        || Cell.same(name, "|");
  }

  /** Tells whether each goal of a conjunction or disjunction is callable or a variable. */
  public static boolean isBody(Cell body) {
    Cell at = body.deref();
    for (; at.arity() == 2 && isConnective(at.name()); at = at.arg(1)) {
      if (!isBody(at.arg(0))) {
        return false;
      }
    }
    return at.is("\\+", 1) ? isBody(at.arg(0)) : at.isCallable() || isVariable(at);
  }

  private static boolean isVariable(Cell term) {
    return term instanceof Ref || term instanceof Slot;
  }

  private Instruction body(Cell body, String module) {
    goal(body, new Context(module, CLAUSE_CUT));
    jump(Instruction.PROCEED);
    return entry.next;
  }

  private void goal(Cell body, Context context) {
    Cell goal = body;
    for (; goal.is(",", 2); goal = goal.arg(1)) {
      goal(goal.arg(0), context);
    }
    if (!goal.isCallable()) {
      call(new Compound("call", goal), context);
    } else if (goal.is(":", 2) && goal.arg(0) instanceof Symbol module) {
      goal(goal.arg(1), new Context(module.name, context.cut));
    } else if (isControl(goal.name(), goal.arity())) {
      control(goal, context);
    } else if (goal.is("!", 0)) {
      emit(
          context.cut == CLAUSE_CUT
              ? new ControlInstructions.Cut()
              : new ControlInstructions.CutTo(context.cut, true));
    } else if (goal.is("fail", 0) || goal.is("false", 0)) {
      jump(Instruction.FAIL);
    } else if (goal.is("true", 0)) {
      emit(new InlineGoal.Fresh(new int[0])); // The call before it is then no last call.
    } else if (goal.is("=", 2)) {
      unify(goal.arg(0), goal.arg(1));
    } else if (goal.is("is", 2)) {
      emit(new InlineGoal.Is(expression(goal.arg(1)), registers.pattern(goal.arg(0))));
    } else if (isPureTest(goal)) {
      emit(test(goal));
    } else {
      call(goal, context);
    }
  }

  private void call(Cell goal, Context context) {
    Cell[] patterns = new Cell[goal.arity()];
    for (int i = 0; i < patterns.length; i++) {
      patterns[i] = registers.pattern(goal.arg(i));
    }
    emit(new Call(Reference.of(context.module, goal.name(), patterns.length), patterns));
  }

  /** Builds the side that costs nothing or must be built, and matches the other against it. */
  private void unify(Cell left, Cell right) {
    boolean leftFirst =
        registers.hasValue(left) || (!registers.hasValue(right) && !isVariable(left));
    emit(
        new InlineGoal.Unify(
            registers.pattern(leftFirst ? left : right),
            registers.pattern(leftFirst ? right : left)));
  }

  private void control(Cell goal, Context context) {
    boolean findall = goal.arity() == 3;
    int[] shared = registers.share(findall ? new Compound("-", goal.arg(0), goal.arg(1)) : goal);
    if (shared.length > 0) {
      emit(new InlineGoal.Fresh(shared));
    }
    Cell first = goal.arg(0);
    switch (goal.name()) {
      case "\\+", "not" -> conditional(called(first), FALSE, Symbol.TRUE, false, context);
      case "once" -> conditional(called(first), Symbol.TRUE, FALSE, false, context);
      case "forall" -> {
        Cell counterexample =
            new Compound(",", called(first), new Compound("\\+", called(goal.arg(1))));
        conditional(counterexample, FALSE, Symbol.TRUE, false, context);
      }
      case "findall" -> findall(goal, context);
      case "->", "*->" -> conditional(first, goal.arg(1), FALSE, goal.is("*->", 2), context);
      default -> {
        if (first.is("->", 2) || first.is("*->", 2)) {
          conditional(first.arg(0), first.arg(1), goal.arg(1), first.is("*->", 2), context);
        } else {
          Fork fork = emit(new ControlInstructions.Try(ControlInstructions.Try.UNMARKED, false));
          branches(registers.save(), first, List.of(new Exit(fork, true)), goal.arg(1), context);
        }
      }
    }
  }

  /** Returns a goal that raises its error when it is called, if it is no proper body. */
  private static Cell called(Cell goal) {
    return isBody(goal) ? goal : new Compound("call", goal);
  }

  /** Compiles if-then-else. A condition that binds nothing needs no choice point. */
  private void conditional(
      Cell condition, Cell then, Cell otherwise, boolean soft, Context context) {
    BitSet before = registers.save();
    List<Exit> failures = new ArrayList<>();
    if (arePureTests(condition)) {
      tests(condition, failures);
    } else {
      int mark = registers.allocate();
      failures.add(
          new Exit(emit(new ControlInstructions.Try(mark, !otherwise.is("fail", 0))), true));
      goal(condition, context.opaque(mark));
      emit(
          soft
              ? new ControlInstructions.SoftCut(mark)
              : new ControlInstructions.CutTo(mark, false));
    }
    branches(before, then, failures, otherwise, context);
  }

  private void branches(
      BitSet before, Cell first, List<Exit> entries, Cell second, Context context) {
    branch(first, context);
    List<Exit> firstExits = exits;
    exits = new ArrayList<>(entries);
    registers.restore(before);
    branch(second, context);
    exits.addAll(firstExits);
    registers.restore(before);
  }

  private void branch(Cell goal, Context context) {
    if (!goal.is("true", 0)) {
      goal(goal, context);
    }
  }

  private void findall(Cell goal, Context context) {
    BitSet before = registers.save();
    int mark = registers.allocate();
    Fork fork = emit(new ControlInstructions.Try(mark, true));
    goal(called(goal.arg(1)), context.opaque(mark));
    emit(new ControlInstructions.Gather(mark, registers.pattern(goal.arg(0))));
    jump(Instruction.FAIL);
    exits.add(new Exit(fork, true));
    registers.restore(before);
    emit(new ControlInstructions.Deliver(mark, registers.pattern(goal.arg(2))));
  }

  private static boolean arePureTests(Cell goals) {
    return goals.is(",", 2)
        ? arePureTests(goals.arg(0)) && arePureTests(goals.arg(1))
        : isPureTest(goals);
  }

  private static boolean isPureTest(Cell goal) {
    return goal.arity() == 2
        ? ComparisonOperator.named(goal.name()) != null
        : goal.arity() == 1 && TYPES.containsKey(goal.name());
  }

  private void tests(Cell goals, List<Exit> failures) {
    if (goals.is(",", 2)) {
      tests(goals.arg(0), failures);
      tests(goals.arg(1), failures);
    } else {
      failures.add(new Exit(emit(test(goals)), true));
    }
  }

  private InlineGoal test(Cell goal) {
    ComparisonOperator comparison = ComparisonOperator.named(goal.name());
    if (comparison == null) {
      Type type = Objects.requireNonNull(TYPES.get(goal.name()));
      return new InlineGoal.HasType(type, registers.pattern(goal.arg(0)));
    }
    return comparison.ofValues.equals(goal.name())
        ? new InlineGoal.CompareValues(comparison, expression(goal.arg(0)), expression(goal.arg(1)))
        : new InlineGoal.CompareTerms(
            comparison, registers.pattern(goal.arg(0)), registers.pattern(goal.arg(1)));
  }

  private Expression expression(Cell term) {
    if (registers.isRunning() || !Arithmetic.isFunction(term.name(), term.arity())) {
      return new Expression.Operand(registers.pattern(term));
    }
    return term.arity() == 1
        ? new Expression.Unary(term.name(), expression(term.arg(0)))
        : new Expression.Binary(term.name(), expression(term.arg(0)), expression(term.arg(1)));
  }

  private <T extends Instruction> T emit(T instruction) {
    instruction.position = position;
    jump(instruction);
    exits.add(new Exit(instruction, false));
    return instruction;
  }

  /** Leads all the open exits to an instruction. */
  private void jump(Instruction target) {
    for (Exit exit : exits) {
      if (exit.onFailure) {
        ((Fork) exit.from).otherwise = target;
      } else {
        exit.from.next = target;
      }
    }
    exits.clear();
  }
}
