package kindred.induction.effects;

import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Literal;
import kindred.datalog.Program;
import kindred.datalog.Relation;
import kindred.datalog.Transition;

/**
 * The conditions that might be added to a clause: those that hold of a positive tuple, and the
 * negations of those that hold of some negative ones.
 */
final class Refinements {
  private static final double NEGATION_BITS = 0.6;
  private static final double FREE_BITS = 0.4;
  private static final double EQUALITY_BITS = 1.5;
  private static final double MOST_BITS = 14;

  /** A relation with more rows than this is only searched by the value of a variable. */
  private static final int MOST_ROWS = 48;

  /** A static row that is one of more than this with its value must match in other columns too. */
  private static final int FEW_ROWS = 6;

  /**
   * The variables that a condition may use, with their sorts and their values in one transition.
   * Only those from {@code first} on count as joins.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Scope(
      Transition transition, int[] variables, int first, int[] values, LongList sorts) {}

  private final Language language;
  private final Evidence evidence;
  private final Map<List<Object>, Condition> found = new LinkedHashMap<>();
  private int taken;

  Refinements(Language language, Evidence evidence) {
    this.language = language;
    this.evidence = evidence;
  }

  /** Returns the shortest of the conditions that have been found since the last call. */
  List<Condition> take(int most) {
    List<Condition> fresh =
        found.values().stream()
            .skip(taken)
            .sorted(Comparator.comparingDouble(Condition::bits))
            .limit(most)
            .toList();
    taken = found.size();
    return fresh;
  }

  /** Finds what holds of a tuple, and keeps it or its negation. */
  void addFrom(CandidateClause clause, Coverage.Tuple tuple, boolean negated) {
    int[] variables = clause.bound().stream().filter(v -> v != Language.CONCLUSION).toArray();
    Scope scope = new Scope(transitionOf(tuple), variables, 0, tuple.values(), clause.sorts());
    describe(scope, false, condition -> keep(condition, negated));
  }

  /** Finds what holds of the things that a call finds for a tuple, and keeps the pairs of calls. */
  void addAbout(CandidateClause clause, Coverage.Tuple tuple, Condition link, boolean negated) {
    CandidateClause longer = clause.and(link);
    int[] variables =
        IntStream.concat(
                clause.bound().stream().filter(v -> v != Language.CONCLUSION),
                IntStream.range(link.first(), longer.sorts().size()))
            .toArray();
    List<int[]> solutions = new ArrayList<>();
    CompiledQuery.inOrder(link.calls(), clause.bound(), longer.sorts().size())
        .find(
            transitionOf(tuple),
            tuple.values(),
            values -> solutions.add(values.clone()) && solutions.size() == 3);
    for (int[] values : solutions) {
      describe(
          new Scope(transitionOf(tuple), variables, link.first(), values, longer.sorts()),
          true,
          test -> keep(link.and(test), negated));
    }
  }

  private Transition transitionOf(Coverage.Tuple tuple) {
    return evidence.transitions().get(tuple.transition());
  }

  private void keep(Condition condition, boolean negated) {
    found.putIfAbsent(
        List.of(condition.calls(), negated),
        negated
            ? condition.negation(
                isMove(condition.calls().get(0).relation()) ? 3 * NEGATION_BITS : NEGATION_BITS)
            : condition);
  }

  private static boolean isMove(Relation relation) {
    return relation.inputs().size() == 1 && relation.inputs().contains(Relation.Input.MOVE);
  }

  private void describe(Scope scope, boolean mustJoin, Consumer<Condition> sink) {
    for (Mode mode : language.modes()) {
      if (!mode.isTest()) {
        continue;
      }
      if (mode.hasInputs()) {
        mode.rows(
                scope.transition(),
                CompiledQuery.unbound(mode.arity()),
                column -> valuesFor(scope, mode.place(column)))
            .forEach(row -> lift(scope, mode, row, true, true, sink));
      } else {
        describeBy(mode, scope, mustJoin, sink);
      }
    }
    if (!mustJoin) {
      compare(scope, sink);
    }
  }

  private void describeBy(Mode mode, Scope scope, boolean mustJoin, Consumer<Condition> sink) {
    if (!mode.isStatic() && !mustJoin) {
      List<int[]> rows = mode.rows(scope.transition(), CompiledQuery.unbound(mode.arity()));
      if (rows.size() <= MOST_ROWS) {
        rows.forEach(row -> lift(scope, mode, row, false, true, sink));
        return;
      }
    }
    for (int column = 0; column < mode.arity(); column++) {
      for (int value : valuesFor(scope, mode.place(column))) {
        int[] pattern = CompiledQuery.unbound(mode.arity());
        pattern[column] = value;
        List<int[]> rows = mode.rows(scope.transition(), pattern);
        boolean isRare = !mode.isStatic() || rows.size() <= FEW_ROWS;
        rows.stream()
            .limit(mustJoin && !isRare ? 0 : 4 * MOST_ROWS)
            .forEach(row -> lift(scope, mode, row, true, isRare, sink));
      }
    }
  }

  private static int[] valuesFor(Scope scope, Mode.Place place) {
    IntSet values = new IntArraySet();
    for (int variable : scope.variables()) {
      if (variable >= scope.first()
          && place.role() != Mode.Role.CONSTANT
          && (scope.sorts().getLong(variable) & place.sorts()) != 0) {
        values.add(scope.values()[variable]);
      }
    }
    return values.toIntArray();
  }

  /** Finds which variables are equal to each other, and says what each is. */
  private void compare(Scope scope, Consumer<Condition> sink) {
    for (int variable : scope.variables()) {
      int value = scope.values()[variable];
      long sorts = scope.sorts().getLong(variable);
      double constant = constantBits(sorts, value);
      sink.accept(
          single(
              scope,
              Literal.Call.of(Program.EQUALITY, variable, Literal.constant(value)),
              LongList.of(),
              constant));
      for (int other : scope.variables()) {
        if (other < variable
            && scope.values()[other] == value
            && (scope.sorts().getLong(other) & sorts) != 0) {
          sink.accept(
              single(
                  scope,
                  Literal.Call.of(Program.EQUALITY, other, variable),
                  LongList.of(),
                  EQUALITY_BITS));
        }
      }
    }
  }

  private double constantBits(long sorts, int value) {
    return EQUALITY_BITS
        + language.modes().stream()
            .flatMap(mode -> mode.places().stream())
            .filter(place -> place.role() == Mode.Role.OUTPUT && (place.sorts() & sorts) != 0)
            .mapToDouble(place -> place.constantBits().applyAsDouble(value))
            .max()
            .orElse(EQUALITY_BITS);
  }

  private static Condition single(Scope scope, Literal.Call call, LongList ownSorts, double bits) {
    return new Condition(List.of(call), false, scope.sorts().size(), ownSorts, bits);
  }

  private void lift(
      Scope scope,
      Mode mode,
      int[] row,
      boolean mustJoin,
      boolean isRare,
      Consumer<Condition> sink) {
    new Lifting(scope, mode, row, mustJoin ? (isRare ? 1 : 2) : 0, isRare, sink)
        .fill(0, mode.bits(), 0, 0);
  }

  /** The ways to write one row as a call: each column a variable, a constant or left free. */
  private static final class Lifting {
    private final Scope scope;
    private final Mode mode;
    private final int[] row;
    private final int leastJoins;
    private final boolean allowsConstants;
    private final Consumer<Condition> sink;
    private final int[] args;

    Lifting(
        Scope scope,
        Mode mode,
        int[] row,
        int leastJoins,
        boolean allowsConstants,
        Consumer<Condition> sink) {
      this.scope = scope;
      this.mode = mode;
      this.row = row;
      this.leastJoins = leastJoins;
      this.allowsConstants = allowsConstants;
      this.sink = sink;
      args = new int[row.length];
    }

    void fill(int column, double bits, int joins, int free) {
      if (bits > MOST_BITS || joins + row.length - column < leastJoins) {
        return;
      }
      if (column == row.length) {
        sink.accept(
            single(scope, Literal.Call.of(mode.relation(), args.clone()), ownSorts(), bits));
        return;
      }
      Mode.Place place = mode.place(column);
      for (int variable : scope.variables()) {
        if (place.role() != Mode.Role.CONSTANT
            && scope.values()[variable] == row[column]
            && takes(column, variable)) {
          boolean repeats = IntList.of(args).subList(0, column).contains(variable);
          args[column] = variable;
          fill(
              column + 1,
              bits + (repeats ? Pathfinder.REPEAT_BITS : 0),
              joins + (variable < scope.first() ? 0 : 1),
              free);
        }
      }
      if (place.role() == Mode.Role.OUTPUT) {
        args[column] = scope.sorts().size() + free;
        fill(column + 1, bits + (isMove(mode.relation()) ? 0 : FREE_BITS), joins, free + 1);
      }
      if (place.role() == Mode.Role.CONSTANT
          || (place.role() == Mode.Role.OUTPUT && allowsConstants)) {
        args[column] = Literal.constant(row[column]);
        fill(column + 1, bits + place.constantBits().applyAsDouble(row[column]), joins, free);
      }
    }

    private boolean takes(int column, int variable) {
      return (scope.sorts().getLong(variable) & sortsOf(column, column)) != 0;
    }

    /**
     * Returns the sorts of a column, as narrowed by the variables in the columns before another.
     */
    private long sortsOf(int column, int before) {
      long sorts = mode.place(column).sorts();
      for (int other = 0; other < before; other++) {
        if (args[other] >= 0 && args[other] < scope.sorts().size()) {
          sorts &= mode.sorts(column, other, scope.sorts().getLong(args[other]));
        }
      }
      return sorts;
    }

    private LongList ownSorts() {
      LongList sorts = new LongArrayList(0);
      for (int column = 0; column < args.length; column++) {
        if (args[column] >= scope.sorts().size()) {
          sorts.add(sortsOf(column, args.length));
        }
      }
      return sorts;
    }
  }
}
