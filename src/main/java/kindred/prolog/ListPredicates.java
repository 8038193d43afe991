package kindred.prolog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The predicates on lists that are written in Java: length and sorting. */
final class ListPredicates {
  private ListPredicates() {}

  static void define(Library.Definitions define) {
    define.relation("length", 2, (goal, prolog) -> length(goal.arg(0), goal.arg(1), prolog));
    define.function("msort", 2, (goal, p) -> sort(goal.arg(0), item -> item, "@=<"));
    define.function("sort", 2, (goal, p) -> sort(goal.arg(0), item -> item, "@<"));
    define.function("keysort", 2, (goal, p) -> keysort(goal.arg(0)));
    define.function(
        "sort", 4, (goal, p) -> sort(goal.arg(2), argument(goal.arg(0)), Expect.atom(goal.arg(1))));
  }

  private static Stream<Term> length(Term list, Term length, Prolog prolog) {
    List<Term> known = new ArrayList<>();
    Term tail = list;
    for (; tail.is(Terms.CONS, 2); tail = tail.arg(1)) {
      known.add(tail.arg(0));
    }
    Expect.require(tail instanceof Var || tail.equals(Terms.NIL), "list", list);
    boolean open = length instanceof Var;
    int wanted =
        open ? known.size() : tail instanceof Var ? Expect.count(length) : Expect.integer(length);
    if (!(tail instanceof Var)) {
      return Stream.of(Struct.of("length", list, Int.of(known.size())));
    }
    return IntStream.rangeClosed(
            Math.max(wanted, known.size()), open ? Integer.MAX_VALUE - 1 : wanted)
        .mapToObj(
            size -> {
              List<Term> more = TermPredicates.freshVariables(size - known.size(), prolog);
              return Struct.of("length", Lists.cons(known, Terms.list(more)), Int.of(size));
            });
  }

  private static Term keysort(Term pairs) {
    Expect.list(pairs).forEach(pair -> Expect.require(pair.is("-", 2), "pair", pair));
    return sort(pairs, pair -> pair.arg(0), "@=<");
  }

  private static UnaryOperator<Term> argument(Term position) {
    int index = Expect.count(position);
    return item ->
        index == 0 ? item : Expect.require(item.arity() >= index, "compound", item).arg(index - 1);
  }

  /** Sorts stably by keys. A strict order keeps only the first of the items with one key. */
  static Term sort(Term list, UnaryOperator<Term> key, String order) {
    if (!List.of("@<", "@=<", "@>", "@>=").contains(order)) {
      throw Errors.domain("order", Terms.term(order));
    }
    Comparator<Term> ascending = Comparator.comparing(key);
    List<Term> items = new ArrayList<>(Expect.list(list));
    items.sort(order.contains("<") ? ascending : ascending.reversed());
    List<Term> kept = new ArrayList<>();
    for (Term item : items) {
      if (order.contains("=")
          || kept.isEmpty()
          || ascending.compare(item, kept.get(kept.size() - 1)) != 0) {
        kept.add(item);
      }
    }
    return Terms.list(kept);
  }
}
