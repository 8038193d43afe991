package kindred.rules;

import static kindred.rules.Primitive.once;
import static kindred.rules.Primitive.test;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import kindred.rules.Value.Ref;
import kindred.term.Atom;
import kindred.term.Calculator;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Real;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The built-in predicates on terms and numbers. */
final class Primitives {
  private Primitives() {}

  /** Returns a built-in predicate, those on lists included, or null. */
  static @Nullable Primitive find(Indicator predicate) {
    return switch (predicate.name() + "/" + predicate.arity()) {
      case "=/2" -> once((args, machine) -> machine.bindings.unify(args[0], args[1]));
      case "\\=/2" -> once(Primitives::doNotUnify);
      case "==/2" -> once((args, machine) -> Value.same(args[0], args[1]));
      case "\\==/2" -> once((args, machine) -> !Value.same(args[0], args[1]));
      case "@</2" -> termOrder(order -> order < 0);
      case "@>/2" -> termOrder(order -> order > 0);
      case "@=</2" -> termOrder(order -> order <= 0);
      case "@>=/2" -> termOrder(order -> order >= 0);
      case "compare/3" -> once(Primitives::compare);
      case "is/2" -> once(Primitives::is);
      case "=:=/2" -> numericOrder(order -> order == 0);
      case "=\\=/2" -> numericOrder(order -> order != 0);
      case "</2" -> numericOrder(order -> order < 0);
      case ">/2" -> numericOrder(order -> order > 0);
      case "=</2" -> numericOrder(order -> order <= 0);
      case ">=/2" -> numericOrder(order -> order >= 0);
      case "var/1" -> test(value -> value instanceof Ref);
      case "nonvar/1" -> test(value -> !(value instanceof Ref));
      case "atom/1" -> test(value -> is(value, Atom.class));
      case "integer/1" -> test(value -> is(value, Int.class));
      case "float/1" -> test(value -> is(value, Real.class));
      case "number/1" -> test(value -> is(value, Int.class) || is(value, Real.class));
      case "atomic/1" -> test(value -> value instanceof Constant);
      case "compound/1" -> test(value -> value instanceof Compound);
      case "ground/1" -> once((args, machine) -> machine.bindings.freeze(args[0]).isGround());
      case "functor/3" -> once(Primitives::functor);
      case "arg/3" -> Primitives::arg;
      case "=../2" -> once(Primitives::univ);
      case "between/3" -> Primitives::between;
      default -> Lists.find(predicate);
    };
  }

  private static boolean is(Value value, Class<? extends Term> kind) {
    return value instanceof Constant constant && kind.isInstance(constant.term);
  }

  private static boolean is(Value[] args, Machine machine) {
    return machine.bindings.unify(args[0], new Constant(Arithmetic.evaluate(args[1])));
  }

  private static boolean doNotUnify(Value[] args, Machine machine) {
    int mark = machine.bindings.mark();
    boolean unified = machine.bindings.unify(args[0], args[1]);
    machine.bindings.undo(mark);
    return !unified;
  }

  private static Primitive termOrder(IntPredicate wanted) {
    return once((args, machine) -> wanted.test(machine.bindings.compare(args[0], args[1])));
  }

  private static Primitive numericOrder(IntPredicate wanted) {
    return once(
        (args, machine) ->
            wanted.test(
                Calculator.compare(Arithmetic.evaluate(args[0]), Arithmetic.evaluate(args[1]))));
  }

  private static boolean compare(Value[] args, Machine machine) {
    int order = machine.bindings.compare(args[1], args[2]);
    return machine.bindings.unify(args[0], Values.atom(order < 0 ? "<" : order > 0 ? ">" : "="));
  }

  private static boolean functor(Value[] args, Machine machine) {
    if (args[0] instanceof Ref) {
      List<Value> fresh = Lists.fresh(Arithmetic.whole(args[2]), machine);
      return machine.bindings.unify(args[0], build(args[1], fresh));
    }
    return machine.bindings.unify(args[1], name(args[0]))
        && machine.bindings.unify(args[2], Values.integer(Values.args(args[0]).length));
  }

  private static boolean arg(Value[] args, Machine machine, BooleanSupplier next) {
    if (!(args[1] instanceof Compound compound)) {
      throw Values.expected("a compound term", args[1]);
    }
    return Lists.nth(args[0], List.of(compound.args), args[2], machine, next);
  }

  private static boolean univ(Value[] args, Machine machine) {
    if (args[0] instanceof Ref) {
      List<Value> parts = Lists.items(args[1]);
      if (parts.isEmpty()) {
        throw Values.expected("a list that is not empty", args[1]);
      }
      return machine.bindings.unify(args[0], build(parts.get(0), parts.subList(1, parts.size())));
    }
    List<Value> parts = new ArrayList<>(List.of(Values.args(args[0])));
    parts.add(0, name(args[0]));
    return machine.bindings.unify(args[1], Values.list(parts, Values.NIL));
  }

  private static Value name(Value value) {
    return value instanceof Compound compound ? Values.atom(compound.name) : value;
  }

  private static Value build(Value name, List<Value> args) {
    if (args.isEmpty() ? !(name instanceof Constant) : !is(name, Atom.class)) {
      throw Values.expected("an atom", name);
    }
    return args.isEmpty()
        ? name
        : new Compound(Values.term(name).name(), args.toArray(Value[]::new));
  }

  private static boolean between(Value[] args, Machine machine, BooleanSupplier next) {
    boolean endless =
        is(args[1], Atom.class) && List.of("inf", "infinite").contains(Values.term(args[1]).name());
    long low = Arithmetic.whole(args[0]);
    long high = endless ? Long.MAX_VALUE : Arithmetic.whole(args[1]);
    if (!(args[2] instanceof Ref)) {
      long given = Arithmetic.whole(args[2]);
      return low <= given && given <= high && next.getAsBoolean();
    }
    for (long number = low; number <= high; number++) {
      machine.store(endless ? 1 : 0);
      if (Primitive.attempt(args[2], Values.integer(number), machine, next)) {
        return true;
      }
    }
    return false;
  }
}
