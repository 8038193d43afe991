package kindred.learner;

import static kindred.term.Terms.term;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kindred.learner.Fluents.Level;
import kindred.learner.Fluents.Mask;
import kindred.learner.Fluents.Thing;
import kindred.term.Term;
import kindred.term.Terms;

/** Says how alike two things are, so that what is learned of one carries to another. */
final class Kinds {
  /** Names what a move made, in place of the symbol that the game gave it. */
  static final String RESULT = "ResultFn";

  /** Stands for a direction in a move that has been lifted. */
  static final Term DIRECTION = term("SomeDirection");

  private static final Term IT = term("it");
  private static final double OTHER_NUMBER = 0.5;

  private record Statuses(Mask facts, Map<Long, Term> byKey) {}

  private final Survey survey;
  private final Fluents fluents;
  private final Map<Term, Set<Term>> attributes = new HashMap<>();
  private final Map<Term, Term> products = new LinkedHashMap<>();
  private final Map<Being, Statuses> statuses = new HashMap<>();
  private final Mask marks;
  private final Mask equipment;

  Kinds(Survey survey, Fluents fluents) {
    this.survey = survey;
    this.fluents = fluents;
    for (Term fact : survey.facts("entityAttribute")) {
      attributes.computeIfAbsent(fact.arg(0), unused -> new HashSet<>()).add(fact.arg(1));
    }
    marks = fluents.maskOf(being -> !being.isNative);
    equipment = fluents.mask(fact -> survey.says("equipment", fact));
  }

  /** Returns 1 for things or moves of one kind, 0 for unrelated ones, or a share in between. */
  double likeness(Term a, Term b) {
    if (a.equals(b)) {
      return 1;
    }
    if (a.arity() > 0 || b.arity() > 0) {
      return b.is(a.name(), a.arity()) ? likeness(a.args(), b.args()) : 0;
    }
    Set<Term> first = attributes.get(a);
    Set<Term> second = attributes.get(b);
    if (first == null || second == null) {
      return Facts.isNumber(a) && Facts.isNumber(b) ? OTHER_NUMBER : 0;
    }
    double shared = (double) first.stream().filter(second::contains).count();
    return shared / (first.size() + second.size() - shared);
  }

  private double likeness(List<Term> first, List<Term> second) {
    double least = 1;
    for (int i = 0; i < first.size(); i++) {
      least = Math.min(least, likeness(first.get(i), second.get(i)));
    }
    return least;
  }

  boolean same(Term a, Term b) {
    return likeness(a, b) == 1;
  }

  /** Records that a move made a new thing. */
  void name(Term product, Term liftedMove) {
    products.put(product, term(RESULT, liftedMove));
  }

  /** Replaces each thing that was made in play with a description of its making. */
  Term lift(Term term) {
    return products.isEmpty() ? term : Facts.replace(term, products);
  }

  /** Undoes {@link #lift}, where the thing described has been made and so has a name. */
  Term lower(Term term) {
    Map<Term, Term> names = new HashMap<>();
    products.forEach((product, making) -> names.putIfAbsent(making, product));
    return Facts.replace(term, names);
  }

  /**
   * Returns the list of what has happened to a thing, such as being broken, used up or, for a
   * fixture, marked by something put in its cell.
   */
  Term status(Situation situation, Thing thing) {
    Term own = status(situation, thing.being());
    if (thing.being().isAgent || thing.being().isPortable || situation.key(marks) == 0) {
      return own;
    }
    Stream<Term> others =
        situation.at(thing.cell()).stream()
            .filter(other -> !other.being().isNative && !other.equals(thing))
            .map(other -> term("markedBy", other.entity()));
    return Terms.list(Stream.concat(Facts.items(own).stream(), others).toList());
  }

  /** Tells whether a thing has run out of something, as the dead have of health. */
  boolean isSpent(Situation situation, Thing thing) {
    Term status = status(situation, thing.being());
    return !status.equals(Terms.NIL)
        && Facts.items(status).stream().anyMatch(fact -> fact.is("hasNo", 1));
  }

  private Term status(Situation situation, Being being) {
    Statuses known =
        statuses.computeIfAbsent(
            being, b -> new Statuses(fluents.mask(f -> isStatus(f, b.name)), new HashMap<>()));
    long key = situation.key(known.facts());
    return key == 0
        ? Terms.NIL
        : known
            .byKey()
            .computeIfAbsent(key, unused -> describe(situation.facts(known.facts()), being.name));
  }

  private boolean isStatus(Term fact, Term entity) {
    int id = fluents.id(fact);
    Level level = fluents.level(id);
    return fact.args().contains(entity)
        && fluents.thing(id) == null
        && !survey.classifies("attributePred", fact)
        && !survey.isBearing(fact)
        && !(fluents.being(entity).isToken && survey.classifies("possessionPred", fact))
        && (level == null || level.value() <= 0 || !isLifelike(level));
  }

  private boolean isLifelike(Level level) {
    return survey.members("vitalQuantity").stream()
        .anyMatch(vital -> vital.arg(0).equals(level.quantity().arg(0)));
  }

  private Term describe(List<Term> facts, Term entity) {
    return Terms.list(facts.stream().map(f -> describe(f, entity)).distinct().sorted().toList());
  }

  private Term describe(Term fact, Term entity) {
    Level level = fluents.level(fluents.id(fact));
    return level == null
        ? Facts.replace(fact, Map.of(entity, IT))
        : term(level.value() > 0 ? "hasSome" : "hasNo", level.quantity().arg(0));
  }

  /** Returns the facts about what the avatar wears and wields. */
  List<Term> equipment(Situation situation) {
    return situation.facts(equipment);
  }

  /** Returns the number of items by which two sets of equipment differ. */
  int difference(List<Term> first, List<Term> second) {
    if (first.isEmpty() || second.isEmpty()) {
      return first.size() + second.size();
    }
    long shared = first.stream().filter(a -> second.stream().anyMatch(b -> same(a, b))).count();
    return (int) (first.size() + second.size() - 2 * shared);
  }
}
