package kindred.learner;

import java.util.ArrayList;
import java.util.Comparator;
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
  private final FactSet bits;
  private final @Nullable Thing avatar;

  Situation(Fluents fluents, FactSet bits) {
    this.fluents = fluents;
    this.bits = bits;
    avatar = find(fluents.avatar());
  }

  List<Term> facts() {
    return facts(fluents.all());
  }

  List<Term> facts(Mask mask) {
    List<Term> facts = new ArrayList<>();
    FactSet wanted = mask.bits();
    for (int id = bits.nextIn(wanted, 0); id >= 0; id = bits.nextIn(wanted, id + 1)) {
      facts.add(fluents.fact(id));
    }
    return facts;
  }

  boolean has(Term fact) {
    return has(fluents.id(fact));
  }

  boolean has(int id) {
    return bits.has(id);
  }

  /** Returns a key that is equal for situations that agree in the facts of a mask. */
  long key(Mask mask) {
    return bits.digest(mask.bits());
  }

  /** Returns a key that is equal for situations that differ only in their clocks. */
  long timeless() {
    return key(fluents.timeless());
  }

  /** Returns the numbers of the facts that hold here and not in another situation. */
  List<Integer> minus(Situation other) {
    return facts().stream().map(fluents::id).filter(id -> !other.has(id)).toList();
  }

  /** Returns everything on the board but the avatar. */
  List<Thing> things() {
    return things(fluents.others());
  }

  List<Thing> things(Mask positions) {
    return things(positions.bits());
  }

  private List<Thing> things(FactSet positions) {
    List<Thing> things = new ArrayList<>();
    for (int id = bits.nextIn(positions, 0); id >= 0; id = bits.nextIn(positions, id + 1)) {
      things.add(Objects.requireNonNull(fluents.thing(id)));
    }
    return things;
  }

  List<Thing> agents() {
    return things(fluents.agents());
  }

  /** Returns what is in a cell, the avatar aside. */
  List<Thing> at(Cell cell) {
    List<Thing> found = List.of();
    for (Thing thing : fluents.everAt(cell)) {
      if (has(thing.id())) {
        found = found.isEmpty() ? new ArrayList<>() : found;
        found.add(thing);
      }
    }
    return found;
  }

  @Nullable Thing avatar() {
    return avatar;
  }

  /** Returns the avatar's cell, or the origin if it has none. */
  Cell here() {
    return avatar == null ? Cell.ZERO : avatar.cell();
  }

  /** Returns a thing of another situation as it is in this one, unless it is gone. */
  @Nullable Thing successorOf(Thing thing) {
    if (has(thing.id())) {
      return thing;
    }
    if (!thing.being().isToken) {
      return find(thing.being());
    }
    return !thing.being().isAgent
        ? null
        : things(thing.being().places).stream()
            .min(Comparator.comparingInt(other -> other.cell().distanceTo(thing.cell())))
            .orElse(null);
  }

  /** Returns where a thing of another situation is in this one or, if it is gone, where it was. */
  Cell whereIs(Thing thing) {
    Thing found = successorOf(thing);
    return found == null ? thing.cell() : found.cell();
  }

  @Nullable Thing find(Being being) {
    int id = bits.nextIn(being.places, 0);
    return id < 0 ? null : fluents.thing(id);
  }

  /** Returns the nearest of the things that a move names, if it is a move that takes them. */
  @Nullable Thing takenBy(Term move) {
    Being being = fluents.being(move.arg(0));
    return being.touchedBy == null || !being.touchedBy.name().equals(move.name())
        ? null
        : things(being.places).stream()
            .min(Comparator.comparingInt(thing -> thing.cell().distanceTo(here())))
            .orElse(null);
  }

  @Nullable Level level(Term quantity) {
    return fluents.level(bits, quantity);
  }

  Draft edit() {
    return new Draft(fluents, bits.copy());
  }
}
