package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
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
  /** A fact that puts something in a cell. */
  record Thing(int id, Being being, Cell cell) {
    Term entity() {
      return being.name;
    }
  }

  /** A fact that gives a quantity its value. */
  record Level(int id, Term quantity, int value) {}

  /** The facts that pass a test, kept up to date as new facts are met. */
  final class Mask {
    private final Predicate<Term> test;
    private final FactSet members = new FactSet();
    private int tested;

    private Mask(Predicate<Term> test) {
      this.test = test;
    }

    FactSet bits() {
      for (; tested < terms.size(); tested++) {
        members.set(tested, test.test(terms.get(tested)));
      }
      return members;
    }
  }

  /** The facts that give one quantity a value. */
  private record Scale(FactSet facts, Map<Integer, Level> byValue) {}

  private final Survey survey;
  private final List<Term> terms = new ArrayList<>();
  private final Map<Term, Integer> ids = new HashMap<>();
  private final List<@Nullable Thing> things = new ArrayList<>();
  private final List<@Nullable Level> levels = new ArrayList<>();
  private final Map<Term, Being> beings = new HashMap<>();
  private final Map<Cell, List<Thing>> byCell = new HashMap<>();
  private final Map<Term, Scale> scales = new HashMap<>();
  private final String location;
  private final Being avatar;
  private final Mask all;
  private final Mask timeless;
  private final Mask others;
  private final Mask agents;

  Fluents(Survey survey) {
    this.survey = survey;
    location =
        survey.members("spatialLocationPred").stream().map(Term::name).findFirst().orElse("");
    avatar = being(survey.avatar().orElse(Actions.NOBODY));
    all = mask(fact -> true);
    timeless = mask(fact -> !survey.classifies("clockPred", fact));
    others = maskOf(being -> !being.isAvatar);
    agents = maskOf(being -> being.isAgent);
  }

  Situation situation(Collection<Term> facts) {
    FactSet bits = new FactSet();
    facts.stream().sorted().forEach(fact -> bits.set(id(fact), true));
    return new Situation(this, bits);
  }

  Mask mask(Predicate<Term> test) {
    return new Mask(test);
  }

  /** Returns the mask of the positions of whatever passes a test. */
  Mask maskOf(Predicate<Being> test) {
    return mask(fact -> isPosition(fact) && test.test(being(fact.arg(0))));
  }

  int id(Term fact) {
    Integer known = ids.get(fact);
    if (known != null) {
      return known;
    }
    int id = terms.size();
    ids.put(fact, id);
    terms.add(fact);
    things.add(isPosition(fact) ? readThing(id, fact) : null);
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

  /** Returns the value that some facts give a quantity. */
  @Nullable Level level(FactSet facts, Term quantity) {
    int id = facts.nextIn(scale(quantity).facts(), 0);
    return id < 0 ? null : levels.get(id);
  }

  Being being(Term entity) {
    return beings.computeIfAbsent(entity, name -> new Being(name, survey));
  }

  /** Returns the predicate of positions. */
  Term location() {
    return term(location);
  }

  Being avatar() {
    return avatar;
  }

  /** Returns all that has ever been seen or imagined in a cell, the avatar aside. */
  List<Thing> everAt(Cell cell) {
    return byCell.getOrDefault(cell, List.of());
  }

  Mask all() {
    return all;
  }

  Mask timeless() {
    return timeless;
  }

  /** Returns the mask of the positions of everything but the avatar. */
  Mask others() {
    return others;
  }

  Mask agents() {
    return agents;
  }

  /** Returns the fact that puts something in a cell. */
  Thing placed(Being being, Cell cell) {
    Thing known = being.byCell.get(cell);
    return known != null
        ? known
        : new Thing(
            id(term(location, being.name, Int.of(cell.x()), Int.of(cell.y()))), being, cell);
  }

  /** Returns the fact that is like a given level, but with another value. */
  Level changed(Level level, int value) {
    Level known = scale(level.quantity()).byValue().get(value);
    if (known != null) {
      return known;
    }
    Term fact = fact(level.id());
    List<Term> args = new ArrayList<>(fact.args());
    args.set(valueIndex(fact), Int.of(value));
    return new Level(id(term(fact.name(), args)), level.quantity(), value);
  }

  private boolean isPosition(Term fact) {
    return fact.is(location, 3) && Facts.isNumber(fact.arg(1)) && Facts.isNumber(fact.arg(2));
  }

  private Thing readThing(int id, Term fact) {
    Being being = being(fact.arg(0));
    Thing thing = new Thing(id, being, Cell.of(fact.arg(1), fact.arg(2)));
    being.byCell.put(thing.cell(), thing);
    being.places.set(id, true);
    if (!being.isAvatar) {
      byCell.computeIfAbsent(thing.cell(), unused -> new ArrayList<>()).add(thing);
    }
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
    scale(level.quantity()).byValue().put(value, level);
    scale(level.quantity()).facts().set(id, true);
    return level;
  }

  private Scale scale(Term quantity) {
    return scales.computeIfAbsent(quantity, unused -> new Scale(new FactSet(), new HashMap<>()));
  }

  private int valueIndex(Term fact) {
    List<Term> found = survey.values("quantityArgument", term(fact.name()));
    return found.isEmpty() ? -1 : Facts.number(found.get(0)) - 1;
  }
}
