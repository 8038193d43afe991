package kindred.datalog;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import kindred.term.Term;

/** A relation that is the same in every state. Each pattern is answered once, and remembered. */
final class StaticRelation implements Relation {
  private final Function<List<Term>, Term> goal;
  private final Function<int[], int[][]> answer;
  private final Long2ObjectMap<int[][]> answers = new Long2ObjectOpenHashMap<>();
  private final List<RowCache> columns = new ArrayList<>();

  private final boolean isStored;

  StaticRelation(
      Function<List<Term>, Term> goal, Function<int[], int[][]> answer, boolean isStored) {
    this.isStored = isStored;
    this.goal = goal;
    this.answer = answer;
  }

  /** Returns the relation {@code fact(name(...))} with some rows. */
  static StaticRelation ofFacts(String name, List<int[]> rows) {
    Int2ObjectMap<Map<Integer, List<int[]>>> indexes = new Int2ObjectOpenHashMap<>();
    return new StaticRelation(
        args -> term(Program.FACT, term(name, args)),
        pattern ->
            candidates(rows, indexes, pattern).stream()
                .filter(row -> CompiledQuery.fits(row, pattern))
                .toArray(int[][]::new),
        true);
  }

  private static List<int[]> candidates(
      List<int[]> rows, Int2ObjectMap<Map<Integer, List<int[]>>> indexes, int[] pattern) {
    for (int i = 0; i < pattern.length; i++) {
      int column = i;
      if (pattern[column] != TermTable.NONE) {
        return indexes
            .computeIfAbsent(
                column, unused -> rows.stream().collect(Collectors.groupingBy(row -> row[column])))
            .getOrDefault(pattern[column], List.of());
      }
    }
    return rows;
  }

  /** Tells whether it is a table of facts, which can be asked with any columns open. */
  boolean isStored() {
    return isStored;
  }

  /** Forgets the answers, after a change in what they rest on. */
  void forget() {
    answers.clear();
    columns.clear();
  }

  @Override
  public int[][] rows(Transition transition, int[] pattern) {
    int last = -1;
    int known = 0;
    for (int column = 0; column < pattern.length; column++) {
      last = pattern[column] == TermTable.NONE ? last : column;
      known += pattern[column] == TermTable.NONE ? 0 : 1;
    }
    return known == 1 ? byValue(pattern, last) : byPattern(pattern);
  }

  /** The commonest look-up needs no hashing. */
  private int[][] byValue(int[] pattern, int column) {
    while (column >= columns.size()) {
      columns.add(new RowCache());
    }
    int[][] rows = columns.get(column).get(pattern[column]);
    if (rows == null) {
      rows = answer.apply(pattern);
      columns.get(column).put(pattern[column], rows);
    }
    return rows;
  }

  private int[][] byPattern(int[] pattern) {
    long key = TermTable.hash(0, pattern, 0);
    int[][] rows = answers.get(key);
    if (rows == null) {
      rows = answer.apply(pattern);
      answers.put(key, rows);
    }
    return rows;
  }

  @Override
  public Term goal(List<Term> args) {
    return goal.apply(args);
  }

  @Override
  public Set<Input> inputs() {
    return Set.of();
  }
}
