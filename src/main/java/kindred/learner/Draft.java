package kindred.learner;

import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** A situation under construction. */
final class Draft {
  private final Fluents fluents;
  private final FactSet bits;

  Draft(Fluents fluents, FactSet bits) {
    this.fluents = fluents;
    this.bits = bits;
  }

  Draft set(Term fact, boolean holds) {
    bits.set(fluents.id(fact), holds);
    return this;
  }

  Draft move(Thing thing, Cell cell) {
    if (bits.has(thing.id()) && !cell.equals(thing.cell())) {
      bits.set(thing.id(), false);
      bits.set(fluents.placed(thing.being(), cell).id(), true);
    }
    return this;
  }

  /** Tells whether a thing is still on the board, though it may have moved. */
  boolean keeps(Thing thing) {
    return bits.has(thing.id())
        || ((thing.being().isAgent || !thing.being().isToken)
            && bits.nextIn(thing.being().places, 0) >= 0);
  }

  @Nullable Level level(Term quantity) {
    return fluents.level(bits, quantity);
  }

  boolean has(int id) {
    return bits.has(id);
  }

  /** Makes one of the {@link Changes}, once it has been tied to its place. */
  void apply(Term change) {
    switch (change.name()) {
      case Changes.BECOMES_TRUE -> set(change.arg(0), true);
      case Changes.BECOMES_FALSE -> set(change.arg(0), false);
      case Changes.CHANGES_BY -> add(change.arg(0), Facts.number(change.arg(1)));
      case Changes.LEAVES_BOARD -> remove(fluents.being(change.arg(0)));
      default -> {}
    }
  }

  /** Adds to a quantity, which a fall takes no lower than zero. */
  void add(Term quantity, int amount) {
    Level level = level(quantity);
    if (level != null) {
      int value = Math.max(level.value() + amount, Math.min(level.value(), 0));
      bits.set(level.id(), false);
      bits.set(fluents.changed(level, value).id(), true);
    }
  }

  private void remove(Being being) {
    int id = bits.nextIn(being.places, 0);
    if (id >= 0) {
      bits.set(id, false);
    }
  }

  /** Ends the draft. */
  Situation done() {
    return new Situation(fluents, bits);
  }
}
