package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.datalog.TermTable;
import kindred.induction.effects.Mode;
import kindred.term.Atom;
import kindred.term.Indicator;
import kindred.term.Struct;
import kindred.term.Term;
import kindred.world.Description;

/** The predicates and moves of a world, with the sorts of their arguments as sets of bits. */
public final class Sorts {
  /** The static relation between an object and each of its types. */
  public static final String TYPE_OF = "isOfType";

  private final TermTable table;
  private final Map<Term, Long> types = new HashMap<>();
  private final Map<Indicator, Term> signatures = new HashMap<>();
  private final Map<Indicator, Term> moveSignatures = new HashMap<>();
  private final Set<Term> objectTypes = new HashSet<>();
  private final Set<Indicator> declared = new LinkedHashSet<>();
  private final Set<Indicator> fluents = new LinkedHashSet<>();
  private final Set<Indicator> moves = new LinkedHashSet<>();
  private final Set<Indicator> nested = new LinkedHashSet<>();
  private final Int2LongMap values = new Int2LongOpenHashMap();
  private final BitSet factsMet = new BitSet();
  private final BitSet movesMet = new BitSet();

  Sorts(Description world, TermTable table) {
    this.table = table;
    world.objects().values().stream()
        .filter(own -> !own.isEmpty())
        .forEach(
            own -> {
              long bit = of(term("own", own.get(0)));
              own.forEach(type -> types.merge(type, bit, (a, b) -> a | b));
            });
    world.predicates().forEach(signature -> signatures.put(Indicator.of(signature), signature));
    world.predicates().stream()
        .filter(signature -> signature instanceof Atom || signature instanceof Struct)
        .forEach(signature -> declared.add(Indicator.of(signature)));
    world.facts().forEach(fact -> declared.remove(Indicator.of(fact)));
    world.objects().values().forEach(objectTypes::addAll);
    world.moves().forEach(signature -> moveSignatures.put(Indicator.of(signature), signature));
    world
        .objects()
        .forEach(
            (object, own) ->
                own.stream()
                    .limit(1)
                    .forEach(type -> values.put(table.id(object), of(term("own", type)))));
    Stream.concat(world.predicates().stream(), world.moves().stream())
        .flatMap(signature -> signature.args().stream())
        .filter(type -> !objectTypes.isEmpty() && type.arity() == 0)
        .forEach(type -> types.putIfAbsent(type, Mode.ANY_SORT));
    world.facts().forEach(fact -> noteValues(table.id(fact), false));
  }

  /** Returns the sorts of a type. */
  long of(Term type) {
    if (type.name().equals("either") && type.arity() > 0) {
      return type.args().stream().mapToLong(this::of).reduce(0, (a, b) -> a | b);
    }
    return types.computeIfAbsent(type, unused -> 1L << (types.size() % Long.SIZE));
  }

  /** Returns the sorts of an argument of a predicate, or of a move. */
  long of(Indicator functor, int column, boolean isMove) {
    Term signature = (isMove ? moveSignatures : signatures).get(functor);
    return signature == null ? Mode.ANY_SORT : of(signature.arg(column));
  }

  /** Takes note of a fact, or of a move. */
  void meet(int form, boolean isMove) {
    BitSet met = isMove ? movesMet : factsMet;
    if (met.get(form)) {
      return;
    }
    met.set(form);
    Indicator functor = table.indicator(table.functorOf(form));
    (isMove ? moves : fluents).add(functor);
    noteValues(form, isMove);
  }

  private void noteValues(int form, boolean isMove) {
    Indicator functor = table.indicator(table.functorOf(form));
    int[] args = table.argumentsOf(form);
    for (int i = 0; i < args.length; i++) {
      values.put(args[i], values.get(args[i]) | of(functor, i, isMove));
      if (table.argumentsOf(args[i]).length > 0) {
        nested.add(table.indicator(table.functorOf(args[i])));
      }
    }
  }

  /** Returns the static facts of a world, with those that give its objects their types. */
  public static List<Term> staticFacts(Description world) {
    Stream<Term> typings =
        world.objects().entrySet().stream()
            .flatMap(
                object ->
                    object.getValue().stream().map(type -> term(TYPE_OF, object.getKey(), type)));
    return Stream.concat(world.facts().stream(), typings).toList();
  }

  /** Returns the declared type of a predicate's argument. */
  public Optional<Term> typeInFact(Indicator predicate, int column) {
    return Optional.ofNullable(signatures.get(predicate)).map(signature -> signature.arg(column));
  }

  /** Returns the type of a move's argument, if it is one that objects have. */
  public Optional<Term> typeOf(Indicator move, int column) {
    return Optional.ofNullable(moveSignatures.get(move))
        .map(signature -> signature.arg(column))
        .filter(objectTypes::contains);
  }

  /** Returns the predicates that may change: those that are declared, or have been met. */
  Set<Indicator> declaredFluents() {
    Set<Indicator> all = new LinkedHashSet<>(declared);
    all.addAll(fluents);
    return all;
  }

  /** Returns the predicates of the facts that have been met. */
  Set<Indicator> fluents() {
    return fluents;
  }

  /** Returns the functors of the moves that have been met. */
  Set<Indicator> moves() {
    return moves;
  }

  /** Returns the functors that have been met inside facts and moves. */
  Set<Indicator> nested() {
    return nested;
  }

  /** Returns how many values of some sorts have been met. */
  long count(long sorts) {
    return values.values().longStream().filter(own -> (own & sorts) != 0).count();
  }

  /** Returns how many moves have been met. */
  int moveCount() {
    return movesMet.cardinality();
  }
}
