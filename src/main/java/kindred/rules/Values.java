package kindred.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import kindred.rules.Value.Ref;
import kindred.rules.Value.Slot;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Converts between terms and values. Lists are walked in a loop, so their length needs no stack.
 */
final class Values {
  static final Value NIL = new Constant(Terms.NIL);

  private static final int LONGEST_EXCERPT = 120;

  private Values() {}

  /**
   * Makes live values in which equal variables are one.
   *
   * @param constants gives the value of a constant, and may share it
   * @param functors gives a functor's name, and may share it
   */
  record Reader(
      Map<Term, Ref> variables, Function<Term, Value> constants, UnaryOperator<String> functors) {
    Value read(Term term) {
      if (term instanceof Var) {
        return variables.computeIfAbsent(term, unused -> new Ref());
      }
      if (!(term instanceof Struct)) {
        return constants.apply(term);
      }
      if (term.is(Terms.CONS, 2)) {
        return readList(term);
      }
      Value[] args = new Value[term.arity()];
      for (int i = 0; i < args.length; i++) {
        args[i] = read(term.arg(i));
      }
      Compound compound = new Compound(functors.apply(term.name()), args);
      compound.term = term.isGround() ? term : null;
      return compound;
    }

    private Value readList(Term list) {
      List<Value> items = new ArrayList<>();
      Term rest = list;
      for (; rest.is(Terms.CONS, 2); rest = rest.arg(1)) {
        items.add(read(rest.arg(0)));
      }
      return list(items, read(rest));
    }
  }

  /** Returns the term for a template or a live value. */
  static Term term(Value value) {
    Value known = value.deref();
    if (known instanceof Constant constant) {
      return constant.term;
    }
    if (known instanceof Compound compound) {
      Term term = compound.term;
      if (term == null) {
        term = struct(compound);
        compound.term = compound.isGround() ? term : null;
      }
      return term;
    }
    return new Var(known instanceof Slot slot ? "_G" + slot.index : "_");
  }

  private static Term struct(Compound compound) {
    if (!compound.is(Terms.CONS, 2)) {
      Term[] args = new Term[compound.args.length];
      for (int i = 0; i < args.length; i++) {
        args[i] = term(compound.args[i]);
      }
      return new Struct(compound.name, List.of(args));
    }
    List<Value> items = new ArrayList<>();
    Term list = term(walk(compound, items));
    for (int i = items.size() - 1; i >= 0; i--) {
      list = Struct.of(Terms.CONS, term(items.get(i)), list);
    }
    return list;
  }

  /** Adds the items of a list to a collection, and returns what the list ends in. */
  static Value walk(Value list, List<Value> items) {
    Value rest = list.deref();
    while (rest instanceof Compound cell && cell.is(Terms.CONS, 2)) {
      items.add(cell.args[0].deref());
      rest = cell.args[1].deref();
    }
    return rest;
  }

  /** Returns the list of some items in front of a tail. */
  static Value list(List<Value> items, Value tail) {
    Value list = tail;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = new Compound(Terms.CONS, items.get(i), list);
    }
    return list;
  }

  static Value atom(String name) {
    return new Constant(new Atom(name));
  }

  static Value integer(long number) {
    return new Constant(Int.of(number));
  }

  /** Returns the arguments of a value, of which only a compound has any. */
  static Value[] args(Value value) {
    return value instanceof Compound compound ? compound.args : new Value[0];
  }

  /** Returns the predicate that a goal calls. */
  static Indicator indicator(Value goal) {
    if (goal instanceof Compound compound) {
      return new Indicator(compound.name, compound.args.length);
    }
    if (goal instanceof Constant constant && constant.term instanceof Atom atom) {
      return new Indicator(atom.name(), 0);
    }
    throw expected("a goal", goal);
  }

  /** Returns the error for a value of the wrong kind. */
  static EvaluationException expected(String kind, Value found) {
    String text = found.deref() instanceof Ref ? "an unbound variable" : term(found).toString();
    return new EvaluationException(
        "expected %s, found %s"
            .formatted(
                kind,
                text.length() > LONGEST_EXCERPT
                    ? text.substring(0, LONGEST_EXCERPT) + "..."
                    : text));
  }
}
