package kindred.rules;

import static kindred.rules.Primitive.attempt;
import static kindred.rules.Primitive.choose;
import static kindred.rules.Primitive.once;
import static kindred.rules.Values.NIL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Ref;
import kindred.term.Indicator;
import kindred.term.Terms;
import org.jspecify.annotations.Nullable;

/** The library predicates on lists. A call that has endless answers is an error. */
final class Lists {
  private Lists() {}

  /** Returns a library predicate, or null. */
  static @Nullable Primitive find(Indicator predicate) {
    return switch (predicate.name() + "/" + predicate.arity()) {
      case "member/2" -> Lists::member;
      case "memberchk/2" -> once(Lists::memberchk);
      case "append/3" -> Lists::append;
      case "length/2" -> once(Lists::length);
      case "nth1/3" ->
          (args, machine, next) -> nth(args[0], items(args[1]), args[2], machine, next);
      case "select/3" -> Lists::select;
      case "last/2" -> once(Lists::last);
      case "reverse/2" -> once(Lists::reverse);
      case "sort/2" -> sorting(true);
      case "msort/2" -> sorting(false);
      default -> null;
    };
  }

  /** Returns the items of a list whose length is known. */
  static List<Value> items(Value list) {
    List<Value> items = new ArrayList<>();
    if (!Value.same(Values.walk(list, items), NIL)) {
      throw Values.expected("a list", list);
    }
    return items;
  }

  /** Returns some new variables. */
  static List<Value> fresh(long count, Machine machine) {
    if (count < 0) {
      throw Values.expected("a number that is not negative", Values.integer(count));
    }
    machine.store(Math.min(count, Integer.MAX_VALUE));
    List<Value> variables = new ArrayList<>();
    while (variables.size() < count) {
      variables.add(new Ref());
    }
    return variables;
  }

  private static boolean isOpen(Value list) {
    return !list.isGround() && Values.walk(list, new ArrayList<>()) instanceof Ref;
  }

  private static boolean member(Value[] args, Machine machine, BooleanSupplier next) {
    Value rest = args[1];
    for (; rest instanceof Compound cell && cell.is(Terms.CONS, 2); rest = cell.args[1].deref()) {
      if (attempt(args[0], cell.args[0], machine, next)) {
        return true;
      }
    }
    if (rest instanceof Ref
        && !attempt(rest, Values.list(List.of(args[0]), new Ref()), machine, next)) {
      throw Values.expected("a list", args[1]);
    }
    return rest instanceof Ref;
  }

  private static boolean memberchk(Value[] args, Machine machine) {
    return member(args, machine, () -> true);
  }

  private static boolean append(Value[] args, Machine machine, BooleanSupplier next) {
    if (!isOpen(args[0])) {
      List<Value> front = new ArrayList<>();
      boolean proper = Value.same(Values.walk(args[0], front), NIL);
      machine.store(front.size() / 16);
      return proper && attempt(args[2], Values.list(front, args[1]), machine, next);
    }
    List<Value> front = new ArrayList<>();
    Value back = args[2];
    while (!attempt(args[1], back, machine, () -> isList(args[0], front, machine, next))) {
      if (back instanceof Ref) {
        throw Values.expected("a list", args[2]);
      }
      if (!(back instanceof Compound cell && cell.is(Terms.CONS, 2))) {
        return false;
      }
      front.add(cell.args[0]);
      back = cell.args[1].deref();
    }
    return true;
  }

  private static boolean isList(
      Value list, List<Value> items, Machine machine, BooleanSupplier next) {
    return attempt(list, Values.list(items, NIL), machine, next);
  }

  private static boolean length(Value[] args, Machine machine) {
    if (!isOpen(args[0])) {
      return machine.bindings.unify(args[1], Values.integer(items(args[0]).size()));
    }
    List<Value> variables = fresh(Arithmetic.whole(args[1]), machine);
    return machine.bindings.unify(args[0], Values.list(variables, NIL));
  }

  /** Relates an item to its position, counting from 1. */
  static boolean nth(
      Value position, List<Value> items, Value item, Machine machine, BooleanSupplier next) {
    if (position instanceof Ref) {
      Value wanted = pair(position, item);
      return choose(
          wanted, items.size(), i -> pair(Values.integer(i + 1L), items.get(i)), machine, next);
    }
    long index = Arithmetic.whole(position) - 1;
    return index >= 0
        && index < items.size()
        && attempt(item, items.get((int) index), machine, next);
  }

  private static boolean select(Value[] args, Machine machine, BooleanSupplier next) {
    boolean inserting = isOpen(args[1]);
    List<Value> items = items(args[inserting ? 2 : 1]);
    for (int i = 0; i < items.size() + (inserting ? 1 : 0); i++) {
      int place = i;
      BooleanSupplier rest =
          () -> {
            List<Value> changed = new ArrayList<>(items);
            if (inserting) {
              changed.add(place, args[0]);
            } else {
              changed.remove(place);
            }
            return isList(args[inserting ? 1 : 2], changed, machine, next);
          };
      if (attempt(args[0], inserting ? args[0] : items.get(i), machine, rest)) {
        return true;
      }
    }
    return false;
  }

  private static boolean last(Value[] args, Machine machine) {
    List<Value> items = items(args[0]);
    return !items.isEmpty() && machine.bindings.unify(args[1], items.get(items.size() - 1));
  }

  private static boolean reverse(Value[] args, Machine machine) {
    int given = isOpen(args[0]) ? 1 : 0;
    List<Value> items = items(args[given]);
    Collections.reverse(items);
    return machine.bindings.unify(args[1 - given], Values.list(items, NIL));
  }

  private static Primitive sorting(boolean distinct) {
    return once(
        (args, machine) ->
            machine.bindings.unify(args[1], sorted(items(args[0]), distinct, machine)));
  }

  /** Returns the list of some items in the standard order of terms. */
  static Value sorted(List<Value> items, boolean distinct, Machine machine) {
    List<Value> kept = new ArrayList<>();
    for (Value item : items.stream().sorted(machine.bindings::compare).toList()) {
      if (!distinct || kept.isEmpty() || !Value.same(item, kept.get(kept.size() - 1))) {
        kept.add(item);
      }
    }
    return Values.list(kept, NIL);
  }

  private static Value pair(Value first, Value second) {
    return new Compound("-", first, second);
  }
}
