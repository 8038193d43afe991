package kindred.rules;

import it.unimi.dsi.fastutil.HashCommon;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * A term as the evaluator holds it.
 *
 * <p>A <em>template</em> is part of a compiled clause or a stored answer, and its variables are
 * {@link Slot}s of a frame. A <em>live</em> value is one being solved, and its variables are {@link
 * Ref}s. A ground value is both, so it is shared and never copied. Cached hashes tell unequal
 * values apart at once, so nothing needs a pool that would grow from query to query.
 */
abstract sealed class Value {
  final int hash;

  /** The size of the frame that a template needs; 0 exactly when the value is ground. */
  final int width;

  private Value(int hash, int width) {
    this.hash = hash;
    this.width = width;
  }

  final boolean isGround() {
    return width == 0;
  }

  /** Follows the bindings of a variable to their end. */
  final Value deref() {
    Value value = this;
    while (value instanceof Ref ref && ref.binding != null) {
      value = ref.binding;
    }
    return value;
  }

  /** Tells whether two templates are variants, or two live values identical. */
  static boolean same(Value first, Value second) {
    Value a = first.deref();
    Value b = second.deref();
    while (a != b) {
      if (a.hash != b.hash && (a.isGround() && b.isGround())) {
        return false;
      }
      if (!(a instanceof Compound x && b instanceof Compound y)) {
        return sameLeaves(a, b);
      }
      int last = x.args.length - 1;
      if (!x.hasFunctorOf(y) || last < 0) {
        return x.hasFunctorOf(y);
      }
      for (int i = 0; i < last; i++) {
        if (!same(x.args[i], y.args[i])) {
          return false;
        }
      }
      a = x.args[last].deref();
      b = y.args[last].deref();
    }
    return true;
  }

  private static boolean sameLeaves(Value a, Value b) {
    return a instanceof Constant x
        ? b instanceof Constant y && x.term.equals(y.term)
        : a instanceof Slot && b instanceof Slot && a.width == b.width;
  }

  /** Stirs after adding, so that the orderings of one list do not share a hash. */
  static int mix(int hash, int part) {
    return HashCommon.mix(hash + part);
  }

  /** An atom, number or string. */
  static final class Constant extends Value {
    final Term term;

    Constant(Term term) {
      super(term.hashCode(), 0);
      this.term = term;
    }
  }

  /** A functor and its arguments. */
  static final class Compound extends Value {
    final String name;
    final Value[] args;

    /** The equal term of a ground compound, once known. Threads may race to fill it in. */
    @Nullable Term term;

    Compound(String name, Value... args) {
      super(hash(name, args), width(args));
      this.name = name;
      this.args = args;
    }

    boolean hasFunctorOf(Compound other) {
      return is(other.name, other.args.length);
    }

    boolean is(String functor, int arity) {
      return args.length == arity && name.equals(functor);
    }

    private static int hash(String name, Value[] args) {
      int hash = name.hashCode();
      for (Value arg : args) {
        hash = mix(hash, arg.hash);
      }
      return hash;
    }

    private static int width(Value[] args) {
      int width = 0;
      for (Value arg : args) {
        width = Math.max(width, arg.width);
      }
      return width;
    }
  }

  /** A variable of a template. Its first occurrence fills the slot, and later ones read it. */
  static final class Slot extends Value {
    final int index;
    final boolean first;

    Slot(int index, boolean first) {
      super(~index, index + 1);
      this.index = index;
      this.first = first;
    }
  }

  /** A live variable. */
  static final class Ref extends Value {
    @Nullable Value binding;

    /** Its place in the standard order of terms, or 0 if it has not been compared yet. */
    long rank;

    Ref() {
      super(0, 1);
    }
  }
}
