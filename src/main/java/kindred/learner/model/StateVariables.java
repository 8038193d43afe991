package kindred.learner.model;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Definitions;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.TermTable;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Which facts exclude each other. A predicate may have a key: arguments that determine the rest.
 * Its facts that agree on the key are then the values of one variable, and adding one removes
 * another. A key is believed once a move has replaced a value, or if the theories presume it, and
 * only for as long as no state has two values.
 */
public final class StateVariables {
  /** The variable of a fact that excludes no other. */
  public static final int NONE = -1;

  private static final int UNKNOWN = -2;
  private static final int MOST_ARGUMENTS = 6;
  private static final int MOST_EXEMPT = 3;

  /** A set of a predicate's arguments, and the evidence that it is a key. */
  private static final class Key {
    final int columns;
    final boolean presumed;

    /** The values of the key that have had several facts at once, such as that of a blank cell. */
    final Map<Long, Integer> exempt = new LinkedHashMap<>();

    int replacements;

    /** Whether it came with the clauses of another world. */
    boolean isCarried;

    Key(int columns, boolean presumed) {
      this.columns = columns;
      this.presumed = presumed;
    }

    /**
     * A presumed key comes before a learned one, and before a carried one unless it has had to
     * exempt some value.
     */
    int standing() {
      return presumed ? (exempt.isEmpty() ? 3 : 1) : isCarried ? 2 : 0;
    }

    boolean isBelieved() {
      return presumed ? exempt.size() <= MOST_EXEMPT : exempt.isEmpty() && replacements > 0;
    }
  }

  private static final Comparator<Key> PREFERENCE =
      Comparator.comparingInt(Key::standing)
          .thenComparingInt(key -> key.replacements)
          .thenComparingInt(key -> Integer.bitCount(key.columns));

  private final TermTable table;
  private final Prolog prolog;
  private final Map<Integer, List<Key>> candidates = new LinkedHashMap<>();
  private final Map<Integer, Key> chosen = new LinkedHashMap<>();
  private final Long2IntMap numbers = new Long2IntOpenHashMap();
  private final IntArrayList variables = new IntArrayList();

  StateVariables(Program program) {
    table = program.table();
    prolog = program.prolog();
  }

  /** Returns the number of the variable that a fact is a value of, or {@link #NONE}. */
  public int of(int fact) {
    while (fact >= variables.size()) {
      variables.add(UNKNOWN);
    }
    if (variables.getInt(fact) == UNKNOWN) {
      keysOf(table.functorOf(fact));
      Key key = chosen.get(table.functorOf(fact));
      boolean isValue = key != null && !key.exempt.containsKey(value(key, fact));
      variables.set(
          fact,
          key != null && isValue
              ? numbers.computeIfAbsent(value(key, fact), unused -> numbers.size())
              : NONE);
    }
    return variables.getInt(fact);
  }

  /** Tells whether a predicate is believed to have a key. */
  boolean hasKey(Indicator predicate) {
    return chosen.containsKey(table.functor(predicate));
  }

  /** Returns the fact that is a variable's value in a state, or {@link TermTable#NONE}. */
  public int valueIn(State state, int variable) {
    for (int fact : state.facts()) {
      if (of(fact) == variable) {
        return fact;
      }
    }
    return TermTable.NONE;
  }

  /** Returns a state in which a fact holds, in place of any that it excludes. */
  public State with(State state, int fact) {
    return state.replacing(other -> of(fact) != NONE && of(other) == of(fact), fact);
  }

  private long value(Key key, int fact) {
    int[] args = table.argumentsOf(fact).clone();
    for (int i = 0; i < args.length; i++) {
      args[i] = (key.columns >> i & 1) == 1 ? args[i] : NONE;
    }
    return TermTable.hash(table.functorOf(fact), args, 0);
  }

  private List<Key> keysOf(int functor) {
    List<Key> keys = candidates.get(functor);
    if (keys == null) {
      Indicator predicate = table.indicator(functor);
      Set<Integer> presumed = columnSets("presumedKey", predicate);
      Set<Integer> inseparable = columnSets("inseparable", predicate);
      int subsets = predicate.arity() > MOST_ARGUMENTS ? 0 : (1 << predicate.arity()) - 1;
      keys =
          IntStream.range(0, subsets)
              .filter(
                  columns ->
                      inseparable.stream()
                          .allMatch(all -> (columns & all) == 0 || (columns & all) == all))
              .mapToObj(columns -> new Key(columns, presumed.contains(columns)))
              .toList();
      candidates.put(functor, keys);
      choose(functor, keys);
    }
    return keys;
  }

  /** Presumes the key of {@code replaces(New, Old)}: the arguments that the two facts share. */
  void presume(Term replaces) {
    int functor = table.functor(Indicator.of(replaces.arg(0)));
    int columns =
        IntStream.range(0, replaces.arg(0).arity())
            .filter(i -> replaces.arg(0).arg(i).equals(replaces.arg(1).arg(i)))
            .map(i -> 1 << i)
            .sum();
    keysOf(functor).stream()
        .filter(key -> key.columns == columns)
        .forEach(
            key -> {
              key.replacements++;
              key.isCarried = true;
            });
    settle(false);
  }

  /**
   * Returns the lists of places that a relation of the theories gives a predicate, each as bits.
   */
  private Set<Integer> columnSets(String relation, Indicator predicate) {
    return prolog
        .answers(term(relation, Definitions.indicator(predicate), new Var("Places")))
        .stream()
        .map(
            answer ->
                Terms.items(answer.arg(1)).orElse(List.of()).stream()
                    .mapToInt(place -> place instanceof Int n ? 1 << (n.intValue() - 1) : 0)
                    .sum())
        .collect(Collectors.toSet());
  }

  private boolean choose(int functor, List<Key> keys) {
    Key best = keys.stream().filter(Key::isBelieved).max(PREFERENCE).orElse(null);
    return !Objects.equals(best, best == null ? chosen.remove(functor) : chosen.put(functor, best));
  }

  /** Learns from a state that has been met, and tells whether any belief changed. */
  boolean observe(State state) {
    boolean changed = false;
    LongSet met = new LongOpenHashSet();
    for (int fact : state.facts()) {
      for (Key key : keysOf(table.functorOf(fact))) {
        if (key.exempt.size() <= (key.presumed ? MOST_EXEMPT : 0)
            && !met.add(value(key, fact))
            && key.exempt.putIfAbsent(value(key, fact), fact) == null) {
          changed |= key.equals(chosen.get(table.functorOf(fact)));
        }
      }
    }
    return settle(changed);
  }

  /** Does the same for a move. A value that the move itself names needs no key to be removed. */
  boolean observe(Observation seen) {
    IntSet named = new IntOpenHashSet(table.argumentsOf(seen.move()));
    int[] added = seen.added();
    for (int old : seen.removed()) {
      if (!Arrays.stream(table.argumentsOf(old)).allMatch(named::contains)) {
        for (Key key : keysOf(table.functorOf(old))) {
          key.replacements +=
              Arrays.stream(added).anyMatch(fact -> value(key, fact) == value(key, old)) ? 1 : 0;
        }
      }
    }
    return observe(seen.after());
  }

  private boolean settle(boolean exempted) {
    boolean changed = exempted;
    for (Map.Entry<Integer, List<Key>> each : candidates.entrySet()) {
      changed |= choose(each.getKey(), each.getValue());
    }
    if (changed) {
      variables.clear();
    }
    return changed;
  }

  /** Returns the clauses of {@code replaces(New, Old)}: adding the one fact removes the other. */
  List<Term> clauses() {
    List<Term> clauses = new ArrayList<>();
    chosen.forEach(
        (functor, key) -> {
          Term added = pattern(functor, key, i -> new Var("New" + i), i -> new Var("Key" + i));
          Term old = pattern(functor, key, i -> new Var("Old" + i), i -> new Var("Key" + i));
          List<Term> body =
              key.exempt.values().stream()
                  .map(
                      fact ->
                          term(
                              "\\=",
                              old,
                              pattern(
                                  functor, key, i -> new Var("Any" + i), table.term(fact)::arg)))
                  .toList();
          clauses.add(term(":-", term("replaces", added, old), Conjunctions.of(body)));
        });
    return clauses;
  }

  private Term pattern(int functor, Key key, IntFunction<Term> value, IntFunction<Term> keyPart) {
    return table.apply(
        functor,
        IntStream.range(0, table.indicator(functor).arity())
            .mapToObj(i -> ((key.columns >> i & 1) == 1 ? keyPart : value).apply(i))
            .toList());
  }
}
