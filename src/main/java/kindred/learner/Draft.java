package kindred.learner;

import java.util.BitSet;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** A situation under construction. */
final class Draft {
  private final Fluents fluents;
  private final BitSet bits;

  Draft(Fluents fluents, BitSet bits) {
    this.fluents = fluents;
    this.bits = bits;
  }

  static @Nullable Level level(Fluents fluents, BitSet bits, Term quantity) {
    BitSet levels = fluents.levelsOf(quantity);
    for (int id = levels.nextSetBit(0); id >= 0; id = levels.nextSetBit(id + 1)) {
      if (bits.get(id)) {
        return fluents.level(id);
      }
    }
    return null;
  }

  Draft set(Term fact, boolean holds) {
    bits.set(fluents.id(fact), holds);
    return this;
  }

  Draft move(Thing thing, Cell cell) {
    if (bits.get(thing.id()) && !cell.equals(thing.cell())) {
      bits.clear(thing.id());
      bits.set(fluents.moved(thing, cell).id());
    }
    return this;
  }

  /** Adds to a quantity, which a fall takes no lower than zero. */
  void add(Term quantity, int amount) {
    Level level = level(fluents, bits, quantity);
    if (level != null) {
      int value = Math.max(level.value() + amount, Math.min(level.value(), 0));
      bits.clear(level.id());
      bits.set(fluents.changed(level, value).id());
    }
  }

  /** Makes one of the {@link Changes}. */
  void apply(Term change) {
    switch (change.name()) {
      case Changes.BECOMES_TRUE -> set(change.arg(0), true);
      case Changes.BECOMES_FALSE -> set(change.arg(0), false);
      case Changes.CHANGES_BY -> add(change.arg(0), Facts.number(change.arg(1)));
      case Changes.LEAVES_BOARD -> remove(change.arg(0));
      default -> {}
    }
  }

  private void remove(Term entity) {
    Thing thing = new Situation(fluents, bits).find(entity);
    if (thing != null) {
      bits.clear(thing.id());
    }
  }

  /** Ends the draft. */
  Situation done() {
    return new Situation(fluents, bits);
  }
}
