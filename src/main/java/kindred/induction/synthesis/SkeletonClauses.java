package kindred.induction.synthesis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.IndexedRelation;
import kindred.induction.background.IntensionalRelation;
import kindred.induction.background.SymbolTable;
import kindred.induction.coverage.LearnedPredicate;
import kindred.induction.language.BodyLiteral;
import org.jspecify.annotations.Nullable;

/**
 * Lists the skeletons of one predicate's clauses. A skeleton tests nothing: each of its literals
 * calls a learned predicate, or computes a value that such a call or the head's output needs. Every
 * clause is a skeleton with guards added.
 *
 * <p>Skeletons are run on sample inputs, with made-up answers for the learned predicates. One that
 * always fails, computes a value twice, recurses on ever larger terms, or behaves as an earlier one
 * does, is left out.
 */
final class SkeletonClauses {
  private static final int MOST_RECURSIVE_CALLS = 2;
  private static final int INPUTS_OF_A_KIND = 10;

  /** Facts are cheap to look up, and hold of few values. */
  private static final int INPUTS_FOR_FACTS = 60;

  private static final int MOST_ROWS = 400;
  private static final int MOST_ANSWERS = 8;
  private static final int COST_OF_A_STEP = 12;

  /** About how many times as many skeletons one more literal makes. */
  private static final double GROWTH = 8;

  /**
   * The values of the variables for one sample input.
   *
   * @param trace a hash of that input, and of the calls of learned predicates that it has led to
   */
  private record Row(@SuppressWarnings("ArrayRecordComponent") int[] values, long trace) {}

  /**
   * The start of a body.
   *
   * @param unused for each literal whose results nothing needs yet, the variables that it binds
   */
  private record Prefix(
      List<BodyLiteral> body,
      @SuppressWarnings("ArrayRecordComponent") int[] types,
      int bound,
      List<Integer> unused,
      int recursiveCalls,
      List<Row> rows) {}

  private final ClauseSpace space;
  private final Budget budget;
  private final boolean recursive;
  private final int widest;
  private final int[] inputs;
  private final Prefix empty;
  private final List<List<TypedClause>> byLength = new ArrayList<>();
  private final Set<Long> behaviours = new HashSet<>();
  private final Set<Long> visited = new HashSet<>();
  private long lastWork;
  private int longestPrefix;

  /** Prepares to list the recursive skeletons, or the others. The positives give sample inputs. */
  SkeletonClauses(ClauseSpace space, boolean recursive, List<int[]> positives, Budget budget) {
    this.space = space;
    this.recursive = recursive;
    this.budget = budget;
    widest = space.widest();
    boolean computed =
        space.bias.background.stream()
            .anyMatch(usage -> usage.relation instanceof IntensionalRelation);
    int count = computed ? INPUTS_OF_A_KIND : INPUTS_FOR_FACTS;
    inputs = space.head.mode.placesOf(ModeDeclaration.Role.INPUT);
    List<int[]> calls =
        new ArrayList<>(space.head.number == 0 ? ValuePools.spread(positives, count) : List.of());
    calls.addAll(space.bias.pools.calls(space.headTypes, inputs, 2 * count - calls.size()));
    List<Row> rows =
        IntStream.range(0, calls.size())
            .mapToObj(i -> new Row(ValuePools.keep(calls.get(i), inputs), TypedClause.mix(0, i)))
            .toList();
    empty = new Prefix(List.of(), space.headTypes, space.inputs, List.of(), 0, rows);
  }

  /** Lists the skeletons whose bodies have up to a given length. */
  void list(int length) {
    while (byLength.size() <= length) {
      long before = budget.spent();
      List<TypedClause> found = new ArrayList<>();
      extend(empty, byLength.size(), found);
      visited.clear();
      byLength.add(found);
      lastWork = budget.spent() - before;
    }
  }

  /** Returns the skeletons of a length that has been listed. */
  List<TypedClause> of(int length) {
    return byLength.get(length);
  }

  /** Returns the number of skeletons of a length, or a guess if they are not listed yet. */
  double expectedCount(int length) {
    int known = Math.min(length, byLength.size() - 1);
    return known < 0 ? 1 : of(known).size() * Math.pow(GROWTH, length - known);
  }

  /** Guesses the work of listing a length, which is none if that has been done. */
  double expectedWork(int length) {
    return length < byLength.size()
        ? 0
        : (1 + lastWork) * Math.pow(GROWTH, length + 1 - byLength.size());
  }

  /** Tells whether there could be a skeleton longer than some that have been listed. */
  boolean mayExceed(int length) {
    return (space.outputs != 0 || recursive || space.delegates) && length <= longestPrefix + 1;
  }

  private void extend(Prefix prefix, int left, List<TypedClause> found) {
    longestPrefix = Math.max(longestPrefix, prefix.body.size());
    if (left == 0) {
      if (isFinished(prefix.bound, prefix.unused, prefix.recursiveCalls)
          && (prefix.rows.isEmpty() || behaviours.add(behaviour(prefix)))) {
        found.add(TypedClause.of(space, prefix.body, prefix.types));
      }
      return;
    }
    List<ClauseSpace.Step> steps = space.steps(prefix.types, prefix.bound);
    budget.charge(steps.size());
    for (int i = 0; i < steps.size() && !budget.isSpent(); i++) {
      Prefix longer = append(prefix, steps.get(i), left - 1);
      if (longer != null) {
        extend(longer, left - 1, found);
      }
    }
  }

  private boolean isFinished(int bound, List<Integer> unused, int recursiveCalls) {
    return (space.outputs & ~bound) == 0 && unused.isEmpty() && recursive == (recursiveCalls > 0);
  }

  /** Returns a prefix with one more literal, unless no new skeleton can begin so. */
  private @Nullable Prefix append(Prefix prefix, ClauseSpace.Step step, int left) {
    int calls = prefix.recursiveCalls + (step.literal().relation.equals(space.head) ? 1 : 0);
    boolean bindsOutput = (step.binds() & space.outputs) != 0;
    boolean isNeeded = step.isCall() || bindsOutput;
    if (calls > (recursive ? MOST_RECURSIVE_CALLS : 0)
        || (step.binds() == 0 && !step.isCall())
        || (left == 0 && !isNeeded)
        || (!bindsOutput && step.repeats(prefix.body))) {
      return null;
    }
    List<Integer> unused = new ArrayList<>(prefix.unused);
    unused.removeIf(variables -> (variables & step.uses()) != 0);
    if (!isNeeded) {
      unused.add(step.binds());
    }
    int bound = prefix.bound | step.binds();
    if (left == 0 ? !isFinished(bound, unused, calls) : unused.size() > left * widest) {
      return null;
    }
    List<BodyLiteral> body = new ArrayList<>(prefix.body);
    body.add(step.literal());
    budget.charge(COST_OF_A_STEP);
    if (!visited.add(TypedClause.fingerprint(body, space.headTypes.length, step.types().length))) {
      return null;
    }
    if (step.literal().relation.equals(space.head)
        && (repeatsCall(prefix.body, step.literal()) || grows(prefix.rows, step.literal()))) {
      return null;
    }
    List<Row> rows = step.isCall() ? pretend(prefix.rows, step) : join(prefix.rows, step);
    boolean futile =
        rows.isEmpty()
            ? isSureToFail(body)
            : !step.isCall() && duplicates(rows, step, prefix.bound);
    return futile ? null : new Prefix(body, step.types(), bound, unused, calls, rows);
  }

  /** A failure on the samples says little of a lone literal, or after answers that were made up. */
  private static boolean isSureToFail(List<BodyLiteral> body) {
    return body.size() > 1
        && body.stream().noneMatch(literal -> literal.relation instanceof LearnedPredicate);
  }

  /** Tells whether a body already makes a recursive call on the same inputs. */
  private boolean repeatsCall(List<BodyLiteral> body, BodyLiteral call) {
    return body.stream()
        .anyMatch(
            old ->
                old.relation.equals(call.relation)
                    && IntStream.of(inputs).allMatch(place -> old.args[place] == call.args[place]));
  }

  /** Tells whether a recursive call always builds on an input, and shrinks none. */
  private boolean grows(List<Row> rows, BodyLiteral call) {
    SymbolTable symbols = space.bias.language.symbols;
    return !rows.isEmpty()
        && rows.stream()
            .map(Row::values)
            .allMatch(
                values ->
                    IntStream.of(inputs)
                            .anyMatch(
                                place ->
                                    symbols.size(values[call.args[place]])
                                        > symbols.size(values[place]))
                        && IntStream.of(inputs)
                            .allMatch(
                                place ->
                                    symbols.magnitude(values[call.args[place]])
                                        >= symbols.magnitude(values[place])));
  }

  private List<Row> join(List<Row> rows, ClauseSpace.Step step) {
    BodyLiteral literal = step.literal();
    List<Row> joined = new ArrayList<>();
    int[] call = new int[literal.args.length];
    budget.charge(2L * rows.size());
    for (int i = 0; i < rows.size() && joined.size() < MOST_ROWS; i++) {
      int[] values = Guards.widened(rows.get(i).values, step.types().length);
      literal.call(values, call);
      int[][] answers = literal.relation.index(IndexedRelation.boundPlaces(call)).answers(call);
      for (int a = 0; answers != null && a < Math.min(MOST_ANSWERS, answers.length); a++) {
        int[] extended = a == 0 ? values : values.clone();
        literal.unbind(call, extended);
        literal.bind(call, answers[a], extended);
        joined.add(new Row(extended, rows.get(i).trace));
      }
    }
    return joined;
  }

  /** Answers a call of a learned predicate with values that depend on nothing but the call. */
  private List<Row> pretend(List<Row> rows, ClauseSpace.Step step) {
    int[] args = step.literal().args;
    List<Row> answered = new ArrayList<>();
    budget.charge(2L * rows.size());
    for (Row row : rows) {
      int[] values = Guards.widened(row.values, step.types().length);
      long call = ((LearnedPredicate) step.literal().relation).number;
      for (int arg : args) {
        call = TypedClause.mix(call, values[arg]);
      }
      for (int place = 0; place < args.length; place++) {
        if (values[args[place]] == SymbolTable.NONE) {
          List<Integer> pool = space.bias.pools.of(step.types()[args[place]]);
          if (pool.isEmpty()) {
            return List.of();
          }
          values[args[place]] =
              pool.get(Math.floorMod(TypedClause.mix(call, place) >> 32, pool.size()));
        }
      }
      answered.add(new Row(values, row.trace + call));
    }
    return answered;
  }

  /** Tells whether a literal's only new variable has the value of an old one in every row. */
  private boolean duplicates(List<Row> rows, ClauseSpace.Step step, int bound) {
    int fresh = Integer.numberOfTrailingZeros(step.binds());
    if (rows.size() < 3 || step.binds() != 1 << fresh || fresh < space.headTypes.length) {
      return false;
    }
    for (int old = 0; old < fresh; old++) {
      int other = old;
      if ((bound & (1 << old)) != 0
          && step.types()[old] == step.types()[fresh]
          && rows.stream().allMatch(row -> row.values[other] == row.values[fresh])) {
        return true;
      }
    }
    return false;
  }

  /**
   * Hashes the calls and the outputs. The predicates that bind the outputs count too, since one
   * with a cut may accept a value that it would not compute.
   */
  private long behaviour(Prefix skeleton) {
    Set<Long> results = new HashSet<>();
    for (Row row : skeleton.rows) {
      long result = row.trace;
      for (int place = 0; place < space.headTypes.length; place++) {
        result = TypedClause.mix(result, row.values[place]);
      }
      results.add(result);
    }
    long hash = results.stream().mapToLong(Long::longValue).sum();
    int unbound = space.outputs;
    for (BodyLiteral literal : skeleton.body) {
      int variables = TypedClause.variablesOf(literal);
      hash +=
          (variables & unbound) == 0
              ? 0
              : TypedClause.mix(0, System.identityHashCode(literal.relation));
      unbound &= ~variables;
    }
    return hash;
  }
}
