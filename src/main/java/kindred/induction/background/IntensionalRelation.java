package kindred.induction.background;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import kindred.induction.ModeDeclaration;
import kindred.term.Term;
import kindred.term.Var;
import org.jspecify.annotations.Nullable;

/** A relation that is computed, as by rules. The answers to recent calls are remembered. */
public final class IntensionalRelation implements IndexedRelation {
  /** A way of calling that has raised so many errors, and has done nothing else, is given up. */
  private static final int MOST_ERRORS = 1000;

  /** When so many calls and answers are remembered, they are all forgotten. */
  private static final int MOST_REMEMBERED = 500_000;

  /** What a call costs in look-ups of a fact, besides what the size of its arguments does. */
  private static final int COST_OF_A_CALL = 60;

  private final ModeDeclaration shape;
  private final SymbolTable symbols;
  private final Resources resources;
  private final BackgroundSolver solver;
  private final Map<Tuple, Optional<int[][]>> memo = new ConcurrentHashMap<>();
  private final AtomicLong remembered = new AtomicLong();
  private final Map<Long, Integer> errors = new ConcurrentHashMap<>();
  private final Set<Long> working = ConcurrentHashMap.newKeySet();
  private final Index index = this::answers;

  IntensionalRelation(
      ModeDeclaration shape, SymbolTable symbols, Resources resources, BackgroundSolver solver) {
    this.shape = shape;
    this.symbols = symbols;
    this.resources = resources;
    this.solver = solver;
  }

  @Override
  public Term goal(List<Term> values) {
    return shape.fill(values);
  }

  @Override
  public Index index(long bound) {
    return index;
  }

  @Override
  public int @Nullable [][] probe(int[] call) {
    return resources.isOverdue()
        ? null
        : solver
            .probe(charged(call), IndexedRelation.boundPlaces(call))
            .map(this::tuples)
            .orElse(null);
  }

  private int @Nullable [][] answers(int[] call) {
    Optional<int[][]> known = memo.get(new Tuple(call));
    return (known != null ? known : ask(call.clone())).orElse(null);
  }

  private Optional<int[][]> ask(int[] call) {
    long bound = IndexedRelation.boundPlaces(call);
    boolean hopeless = !working.contains(bound) && errors.getOrDefault(bound, 0) >= MOST_ERRORS;
    if (hopeless || resources.isOverdue()) {
      return Optional.empty();
    }
    Optional<int[][]> answers = solver.answers(charged(call), bound).map(this::tuples);
    if (answers.isPresent()) {
      working.add(bound);
    } else if (resources.isOverdue()) {
      return answers;
    } else {
      errors.merge(bound, 1, Integer::sum);
    }
    if (remembered.addAndGet(1 + answers.map(all -> all.length / 4).orElse(0)) > MOST_REMEMBERED) {
      remembered.set(0);
      memo.clear();
    }
    memo.put(new Tuple(call), answers);
    return answers;
  }

  /** Returns the goal of a call, and counts its cost. */
  private Term charged(int[] call) {
    List<Term> values = new ArrayList<>();
    long cost = COST_OF_A_CALL;
    for (int value : call) {
      values.add(value == SymbolTable.NONE ? new Var("_#V" + values.size()) : symbols.term(value));
      cost += value == SymbolTable.NONE ? 0 : 3L * symbols.size(value);
    }
    resources.charge(cost);
    return goal(values);
  }

  private int[][] tuples(List<Term> answers) {
    resources.charge(10L * answers.size());
    return (answers.size() > 1 ? answers.stream().distinct() : answers.stream())
        .map(answer -> symbols.computed(shape.match(answer).orElseThrow()))
        .toArray(int[][]::new);
  }
}
