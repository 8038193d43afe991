package kindred.prolog.heap;

import kindred.term.Terms;

/**
 * A term of a running program. Names are interned, so that they compare by reference: a name that
 * is given to {@link #is} or to a constructor must be a literal, or come from another cell.
 */
public abstract class Cell {
  /** No arguments. */
  public static final Cell[] NONE = {};

  /** Follows bindings to an unbound variable or a term that is no variable. */
  public final Cell deref() {
    Cell cell = this;
    while (cell instanceof Ref ref) {
      Cell value = ref.value;
      if (value == null) {
        break;
      }
      cell = value;
    }
    return cell;
  }

  /** Returns a hash of a constant, or of a compound's name and arity. A variable's alone is 0. */
  public final int key() {
    if (this instanceof Compound compound) {
      return (compound.name.hashCode() + compound.args.length) * 2 + 1;
    }
    if (this instanceof Symbol symbol) {
      return symbol.name.hashCode() * 2 + 1;
    }
    if (this instanceof Fixnum number) {
      return Long.hashCode(number.value) * 2 + 1;
    }
    return this instanceof Ref || this instanceof Slot ? 0 : rareKey() * 2 + 1;
  }

  int rareKey() {
    return 0;
  }

  /** Tells whether this constant is the same as another cell. */
  public final boolean isSameConstant(Cell other) {
    if (this instanceof Symbol symbol) {
      return other instanceof Symbol that && same(symbol.name, that.name);
    }
    if (this instanceof Fixnum number) {
      return other instanceof Fixnum that && number.value == that.value;
    }
    return getClass() == other.getClass() && CellOrder.compare(this, other) == 0;
  }

  /** Returns the name of an atom or compound, or else the empty name. */
  public final String name() {
    return this instanceof Compound compound
        ? compound.name
        : this instanceof Symbol symbol ? symbol.name : "";
  }

  /** Returns the arguments themselves, which may be bound variables. */
  public final Cell[] args() {
    return this instanceof Compound compound ? compound.args : NONE;
  }

  /** Returns the number of arguments. */
  public final int arity() {
    return args().length;
  }

  /** Returns the value of the argument at an index, counting from 0. */
  public final Cell arg(int index) {
    return args()[index].deref();
  }

  /** Tells whether this is an atom or compound with a name and arity. */
  public final boolean is(String name, int arity) {
    return this instanceof Compound compound
        ? same(compound.name, name) && compound.args.length == arity && arity > 0
        : arity == 0 && this instanceof Symbol symbol && same(symbol.name, name);
  }

  /** Tells whether this is a cell of a list. */
  public final boolean isCons() {
    return is(Terms.CONS, 2);
  }

  /** Tells whether this is the empty list. */
  public final boolean isNil() {
    return is("[]", 0);
  }

  /** Tells whether this is an atom or a compound. */
  public final boolean isCallable() {
    return this instanceof Compound || this instanceof Symbol;
  }

  /** Tells whether this is an integer of any size. */
  public final boolean isInteger() {
    return this instanceof Fixnum || this instanceof Bignum;
  }

  /** Tells whether this is an integer or a float. */
  public final boolean isNumber() {
    return isInteger() || this instanceof Flonum;
  }

  /** Tells whether this is neither a variable nor a compound. */
  public final boolean isAtomic() {
    return !(this instanceof Ref || this instanceof Compound);
  }

  /** Compares two interned names. */
  @SuppressWarnings("ReferenceEquality")
  public static boolean same(String name, String other) {
    return name == other;
  }
}
