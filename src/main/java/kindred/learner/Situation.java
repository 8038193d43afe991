package kindred.learner;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** An immutable state of a game, real or imagined. */
final class Situation {
  private final Fluents fluents;
  private final BitSet bits;
  private @Nullable List<Thing> things;
  private @Nullable Thing avatar;

  Situation(Fluents fluents, BitSet bits) {
    this.fluents = fluents;
    this.bits = bits;
  }

  List<Term> facts() {
    return factsOf(bits);
  }

  List<Term> facts(Mask mask) {
    return factsOf(only(mask));
  }

  private List<Term> factsOf(BitSet some) {
    List<Term> facts = new ArrayList<>(some.cardinality());
    for (int id = some.nextSetBit(0); id >= 0; id = some.nextSetBit(id + 1)) {
      facts.add(fluents.fact(id));
    }
    return facts;
  }

  boolean has(Term fact) {
    return has(fluents.id(fact));
  }

  boolean has(int id) {
    return bits.get(id);
  }

  /** Returns the numbers of the facts that a mask lets through, as a key. */
  BitSet only(Mask mask) {
    BitSet some = (BitSet) bits.clone();
    some.and(mask.bits());
    return some;
  }

  /** Returns a key that is equal for situations that differ only in their clocks. */
  BitSet timeless() {
    return only(fluents.timeless());
  }

  /** Returns the numbers of the facts that hold here and not in another situation. */
  BitSet minus(Situation other) {
    BitSet some = (BitSet) bits.clone();
    some.andNot(other.bits);
    return some;
  }

  /** Returns everything on the board but the avatar. */
  List<Thing> things() {
    if (things == null) {
      things = new ArrayList<>();
      BitSet placed = (BitSet) bits.clone();
      placed.and(fluents.positions());
      for (int id = placed.nextSetBit(0); id >= 0; id = placed.nextSetBit(id + 1)) {
        Thing thing = Objects.requireNonNull(fluents.thing(id));
        if (avatar == null && fluents.isAvatar(thing.entity())) {
          avatar = thing;
        } else {
          things.add(thing);
        }
      }
    }
    return things;
  }

  @Nullable Thing avatar() {
    things();
    return avatar;
  }

  /** Returns the avatar's cell, or the origin if it has none. */
  Cell here() {
    Thing placed = avatar();
    return placed == null ? Cell.ZERO : placed.cell();
  }

  /** Returns where a thing of another situation is in this one or, if it is gone, where it was. */
  Cell whereIs(Thing thing) {
    Thing found = has(thing.id()) ? thing : find(thing.entity());
    return found == null ? thing.cell() : found.cell();
  }

  @Nullable Thing find(Term entity) {
    for (Thing thing : things()) {
      if (thing.entity().equals(entity)) {
        return thing;
      }
    }
    return null;
  }

  @Nullable Level level(Term quantity) {
    return Draft.level(fluents, bits, quantity);
  }

  Draft edit() {
    return new Draft(fluents, (BitSet) bits.clone());
  }
}
