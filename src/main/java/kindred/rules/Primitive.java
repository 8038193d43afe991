package kindred.rules;

import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** A built-in predicate. */
@FunctionalInterface
interface Primitive {
  /** Calls {@code next} for each solution, and returns true as soon as that does. */
  boolean solve(Value[] args, Machine machine, BooleanSupplier next);

  /** A built-in with at most one solution. */
  @FunctionalInterface
  interface Deterministic {
    boolean holds(Value[] args, Machine machine);
  }

  static Primitive once(Deterministic primitive) {
    return (args, machine, next) -> primitive.holds(args, machine) && next.getAsBoolean();
  }

  static Primitive test(Predicate<Value> property) {
    return once((args, machine) -> property.test(args[0]));
  }

  /** Unifies a value with each of some candidates in turn, and goes on from each that fits. */
  static boolean choose(
      Value value, int count, IntFunction<Value> candidate, Machine machine, BooleanSupplier next) {
    for (int i = 0; i < count; i++) {
      if (attempt(value, candidate.apply(i), machine, next)) {
        return true;
      }
    }
    return false;
  }

  /** Unifies two values and goes on, leaving no bindings unless the search is stopped. */
  static boolean attempt(Value a, Value b, Machine machine, BooleanSupplier next) {
    int mark = machine.bindings.mark();
    machine.tick();
    if (machine.bindings.unify(a, b) && next.getAsBoolean()) {
      return true;
    }
    machine.bindings.undo(mark);
    return false;
  }
}
