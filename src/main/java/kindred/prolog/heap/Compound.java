package kindred.prolog.heap;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import kindred.term.Terms;

/**
 * A compound term. One that is <em>frozen</em> holds no variable, not even a bound one, and never
 * changes: it is shared rather than copied, and knows its hash.
 */
public final class Compound extends Cell {
  public final String name;
  public final Cell[] args;
  int hash;

  /** Takes a name that is interned, and keeps the array. */
  public Compound(String name, Cell... args) {
    this.name = name;
    this.args = args;
  }

  /** Returns a cell of a list. */
  public static Compound cons(Cell head, Cell tail) {
    return new Compound(Terms.CONS, head, tail);
  }

  /** Returns a compound or, with no arguments, an atom. */
  public static Cell of(String name, Cell[] args) {
    return args.length == 0 ? new Symbol(name) : new Compound(name, args);
  }

  /** Returns the list of some items. */
  public static Cell list(List<? extends Cell> items) {
    return list(items, Symbol.NIL);
  }

  /** Returns the list of some items followed by a tail. */
  public static Cell list(List<? extends Cell> items, Cell tail) {
    Cell list = tail;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = cons(items.get(i), list);
    }
    return list;
  }

  /** Tells whether this compound is frozen. */
  public boolean isFrozen() {
    return hash != 0;
  }

  /** Tells whether another compound has this one's name and arity. */
  public boolean hasFunctorOf(Compound other) {
    return same(name, other.name) && args.length == other.args.length;
  }

  /** Freezes this new compound, if all its arguments are constants or frozen. */
  public Compound freeze() {
    int mixed = key();
    for (Cell arg : args) {
      int part = arg instanceof Compound inner ? inner.hash : arg.key();
      if (part == 0) {
        return this;
      }
      mixed = mix(mixed, part);
    }
    hash = mixed;
    return this;
  }

  static int mix(int hash, int part) {
    int mixed = HashCommon.mix(hash + part);
    return mixed == 0 ? 1 : mixed;
  }

  /**
   * Ends a chain of new compounds, such as a list, that was built from the top down with each last
   * argument pointing back up. Turns the pointers round, freezing what it can, and returns the top.
   */
  public static Cell close(Cell chain, Cell end) {
    Cell below = end;
    for (Cell at = chain; at instanceof Compound compound; ) {
      int last = compound.args.length - 1;
      at = compound.args[last];
      compound.args[last] = below;
      below = compound.freeze();
    }
    return below;
  }
}
