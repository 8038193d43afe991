package kindred.prolog.builtins;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import kindred.prolog.Errors;
import kindred.prolog.engine.Instruction;
import kindred.prolog.engine.Machine;
import kindred.prolog.heap.Attributed;
import kindred.prolog.heap.Bignum;
import kindred.prolog.heap.Cell;
import kindred.prolog.heap.CellOrder;
import kindred.prolog.heap.Chars;
import kindred.prolog.heap.Compound;
import kindred.prolog.heap.Fixnum;
import kindred.prolog.heap.Ref;
import kindred.prolog.heap.Scope;
import kindred.prolog.heap.Symbol;
import kindred.prolog.heap.Template;
import kindred.prolog.heap.Walks;
import kindred.prolog.text.Dcg;
import kindred.prolog.text.TheoryReader;
import kindred.term.Struct;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** The predicates that test, take apart, build, copy and update terms. */
final class TermBuiltins {
  /** The terms that {@code distinct/2} has seen. Backtracking leaves them. */
  private static final class Variants extends Cell {
    final Set<Template> all = new HashSet<>();
  }

  private TermBuiltins() {}

  static void define(Builtins define) {
    define.test("ground", 1, (m, a) -> Walks.isGround(a[0]));
    define.test("string", 1, (m, a) -> a[0] instanceof Chars);
    define.test("cyclic_term", 1, (m, a) -> Walks.isCyclic(a[0]));
    define.test("$within", 2, (m, a) -> Walks.isWithin(a[0], Check.integer(a[1])));
    define.test("compare", 3, TermBuiltins::compare);
    define.test("=@=", 2, (m, a) -> Template.plain(a[0]).equals(Template.plain(a[1])));
    define.test("unifiable", 3, TermBuiltins::unifiable);
    define.test("functor", 3, TermBuiltins::functor);
    define.general("arg", 3, TermBuiltins::arg);
    define.test("=..", 2, (m, a) -> univ(m, a[0], a[1]));
    define.test("compound_name_arguments", 3, TermBuiltins::compoundParts);
    define.function("copy_term", 2, (m, a) -> Template.of(a[0]).instantiate(m));
    define.function("copy_term_nat", 2, (m, a) -> Template.plain(a[0]).instantiate(m));
    define.function(
        "duplicate_term", 2, (m, a) -> Walks.duplicate(Template.of(a[0]).instantiate(m), v -> v));
    define.function("term_variables", 2, (m, a) -> Compound.list(Walks.variables(a[0])));
    define.function("variant_hash", 2, (m, a) -> new Fixnum(Template.plain(a[0]).hashCode() >>> 1));
    define.function("$counter", 1, (m, a) -> new Compound("count", new Fixnum(0)));
    define.function("$count", 2, (m, a) -> count(Check.compound(a[0])));
    define.function("$new_variants", 1, (m, a) -> new Variants());
    define.test(
        "$add_variant",
        2,
        (m, a) -> a[0] instanceof Variants seen && seen.all.add(Template.plain(a[1])));
    define.test(
        "same_term", 2, (m, a) -> a[0] == a[1] || (a[0].isAtomic() && a[0].isSameConstant(a[1])));
    define.test("setarg", 3, (m, a) -> update(m, a, a[2], true));
    define.test("nb_setarg", 3, (m, a) -> update(m, a, Walks.lasting(a[2], m), false));
    define.function("dcg_translate_rule", 2, (m, a) -> translate(m, a[0], TheoryReader::translate));
    define.test("dcg_translate_body", 4, TermBuiltins::grammarBody);
    define.test("attvar", 1, (m, a) -> a[0] instanceof Attributed v && !v.attributes().isNil());
    define.test(
        "get_attrs",
        2,
        (m, a) ->
            a[0] instanceof Attributed v
                && !v.attributes().isNil()
                && m.unify(a[1], v.attributes()));
    define.test("$constrained", 1, (m, a) -> Walks.anyVariable(a[0], v -> v instanceof Attributed));
    define.test("get_attr", 3, TermBuiltins::attribute);
    define.action("put_attr", 3, (m, a) -> putAttribute(m, a[0], a[1], a[2]));
    define.action("del_attr", 2, (m, a) -> putAttribute(m, a[0], a[1], null));
  }

  private static boolean compare(Machine m, Cell[] a) {
    if (!(a[0] instanceof Ref) && !List.of("<", "=", ">").contains(Check.atom(a[0]))) {
      throw Check.domain("order", a[0]);
    }
    int order = CellOrder.compare(a[1], a[2]);
    return m.unify(a[0], new Symbol(order < 0 ? "<" : order > 0 ? ">" : "="));
  }

  private static boolean unifiable(Machine m, Cell[] a) {
    List<Cell> bindings = m.unifier(a[0], a[1]);
    return bindings != null && m.unify(a[2], Compound.list(bindings));
  }

  private static boolean functor(Machine m, Cell[] a) {
    if (!(a[0] instanceof Ref)) {
      return m.unify(a[1], nameOf(a[0])) && m.unify(a[2], new Fixnum(a[0].arity()));
    }
    Check.require(a[1].isAtomic(), "atomic", a[1]);
    Cell[] args = new Cell[Check.size(a[2])];
    for (int i = 0; i < args.length; i++) {
      args[i] = m.newVariable();
    }
    return m.unify(a[0], args.length == 0 ? a[1] : new Compound(Check.atom(a[1]), args));
  }

  private static Cell nameOf(Cell term) {
    return term instanceof Compound compound ? new Symbol(compound.name) : term;
  }

  private static Instruction arg(Machine m, Cell[] a, Instruction next) {
    Cell[] args = Check.compound(a[1]).args;
    if (a[0] instanceof Ref) {
      Iterator<Integer> places = IntStream.range(0, args.length).iterator();
      return m.choose(
          places, true, i -> m.unify(a[2], args[i]) && m.unify(a[0], new Fixnum(i + 1L)), next);
    }
    long place = Check.natural(a[0]) instanceof Bignum ? 0 : Check.integer(a[0]);
    return place >= 1 && place <= args.length && m.unify(a[2], args[(int) place - 1])
        ? next
        : Instruction.FAIL;
  }

  private static boolean univ(Machine m, Cell term, Cell list) {
    if (!(term instanceof Ref)) {
      Check.require(list instanceof Ref || list.isCons() || list.isNil(), "list", list);
      return m.unify(list, Compound.cons(nameOf(term), Compound.list(Arrays.asList(term.args()))));
    }
    if (list.isNil()) {
      throw Check.domain("non_empty_list", list);
    }
    Cell name = Check.bound(Check.require(list.isCons(), "list", list).arg(0));
    if (list.arg(1).isNil()) {
      return m.unify(term, Check.require(name.isAtomic(), "atomic", name));
    }
    Check.require(Check.bound(Walks.tail(list)).isNil(), "list", list);
    return m.unify(
        term, new Compound(Check.atom(name), Check.list(list.arg(1)).toArray(Cell.NONE)));
  }

  private static boolean compoundParts(Machine m, Cell[] a) {
    if (!(a[0] instanceof Ref)) {
      return univ(m, Check.compound(a[0]), Compound.cons(a[1], a[2]));
    }
    Compound made = new Compound(Check.atom(a[1]), Check.list(a[2]).toArray(Cell.NONE));
    return m.unify(a[0], made.arity() == 0 ? made.freeze() : made);
  }

  private static boolean update(Machine m, Cell[] a, Cell value, boolean undone) {
    long place = Check.integer(a[0]);
    Compound term = Check.compound(a[1]);
    if (place < 1 || place > term.args.length) {
      return false;
    }
    if (term.isFrozen()) {
      throw Check.permission("modify", "shared_term", term);
    }
    int index = (int) place - 1;
    Cell old = term.args[index];
    if (undone) {
      m.onBacktracking(() -> term.args[index] = old);
    }
    term.args[index] = value;
    return true;
  }

  /** Adds one to a counter, which backtracking leaves as it is, and returns the new count. */
  private static Cell count(Compound counter) {
    Check.require(counter.is("count", 1) && !counter.isFrozen(), "counter", counter);
    counter.args[0] = new Fixnum(Check.integer(counter.arg(0)) + 1);
    return counter.args[0];
  }

  private static Cell translate(Machine m, Cell term, UnaryOperator<Term> translation) {
    Scope scope = new Scope(m.session::newName);
    return scope.cell(translation.apply(scope.term(term)), m);
  }

  private static boolean grammarBody(Machine m, Cell[] a) {
    Cell parts = new Compound("-", Check.bound(a[0]), a[1], a[2]);
    return m.unify(a[3], translate(m, parts, t -> new Dcg().body(t.arg(0), t.arg(1), t.arg(2))));
  }

  private static boolean attribute(Machine m, Cell[] a) {
    String module = Check.atom(a[1]);
    if (a[0] instanceof Attributed variable) {
      for (Cell at = variable.attributes(); !at.isNil(); at = at.arg(2)) {
        if (at.arg(0).is(module, 0)) {
          return m.unify(a[2], at.arg(1));
        }
      }
    }
    return false;
  }

  /** Sets an attribute or, given no value, removes it. */
  private static void putAttribute(Machine m, Cell term, Cell module, @Nullable Cell value) {
    Check.atom(module);
    if (term instanceof Attributed variable) {
      m.setAttributes(variable, with(variable.attributes(), module, value));
    } else if (value != null && term instanceof Ref variable) {
      m.setAttributes(variable, with(Symbol.NIL, module, value));
    } else if (value != null) {
      throw Errors.error(Struct.of("uninstantiation_error", Scope.written(term)));
    }
  }

  private static Cell with(Cell attributes, Cell module, @Nullable Cell value) {
    if (!attributes.isNil() && !module.isSameConstant(attributes.arg(0))) {
      return new Compound(
          "att", attributes.arg(0), attributes.arg(1), with(attributes.arg(2), module, value));
    }
    Cell rest = attributes.isNil() ? attributes : attributes.arg(2);
    return value == null ? rest : new Compound("att", module, value, rest);
  }
}
