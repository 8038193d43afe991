package kindred.datalog;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import kindred.term.Term;

/**
 * A relation that a theory defines, without recursion, by conjunctions that read the transition.
 */
final class DerivedRelation implements Relation {
  /** A clause, whose first variables are the columns. */
  record Rule(List<Literal> body) {}

  private final String name;
  private final List<Rule> rules;
  private final Set<Input> inputs;
  private final boolean readsStateAlone;
  private final int cacheSlot;
  private final Int2ObjectMap<List<CompiledQuery>> queries = new Int2ObjectOpenHashMap<>();

  /** Takes the place where all the rows of a transition are kept, or {@link TermTable#NONE}. */
  DerivedRelation(String name, List<Rule> rules, Set<Input> inputs, int cacheSlot) {
    this.name = name;
    this.rules = rules;
    this.inputs = inputs;
    this.cacheSlot = cacheSlot;
    readsStateAlone = inputs.equals(Set.of(Input.STATE));
  }

  @Override
  public int[][] rows(Transition transition, int[] pattern) {
    if (cacheSlot == TermTable.NONE) {
      return recall(transition, pattern);
    }
    RowCache cache = readsStateAlone ? transition.before().derived() : transition.derived();
    int[][] rows = cache.get(cacheSlot);
    if (rows == null) {
      rows = derive(transition, CompiledQuery.unbound(pattern.length));
      cache.put(cacheSlot, rows);
    }
    return rows;
  }

  private int[][] recall(Transition transition, int[] pattern) {
    Long2ObjectMap<int[][]> answers = transition.answers();
    if (answers == null) {
      return derive(transition, pattern);
    }
    long call = TermTable.hash(name.hashCode(), pattern, 0);
    int[][] rows = answers.get(call);
    if (rows == null) {
      rows = derive(transition, pattern);
      answers.put(call, rows);
    }
    return rows;
  }

  private int[][] derive(Transition transition, int[] pattern) {
    List<int[]> rows = new ArrayList<>();
    for (CompiledQuery query : queriesFor(pattern)) {
      query.forEach(transition, pattern, values -> rows.add(Arrays.copyOf(values, pattern.length)));
    }
    return rows.toArray(EMPTY);
  }

  private List<CompiledQuery> queriesFor(int[] pattern) {
    int known = 0;
    for (int i = 0; i < pattern.length; i++) {
      known |= pattern[i] == TermTable.NONE ? 0 : 1 << i;
    }
    List<CompiledQuery> found = queries.get(known);
    if (found == null) {
      BitSet given = BitSet.valueOf(new long[] {known});
      found =
          rules.stream()
              .map(rule -> CompiledQuery.inOrder(rule.body(), given, pattern.length))
              .toList();
      queries.put(known, found);
    }
    return found;
  }

  @Override
  public Term goal(List<Term> args) {
    return term(name, args);
  }

  @Override
  public Set<Input> inputs() {
    return inputs;
  }
}
