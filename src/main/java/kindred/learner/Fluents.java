package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import kindred.term.Int;
import kindred.term.Term;
import org.jspecify.annotations.Nullable;

/** Numbers the state facts of one game, and reads each as a position, a quantity or a flag. */
final class Fluents {
  /** A fact that puts an entity in a cell. */
  record Thing(int id, Term entity, Cell cell) {}

  /** A fact that gives a quantity its value. */
  record Level(int id, Term quantity, int value) {}

  /** The facts that pass a test, kept up to date as new facts are met. */
  final class Mask {
    private final Predicate<Term> test;
    private final BitSet members = new BitSet();
    private int tested;

    private Mask(Predicate<Term> test) {
      this.test = test;
    }

    BitSet bits() {
      for (; tested < terms.size(); tested++) {
        members.set(tested, test.test(terms.get(tested)));
      }
      return members;
    }
  }

  private final Survey survey;
  private final List<Term> terms = new ArrayList<>();
  private final Map<Term, Integer> ids = new HashMap<>();
  private final List<@Nullable Thing> things = new ArrayList<>();
  private final List<@Nullable Level> levels = new ArrayList<>();
  private final Map<Term, Map<Cell, Thing>> placements = new HashMap<>();
  private final Map<Term, Map<Integer, Level>> settings = new HashMap<>();
  private final Map<Term, BitSet> levelsOf = new HashMap<>();
  private final BitSet positions = new BitSet();
  private final @Nullable Term layout;
  private final @Nullable Term avatar;
  private final Mask timeless;

  Fluents(Survey survey) {
    this.survey = survey;
    layout = survey.facts("locationArguments").stream().findFirst().orElse(null);
    avatar = survey.avatar().orElse(null);
    timeless = mask(fact -> !survey.classifies("clockPred", fact));
  }

  Situation situation(Collection<Term> facts) {
    BitSet bits = new BitSet();
    facts.stream().sorted().forEach(fact -> bits.set(id(fact)));
    return new Situation(this, bits);
  }

  Mask mask(Predicate<Term> test) {
    return new Mask(test);
  }

  int id(Term fact) {
    Integer known = ids.get(fact);
    if (known != null) {
      return known;
    }
    int id = terms.size();
    ids.put(fact, id);
    terms.add(fact);
    things.add(readThing(id, fact));
    levels.add(readLevel(id, fact));
    return id;
  }

  Term fact(int id) {
    return terms.get(id);
  }

  @Nullable Thing thing(int id) {
    return things.get(id);
  }

  @Nullable Level level(int id) {
    return levels.get(id);
  }

  BitSet positions() {
    return positions;
  }

  BitSet levelsOf(Term quantity) {
    return levelsOf.computeIfAbsent(quantity, unused -> new BitSet());
  }

  Mask timeless() {
    return timeless;
  }

  boolean isAvatar(Term entity) {
    return entity.equals(avatar);
  }

  /** Returns the fact that is like a given position, but in another cell. */
  Thing moved(Thing thing, Cell cell) {
    Thing known = placementsOf(thing.entity()).get(cell);
    if (known != null || layout == null) {
      return known == null ? thing : known;
    }
    Term fact = with(fact(thing.id()), index(layout.arg(2)), cell.x());
    return new Thing(id(with(fact, index(layout.arg(3)), cell.y())), thing.entity(), cell);
  }

  /** Returns the fact that is like a given level, but with another value. */
  Level changed(Level level, int value) {
    Level known = settingsOf(level.quantity()).get(value);
    if (known != null) {
      return known;
    }
    Term fact = fact(level.id());
    return new Level(id(with(fact, valueIndex(fact), value)), level.quantity(), value);
  }

  private @Nullable Thing readThing(int id, Term fact) {
    if (layout == null || !fact.is(layout.arg(0).name(), 3)) {
      return null;
    }
    Term x = fact.arg(index(layout.arg(2)));
    Term y = fact.arg(index(layout.arg(3)));
    if (!Facts.isNumber(x) || !Facts.isNumber(y)) {
      return null;
    }
    Thing thing = new Thing(id, fact.arg(index(layout.arg(1))), Cell.of(x, y));
    placementsOf(thing.entity()).put(thing.cell(), thing);
    positions.set(id);
    return thing;
  }

  private @Nullable Level readLevel(int id, Term fact) {
    int index = valueIndex(fact);
    if (index < 0 || index >= fact.arity() || !Facts.isNumber(fact.arg(index))) {
      return null;
    }
    List<Term> parts = new ArrayList<>(fact.args());
    int value = Facts.number(parts.remove(index));
    parts.add(0, term(fact.name()));
    Level level = new Level(id, term("QuantityFn", parts), value);
    settingsOf(level.quantity()).put(value, level);
    levelsOf(level.quantity()).set(id);
    return level;
  }

  private Map<Cell, Thing> placementsOf(Term entity) {
    return placements.computeIfAbsent(entity, unused -> new HashMap<>());
  }

  private Map<Integer, Level> settingsOf(Term quantity) {
    return settings.computeIfAbsent(quantity, unused -> new HashMap<>());
  }

  private int valueIndex(Term fact) {
    List<Term> found = survey.values("quantityArgument", term(fact.name()));
    return found.isEmpty() ? -1 : index(found.get(0));
  }

  private static int index(Term fromOne) {
    return Facts.number(fromOne) - 1;
  }

  private static Term with(Term fact, int index, int value) {
    List<Term> args = new ArrayList<>(fact.args());
    args.set(index, Int.of(value));
    return term(fact.name(), args);
  }
}
