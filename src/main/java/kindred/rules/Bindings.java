package kindred.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kindred.rules.Value.Compound;
import kindred.rules.Value.Constant;
import kindred.rules.Value.Ref;
import kindred.rules.Value.Slot;
import kindred.term.Terms;

/** Unification, with the occurs check, and the trail that undoes it. */
final class Bindings {
  private Ref[] trail = new Ref[32];
  private int top;
  private int slots;
  private long ranks;
  private long copied;

  /** Returns a mark to which {@link #undo} can go back. */
  int mark() {
    return top;
  }

  void undo(int mark) {
    while (top > mark) {
      trail[--top].binding = null;
    }
  }

  /** Returns how many compounds have been copied for keeping, which is a measure of memory. */
  long copied() {
    return copied;
  }

  /** Unifies two live values. A failure may leave bindings for the caller to undo. */
  boolean unify(Value first, Value second) {
    Value a = first.deref();
    Value b = second.deref();
    while (a != b) {
      if (a.isGround() && b.isGround()) {
        return a.hash == b.hash && Value.same(a, b);
      }
      if (a instanceof Ref ref) {
        return bind(ref, b);
      }
      if (b instanceof Ref ref) {
        return bind(ref, a);
      }
      if (!(a instanceof Compound x && b instanceof Compound y && x.hasFunctorOf(y))) {
        return false;
      }
      int last = x.args.length - 1;
      for (int i = 0; i < last; i++) {
        if (!unify(x.args[i], y.args[i])) {
          return false;
        }
      }
      a = x.args[last].deref();
      b = y.args[last].deref();
    }
    return true;
  }

  /** Unifies a template with a live value, filling the frame and building only what it must. */
  boolean match(Value template, Value[] frame, Value value) {
    if (template instanceof Slot slot) {
      if (slot.first) {
        frame[slot.index] = value;
        return true;
      }
      return unify(frame[slot.index], value);
    }
    if (template.isGround()) {
      return unify(template, value);
    }
    Value known = value.deref();
    if (known instanceof Ref ref) {
      return bind(ref, instantiate(template, frame));
    }
    Compound pattern = (Compound) template;
    if (!(known instanceof Compound compound && compound.hasFunctorOf(pattern))) {
      return false;
    }
    for (int i = 0; i < pattern.args.length; i++) {
      if (!match(pattern.args[i], frame, compound.args[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean bind(Ref ref, Value value) {
    if (occurs(ref, value)) {
      return false;
    }
    set(ref, value);
    return true;
  }

  private void set(Ref ref, Value value) {
    if (top == trail.length) {
      trail = Arrays.copyOf(trail, 2 * top);
    }
    trail[top++] = ref;
    ref.binding = value;
  }

  private static boolean occurs(Ref ref, Value value) {
    Value rest = value.deref();
    while (!rest.isGround() && rest instanceof Compound compound) {
      int last = compound.args.length - 1;
      for (int i = 0; i < last; i++) {
        if (occurs(ref, compound.args[i])) {
          return true;
        }
      }
      rest = compound.args[last].deref();
    }
    return rest == ref;
  }

  /** Returns the live value of a template in a frame. */
  static Value instantiate(Value template, Value[] frame) {
    if (template.isGround()) {
      return template;
    }
    if (template instanceof Slot slot) {
      if (slot.first) {
        frame[slot.index] = new Ref();
      }
      return frame[slot.index].deref();
    }
    Compound compound = (Compound) template;
    return new Compound(compound.name, instantiate(compound.args, frame));
  }

  static Value[] instantiate(Value[] templates, Value[] frame) {
    Value[] values = new Value[templates.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = instantiate(templates[i], frame);
    }
    return values;
  }

  /** Returns the number of compounds that instantiating a template builds. */
  static int cost(Value template) {
    int cost = 0;
    if (!template.isGround() && template instanceof Compound compound) {
      cost += 1 + compound.args.length / 16;
      for (Value arg : compound.args) {
        cost += cost(arg);
      }
    }
    return cost;
  }

  /** Returns a live value for a frozen one, with fresh variables. */
  static Value thaw(Value frozen) {
    return frozen.isGround() ? frozen : instantiate(frozen, new Value[frozen.width]);
  }

  /** Returns a template that outlasts the present bindings. Variants give the same template. */
  Value freeze(Value value) {
    if (value.isGround()) {
      return value;
    }
    int mark = mark();
    slots = 0;
    Value frozen = number(value);
    undo(mark);
    return frozen;
  }

  private Value number(Value value) {
    Value known = value.deref();
    if (known instanceof Ref ref) {
      set(ref, new Slot(slots, false));
      return new Slot(slots++, true);
    }
    if (known.isGround() || !(known instanceof Compound compound)) {
      return known;
    }
    if (compound.is(Terms.CONS, 2)) {
      return numberList(compound);
    }
    copied++;
    Value[] args = new Value[compound.args.length];
    for (int i = 0; i < args.length; i++) {
      args[i] = number(compound.args[i]);
    }
    return new Compound(compound.name, args);
  }

  private Value numberList(Value list) {
    List<Value> items = new ArrayList<>();
    Value rest = list;
    while (!rest.isGround() && rest instanceof Compound cell && cell.is(Terms.CONS, 2)) {
      items.add(number(cell.args[0]));
      rest = cell.args[1].deref();
    }
    copied += items.size();
    return Values.list(items, number(rest));
  }

  /** Compares two live values in the standard order of terms. */
  int compare(Value first, Value second) {
    Value a = first.deref();
    Value b = second.deref();
    while (a instanceof Compound x && b instanceof Compound y) {
      int last = x.args.length - 1;
      int order = last + 1 == y.args.length ? x.name.compareTo(y.name) : last + 1 - y.args.length;
      for (int i = 0; order == 0 && i < last; i++) {
        order = compare(x.args[i], y.args[i]);
      }
      if (order != 0 || last < 0) {
        return order;
      }
      a = x.args[last].deref();
      b = y.args[last].deref();
    }
    return a instanceof Constant x && b instanceof Constant y
        ? x.term.compareTo(y.term)
        : Long.compare(rank(a), rank(b));
  }

  private long rank(Value value) {
    if (value instanceof Ref ref) {
      ref.rank = ref.rank == 0 ? ++ranks : ref.rank;
      return ref.rank;
    }
    return value instanceof Compound ? Long.MAX_VALUE : Long.MAX_VALUE - 1;
  }
}
