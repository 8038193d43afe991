package kindred.prolog.builtins;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import kindred.prolog.Errors;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.heap.Walks;
import kindred.term.Atom;
import kindred.term.Int;
import kindred.term.Struct;

/** The predicates on lists that are written in Java: length and sorting. */
final class ListBuiltins {
  private ListBuiltins() {}

  static void define(Builtins define) {
    define.test("is_list", 1, (m, a) -> Walks.tail(a[0]).isNil());
    define.general("length", 2, ListBuiltins::length);
    define.function("msort", 2, (m, a) -> sort(Check.list(a[0]), CellOrder::compare, false));
    define.function("sort", 2, (m, a) -> sort(Check.list(a[0]), CellOrder::compare, true));
    define.function("keysort", 2, (m, a) -> keysort(Check.list(a[0])));
    define.function("sort", 4, (m, a) -> sort(Check.size(a[0]), a[1], Check.list(a[2])));
  }

  private static Instruction length(Machine m, Cell[] a, Instruction next) {
    long[] count = {0};
    Cell tail = Walks.items(a[0], item -> count[0]++);
    long known = count[0];
    Check.require(tail instanceof Ref || tail.isNil(), "list", a[0]);
    if (!(a[1] instanceof Ref)) {
      Check.natural(a[1]);
    }
    if (tail.isNil()) {
      return m.unify(a[1], new Fixnum(known)) ? next : Instruction.FAIL;
    }
    if (tail == a[1]) {
      return Instruction.FAIL; // No list is its own length.
    }
    if (a[1] instanceof Ref) {
      Iterator<Long> lengths = LongStream.iterate(known, n -> n + 1).iterator();
      return m.choose(
          lengths,
          false,
          n -> m.unify(tail, variables(n - known, m)) && m.unify(a[1], new Fixnum(n)),
          next);
    }
    long missing = Check.size(a[1]) - known;
    return missing >= 0 && m.unify(tail, variables(missing, m)) ? next : Instruction.FAIL;
  }

  private static Cell variables(long count, Machine m) {
    List<Cell> variables = new ArrayList<>((int) count);
    while (variables.size() < count) {
      variables.add(m.newVariable());
    }
    return Compound.list(variables);
  }

  private static Cell keysort(List<Cell> pairs) {
    pairs.forEach(pair -> Check.require(pair.is("-", 2), "pair", pair));
    return sort(pairs, (x, y) -> CellOrder.compare(x.arg(0), y.arg(0)), false);
  }

  private static Cell sort(int key, Cell order, List<Cell> items) {
    if (!List.of("@<", "@=<", "@>", "@>=").contains(Check.atom(order))) {
      throw Check.domain("order", order);
    }
    for (Cell item : key == 0 ? List.<Cell>of() : items) {
      if (Check.compound(item).arity() < key) {
        throw Errors.error(
            Struct.of("existence_error", new Atom("argument"), Int.of(key), Scope.written(item)));
      }
    }
    Comparator<Cell> ascending =
        key == 0 ? CellOrder::compare : (x, y) -> CellOrder.compare(x.arg(key - 1), y.arg(key - 1));
    return sort(
        items,
        order.name().contains("<") ? ascending : ascending.reversed(),
        !order.name().contains("="));
  }

  /** Sorts stably. A strict order keeps only the first of the items that tie. */
  private static Cell sort(List<Cell> items, Comparator<Cell> order, boolean strict) {
    items.sort(order);
    Cell list = Symbol.NIL;
    for (int i = items.size() - 1; i >= 0; i--) {
      if (!strict || i == 0 || order.compare(items.get(i - 1), items.get(i)) != 0) {
        list = Compound.cons(items.get(i), list);
      }
    }
    return list;
  }
}
