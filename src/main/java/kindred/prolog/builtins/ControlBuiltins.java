package kindred.prolog.builtins;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import kindred.prolog.Errors;
import kindred.prolog.Halt;
import kindred.prolog.PrologException;
import kindred.prolog.arithmetic.Arithmetic;
import kindred.prolog.arithmetic.ComparisonOperator;
import kindred.prolog.engine.Catch;
import kindred.prolog.engine.Choice;
import kindred.prolog.engine.Cleanup;
import kindred.prolog.engine.Frame;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.engine.Type;
import kindred.prolog.heap.Attributed;
import kindred.prolog.heap.Bignum;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.text.Modules;
import org.jspecify.annotations.Nullable;

/** The predicates that call goals, compare, count and set limits. */
final class ControlBuiltins {
  private static final int MOST_CALL_ARGUMENTS = 12;

  private ControlBuiltins() {}

  static void define(Builtins define) {
    for (int arity = 1; arity <= MOST_CALL_ARGUMENTS; arity++) {
      define
          .general("call", arity, (m, a, next) -> m.solve(a[0], a, 1, Modules.USER, next))
          .meta(0);
    }
    define.general(
        ":",
        2,
        (m, a, next) ->
            m.solve(a[1], Check.require(a[0] instanceof Symbol, "module", a[0]).name(), next));
    for (String name : List.of("true", "!", "fail", "false")) {
      define.test(name, 0, (m, a) -> !name.startsWith("f"));
    }
    define.general("repeat", 0, (m, a, next) -> Counter.count(null, 0, Long.MAX_VALUE, next, m));
    define.general("between", 3, ControlBuiltins::between);
    define.general("catch", 3, Catch::call).meta(0, 2);
    define.general("setup_call_catcher_cleanup", 4, Cleanup::call).meta(0, 1, 3);
    define.general(
        "throw",
        1,
        (m, a, next) -> {
          throw new PrologException(Scope.written(Check.bound(a[0])));
        });
    define.general(
        "halt",
        1,
        (m, a, next) -> {
          throw new Halt((int) Check.integer(a[0]));
        });
    define.function("prolog_current_choice", 1, (m, a) -> new Fixnum(m.choice().height()));
    define.action("prolog_cut_to", 1, (m, a) -> m.cutWithinQuery(Check.integer(a[0])));
    defineComparisons(define);
    define.test("$deadline", 2, ControlBuiltins::deadline);
    define.test("$inference_limit", 2, ControlBuiltins::inferenceLimit);
  }

  /** Defines what the compiler puts in line, for the goals that are called as terms. */
  private static void defineComparisons(Builtins define) {
    define.test("=", 2, (m, a) -> m.unify(a[0], a[1]));
    define.general("\\=", 2, ControlBuiltins::differ);
    define.test("is", 2, (m, a) -> m.unify(a[0], Arithmetic.evaluate(a[1], m)));
    for (ComparisonOperator c : ComparisonOperator.values()) {
      define.test(c.ofTerms, 2, (m, a) -> c.accepts(CellOrder.compare(a[0], a[1])));
      define.test(
          c.ofValues,
          2,
          (m, a) -> c.holdsOfValues(Arithmetic.evaluate(a[0], m), Arithmetic.evaluate(a[1], m)));
    }
    for (Type type : Type.values()) {
      define.test(type.predicate(), 1, (m, a) -> type.includes(a[0]));
    }
    define.test("succ", 2, ControlBuiltins::successor);
  }

  private static Instruction differ(Machine m, Cell[] a, Instruction next) {
    List<Cell> bindings = m.unifier(a[0], a[1]);
    if (bindings == null) {
      return next;
    }
    for (Cell binding : bindings) {
      if (binding.args()[0] instanceof Attributed) { // Its hook may yet refuse.
        return m.solve(new Compound("\\+", new Compound("=", a[0], a[1])), Modules.USER, next);
      }
    }
    return Instruction.FAIL;
  }

  private static boolean successor(Machine m, Cell[] a) {
    if (a[0] instanceof Ref && a[1] instanceof Ref) {
      throw Errors.instantiation();
    }
    for (Cell number : a) {
      if (!(number instanceof Ref)) {
        Check.natural(number);
      }
    }
    Cell one = new Fixnum(1);
    return a[0] instanceof Ref
        ? CellOrder.compare(a[1], one) >= 0 && m.unify(a[0], Arithmetic.apply("-", a[1], one))
        : m.unify(a[1], Arithmetic.apply("+", a[0], one));
  }

  private static Instruction between(Machine m, Cell[] a, Instruction next) {
    boolean endless = a[1].is("inf", 0) || a[1].is("infinite", 0);
    Check.require(a[0].isInteger(), "integer", a[0]);
    Check.require(endless || a[1].isInteger(), "integer", a[1]);
    if (!(a[2] instanceof Ref)) {
      Check.require(a[2].isInteger(), "integer", a[2]);
      boolean within =
          CellOrder.compare(a[0], a[2]) <= 0 && (endless || CellOrder.compare(a[2], a[1]) <= 0);
      return within ? next : Instruction.FAIL;
    }
    if (a[0] instanceof Fixnum low && !(a[1] instanceof Bignum)) {
      return Counter.count(
          a[2], low.value, endless ? Long.MAX_VALUE : Check.integer(a[1]), next, m);
    }
    Iterator<Cell> numbers =
        Stream.iterate(
                a[0],
                n -> endless || CellOrder.compare(n, a[1]) <= 0,
                n -> Arithmetic.apply("+", n, new Fixnum(1)))
            .iterator();
    return m.choose(numbers, true, number -> m.unify(a[2], number), next);
  }

  /** Answers {@code '$deadline'(-Old, +New)}, in nanoseconds or {@code none}. */
  private static boolean deadline(Machine m, Cell[] a) {
    Long old = m.session.deadline;
    m.session.deadline = a[1] instanceof Fixnum time ? time.value : null;
    return m.unify(a[0], old == null ? new Symbol("none") : new Fixnum(old));
  }

  /** Answers {@code '$inference_limit'(-Old, +New)}. */
  private static boolean inferenceLimit(Machine m, Cell[] a) {
    long old = m.limits.mostInferences;
    m.limits.mostInferences = a[1] instanceof Fixnum limit ? limit.value : old;
    return m.unify(a[0], new Fixnum(old));
  }

  /** The numbers that a variable has yet to take. */
  private static final class Counter extends Choice {
    private final @Nullable Cell variable;
    private final long last;
    private final Instruction next;
    private long number;

    private Counter(@Nullable Cell variable, long first, long last, Instruction next, Frame frame) {
      super(frame);
      this.variable = variable;
      this.number = first;
      this.last = last;
      this.next = next;
    }

    static Instruction count(
        @Nullable Cell variable, long first, long last, Instruction next, Machine m) {
      if (first > last) {
        return Instruction.FAIL;
      }
      Counter counter = new Counter(variable, first, last, next, m.frame);
      m.push(counter);
      return counter.tryNext(m);
    }

    @Override
    protected Instruction retry(Machine machine) {
      machine.countRedo();
      return tryNext(machine);
    }

    private Instruction tryNext(Machine machine) {
      if (number == last) {
        machine.pop();
      }
      return variable == null || machine.unify(variable, new Fixnum(number++))
          ? next
          : Instruction.FAIL;
    }
  }
}
