package kindred.prolog.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a term that no binding or backtracking changes, and that threads may share. Templates
 * are equal if their terms are variants.
 */
public final class Template {
  private final Cell pattern;
  private final int size;
  private final @Nullable Cell attributes;

  Template(Cell pattern, int size, @Nullable Cell attributes) {
    this.pattern = pattern;
    this.size = size;
    this.attributes = attributes;
  }

  /** Copies a term, with the attributes of its variables. */
  public static Template of(Cell term) {
    return new Copier(new ArrayList<>(0)).copy(term, true);
  }

  /** Copies a term without attributes, and adds its variables to a list in the order of slots. */
  public static Template plain(Cell term, List<Ref> variables) {
    return new Copier(variables).copy(term, false);
  }

  /** Copies a term without attributes. */
  public static Template plain(Cell term) {
    return plain(term, new ArrayList<>(0));
  }

  /** Returns the term, with slots for its variables. */
  public Cell pattern() {
    return pattern;
  }

  /** Returns the number of variables. */
  public int size() {
    return size;
  }

  /** Tells whether some variable has attributes. */
  public boolean hasAttributes() {
    return attributes != null;
  }

  /** Returns an array for the values of the variables. */
  public Cell[] newSlots() {
    return size == 0 ? Cell.NONE : new Cell[size];
  }

  /** Returns the term with new variables. */
  public Cell instantiate(Heap heap) {
    Cell[] slots = newSlots();
    Cell term = heap.build(pattern, slots);
    for (Cell at = attributes; at != null && at.isCons(); at = at.arg(1)) {
      Ref variable = (Ref) heap.build(at.arg(0).arg(0), slots);
      heap.setAttributes(variable, heap.build(at.arg(0).arg(1), slots));
    }
    return term.deref();
  }

  /** Unifies a new instance with a term. */
  public boolean unify(Cell term, Heap heap) {
    return attributes == null
        ? heap.match(pattern, term, newSlots())
        : heap.unify(instantiate(heap), term);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Template that && CellOrder.compare(pattern, that.pattern) == 0;
  }

  @Override
  public int hashCode() {
    return hash(pattern);
  }

  /** Returns a hash of a whole pattern. */
  public static int hash(Cell pattern) {
    if (pattern instanceof Compound frozen && frozen.hash != 0) {
      return frozen.hash;
    }
    int hash = 0;
    Cell at = pattern.deref();
    for (; at instanceof Compound compound && compound.hash == 0; at = at.arg(at.arity() - 1)) {
      hash = Compound.mix(hash, compound.key());
      for (int i = 0; i < compound.args.length - 1; i++) {
        hash = Compound.mix(hash, hash(compound.args[i]));
      }
    }
    int end = at instanceof Compound frozen ? frozen.hash : at.key();
    return hash == 0 ? end : Compound.mix(hash, end);
  }

  /** Makes one template. While it works, each variable is bound to its slot. */
  private static final class Copier {
    private final List<Ref> variables;

    Copier(List<Ref> variables) {
      this.variables = variables;
    }

    Template copy(Cell term, boolean withAttributes) {
      try {
        Cell pattern = pattern(term);
        Cell attributes = withAttributes && !variables.isEmpty() ? attributes() : null;
        return new Template(pattern, variables.size(), attributes);
      } finally {
        for (int i = 0; i < variables.size(); i++) {
          variables.get(i).value = null;
        }
      }
    }

    private @Nullable Cell attributes() {
      List<Cell> pairs = new ArrayList<>(0);
      for (int i = 0; i < variables.size(); i++) {
        if (variables.get(i) instanceof Attributed variable && !variable.attributes().isNil()) {
          pairs.add(new Compound("-", new Slot(i, false), pattern(variable.attributes)));
        }
      }
      return pairs.isEmpty() ? null : Compound.list(pairs);
    }

    private Cell pattern(Cell term) {
      Cell chain = Symbol.NIL;
      Cell seen = Symbol.NIL;
      Cell at = term.deref();
      for (int steps = 1; at instanceof Compound compound && compound.hash == 0; steps++) {
        int last = compound.args.length - 1;
        if (last < 0) {
          return Compound.close(chain, new Compound(compound.name).freeze());
        }
        seen = Walks.checkCycle(at, seen, steps);
        Cell[] args = new Cell[last + 1];
        for (int i = 0; i < last; i++) {
          args[i] = pattern(compound.args[i]);
        }
        args[last] = chain;
        chain = new Compound(compound.name, args);
        at = compound.arg(last);
      }
      if (at instanceof Ref variable) {
        variable.value = new Slot(variables.size(), false);
        at = new Slot(variables.size(), true);
        variables.add(variable);
      }
      return Compound.close(chain, at);
    }
  }
}
