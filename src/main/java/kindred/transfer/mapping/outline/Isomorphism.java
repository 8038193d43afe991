package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kindred.term.Atom;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * A renaming of symbols, and an order of arguments for each functor, under which one set of ground
 * terms is another. It is found by colour refinement and individualisation (McKay and Piperno
 * 2014).
 */
public final class Isomorphism {
  /** The search gives up after so many refinements. */
  private static final int MOST_REFINEMENTS = 600;

  /** One argument place of a world's own functor. */
  private record Place(String functor, int arity, int index) {}

  /** Terms as a hypergraph. Each edge joins a term, one of its places, and the argument there. */
  private static final class Graph {
    final Map<Object, Integer> numbers = new HashMap<>();
    final List<Object> nodes = new ArrayList<>();
    final LongList colours = new LongArrayList();
    final IntList edges = new IntArrayList();

    /** The symbols and places that are to be paired. */
    final IntList free = new IntArrayList();

    private final Predicate<String> isOwn;

    Graph(Collection<Term> terms, Predicate<String> isOwn) {
      this.isOwn = isOwn;
      terms.forEach(this::add);
    }

    private int add(Term term) {
      Integer known = numbers.get(term);
      if (known != null) {
        return known;
      }
      boolean isFree = term instanceof Atom && isOwn.test(term.name());
      int node =
          node(
              term, term.arity() > 0 || isFree ? term.arity() : term.toString().hashCode(), isFree);
      for (int i = 0; i < term.arity(); i++) {
        link(node, place(new Place(term.name(), term.arity(), i)), add(term.arg(i)));
      }
      return node;
    }

    private int place(Place place) {
      Integer known = numbers.get(place);
      if (known != null) {
        return known;
      }
      boolean isFree = isOwn.test(place.functor());
      int node =
          node(place, isFree ? -1 : 31L * place.functor().hashCode() + place.index(), isFree);
      link(node, node, add(term(place.functor())));
      return node;
    }

    private int node(Object key, long colour, boolean isFree) {
      numbers.put(key, nodes.size());
      free.addAll(isFree ? IntList.of(nodes.size()) : IntList.of());
      nodes.add(key);
      colours.add(HashCommon.murmurHash3(colour + 2));
      return nodes.size() - 1;
    }

    private void link(int first, int second, int third) {
      edges.addAll(IntList.of(first, second, third));
    }

    /** Gives each node a colour that sums up its neighbours', until no class splits. */
    long[] refined(long[] given) {
      long[] now = given;
      for (int before = 0, classes = count(now);
          classes > before;
          before = classes, classes = count(now)) {
        long[] next = now.clone();
        for (int i = 0; i < edges.size(); i += 3) {
          long edge = 0;
          for (int j = 0; j < 3; j++) {
            edge = HashCommon.murmurHash3(edge + now[edges.getInt(i + j)]);
          }
          for (int j = 0; j < 3; j++) {
            next[edges.getInt(i + j)] += HashCommon.murmurHash3(edge + j);
          }
        }
        now = next;
      }
      return now;
    }

    private static int count(long[] colours) {
      return new LongOpenHashSet(colours).size();
    }
  }

  private final Graph base;
  private final Graph target;
  private final Map<Object, Object> partners = new LinkedHashMap<>();
  private final Predicate<Isomorphism> isAcceptable;
  private int refinements;

  private Isomorphism(Graph base, Graph target, Predicate<Isomorphism> isAcceptable) {
    this.isAcceptable = isAcceptable;
    this.base = base;
    this.target = target;
  }

  /**
   * Finds an isomorphism that passes a test. A symbol that is not a world's own pairs only with
   * itself.
   */
  static Optional<Isomorphism> between(
      Set<Term> base,
      Set<Term> target,
      Predicate<String> isOwn,
      Predicate<Isomorphism> isAcceptable) {
    if (base.size() != target.size()) {
      return Optional.empty();
    }
    Isomorphism search =
        new Isomorphism(new Graph(base, isOwn), new Graph(target, isOwn), isAcceptable);
    return Optional.of(search)
        .filter(
            found ->
                found.extend(found.base.colours.toLongArray(), found.target.colours.toLongArray()))
        .filter(found -> base.stream().map(found::rewrite).allMatch(target::contains));
  }

  private boolean extend(long[] ownGiven, long[] theirsGiven) {
    if (++refinements > MOST_REFINEMENTS) {
      return false;
    }
    long[] own = base.refined(ownGiven);
    long[] theirs = target.refined(theirsGiven);
    if (Arrays.stream(own).sum() != Arrays.stream(theirs).sum()) {
      return false;
    }
    Map<Long, List<Integer>> classes =
        target.free.intStream().boxed().collect(Collectors.groupingBy(node -> theirs[node]));
    for (int node : base.free.toIntArray()) {
      List<Integer> alike = classes.getOrDefault(own[node], List.of());
      if (alike.size() != 1) {
        return alike.stream()
            .anyMatch(partner -> extend(singledOut(own, node), singledOut(theirs, partner)));
      }
      partners.put(base.nodes.get(node), target.nodes.get(alike.get(0)));
    }
    return isAcceptable.test(this);
  }

  private static long[] singledOut(long[] colours, int node) {
    long[] changed = colours.clone();
    changed[node] = HashCommon.murmurHash3(changed[node] + 1);
    return changed;
  }

  /** Rewrites a term. A symbol that has no partner stays as it is. */
  public Term rewrite(Term term) {
    if (term.arity() == 0) {
      return (Term) partners.getOrDefault(term, term);
    }
    Term[] args = new Term[term.arity()];
    for (int i = 0; i < args.length; i++) {
      args[placeOf(term.name(), args.length, i).orElse(i)] = rewrite(term.arg(i));
    }
    return term(rewrite(term(term.name())).name(), args);
  }

  /** Returns the place that an argument of a functor goes to, if that is known. */
  Optional<Integer> placeOf(String functor, int arity, int index) {
    return Optional.ofNullable((Place) partners.get(new Place(functor, arity, index)))
        .map(Place::index);
  }

  /** Returns the partner of each symbol. */
  Map<Term, Term> symbols() {
    Map<Term, Term> symbols = new LinkedHashMap<>();
    partners.forEach(
        (own, partner) ->
            symbols.putAll(own instanceof Term atom ? Map.of(atom, (Term) partner) : Map.of()));
    symbols.keySet().removeIf(symbol -> symbol.name().contains(Scenes.INVENTED));
    return symbols;
  }

  /** Returns the partner of each symbol that takes no arguments. */
  Map<Term, Term> constants() {
    Map<Term, Term> constants = symbols();
    partners
        .keySet()
        .forEach(
            own ->
                constants.remove(own instanceof Place place ? term(place.functor()) : Terms.NIL));

    return constants;
  }

  /** Returns the order in which a functor's partner takes its arguments, or none if they agree. */
  List<Integer> orderOf(String functor) {
    List<Integer> order =
        partners.entrySet().stream()
            .filter(pair -> pair.getKey() instanceof Place place && place.functor().equals(functor))
            .sorted(Comparator.comparingInt(pair -> ((Place) pair.getValue()).index()))
            .map(pair -> ((Place) pair.getKey()).index())
            .toList();
    return order.equals(order.stream().sorted().toList()) ? List.of() : order;
  }
}
