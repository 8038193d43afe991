package kindred.learner.explore;

import static kindred.term.Terms.term;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.CompiledQuery;
import kindred.datalog.Conjunctions;
import kindred.datalog.FactIndex;
import kindred.datalog.Program;
import kindred.datalog.State;
import kindred.datalog.Transition;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.TransitionModel;
import kindred.planning.search.Estimator;
import kindred.planning.search.RelaxedPlanHeuristic;
import kindred.term.Indicator;
import kindred.term.Term;

/**
 * The model of a black box, grounded with its deletions and negative conditions left out, as an
 * estimate of the way to the goal. It exists where the clauses read nothing but facts.
 */
final class Relaxation implements Estimator<State> {
  private static final int MOST_OPERATORS = 150_000;
  private static final int MOST_LAYERS = 150;

  /** So many operators take about as long to look at as one move does to imagine. */
  private static final int OPERATORS_A_MOVE = 200;

  /** A clause as the query for its conclusion, and then for each fact that it needs. */
  private record Relaxed(CompiledQuery query, int needs) {}

  private final Imagination imagination;
  private final Int2IntMap atoms = new Int2IntOpenHashMap();
  private final State reached;
  private final RelaxedPlanHeuristic heuristic;

  private Relaxation(
      Imagination imagination, Map<IntList, IntSet> effects, State reached, int[] goal) {
    this.imagination = imagination;
    this.reached = reached;
    atoms.defaultReturnValue(-1);
    IntStream.concat(Arrays.stream(reached.facts()), Arrays.stream(goal))
        .forEach(fact -> atoms.putIfAbsent(fact, atoms.size()));
    List<RelaxedPlanHeuristic.Operator> operators = new ArrayList<>();
    effects.forEach(
        (cause, added) ->
            operators.add(
                new RelaxedPlanHeuristic.Operator(
                    cause.getInt(0),
                    atomsOf(cause.intStream().skip(1).distinct().toArray()),
                    atomsOf(added.toIntArray()))));
    heuristic = new RelaxedPlanHeuristic(operators, atomsOf(goal), atoms.size());
  }

  /**
   * Grounds what can be reached from a state, unless the model does not allow it, or is too large.
   */
  static Optional<Relaxation> of(Imagination imagination, State start) {
    TransitionModel model = imagination.model();
    List<Term> goal = imagination.referee().goal();
    List<Term> legal =
        imagination.referee().clauses().stream()
            .filter(clause -> clause.arg(0).is("legal", 1))
            .toList();
    List<Term> adding =
        model.clauses().stream()
            .map(LearnedClause::clause)
            .filter(clause -> clause.arg(0).is(LearnedClause.ADDS, 2))
            .toList();
    if (goal.isEmpty()
        || legal.isEmpty()
        || Arrays.stream(start.facts()).anyMatch(model::isClock)
        || !Stream.concat(legal.stream(), adding.stream())
            .allMatch(clause -> isPlain(clause, model.program()))) {
      return Optional.empty();
    }
    int[] wanted =
        goal.stream()
            .filter(
                conjunct -> conjunct.is("true", 1) && !model.program().isStatic(conjunct.arg(0)))
            .mapToInt(conjunct -> model.table().id(conjunct.arg(0)))
            .toArray();
    List<Relaxed> moves = legal.stream().map(clause -> relaxed(clause, model.program())).toList();
    List<Relaxed> additions =
        adding.stream().map(clause -> relaxed(clause, model.program())).toList();
    State reached = start;
    for (int layer = 0; layer < MOST_LAYERS; layer++) {
      Map<IntList, IntSet> effects =
          effects(new FactIndex(model.table(), reached), moves, additions);
      imagination.consider(8L * effects.size());
      State next =
          reached.replacing(
              fact -> false, effects.values().stream().flatMapToInt(IntSet::intStream).toArray());
      if (effects.size() >= MOST_OPERATORS || next.equals(reached)) {
        return effects.size() < MOST_OPERATORS
            ? Optional.of(new Relaxation(imagination, effects, reached, wanted))
            : Optional.empty();
      }
      reached = next;
    }
    return Optional.empty();
  }

  private static boolean isPlain(Term clause, Program program) {
    return Conjunctions.goals(clause.arg(1)).stream()
        .allMatch(
            goal ->
                Set.of(Program.HOLDS, Program.FACT, "\\+", "\\=", "=").contains(goal.name())
                    || program.relation(Indicator.of(goal)).inputs().isEmpty());
  }

  private static Relaxed relaxed(Term clause, Program program) {
    Term head = clause.arg(0);
    List<Term> goals =
        new ArrayList<>(head.arity() == 2 ? List.of(term(Program.DOES, head.arg(0))) : List.of());
    Conjunctions.goals(clause.arg(1)).stream()
        .filter(goal -> !goal.is("\\+", 1) || goal.arg(0).is(Program.FACT, 1))
        .forEach(goals::add);
    List<Term> results = new ArrayList<>(List.of(head.arg(head.arity() - 1)));
    goals.stream()
        .filter(goal -> goal.is(Program.HOLDS, 1))
        .forEach(goal -> results.add(goal.arg(0)));
    return new Relaxed(program.query(results, Conjunctions.of(goals)), results.size() - 1);
  }

  /** Returns the facts that are added, by the move and the facts that it takes to add them. */
  private static Map<IntList, IntSet> effects(
      FactIndex facts, List<Relaxed> moves, List<Relaxed> additions) {
    Map<IntList, IntSet> effects = new LinkedHashMap<>();
    for (Relaxed legal : moves) {
      legal
          .query()
          .find(
              Transition.at(facts),
              new int[0],
              move -> {
                Transition step = new Transition(facts, move[0], facts);
                for (Relaxed addition : additions) {
                  addition
                      .query()
                      .forEach(
                          step,
                          new int[0],
                          added -> {
                            IntArrayList cause = new IntArrayList(move, 0, legal.needs() + 1);
                            cause.addElements(cause.size(), added, 1, addition.needs());
                            effects
                                .computeIfAbsent(cause, unused -> new IntOpenHashSet(4))
                                .add(added[0]);
                          });
                }
                return effects.size() >= MOST_OPERATORS;
              });
    }
    return effects;
  }

  /** Tells whether all the facts of a state were reached in grounding. */
  boolean covers(State state) {
    return Arrays.stream(state.facts()).allMatch(reached::contains);
  }

  private int[] atomsOf(int[] facts) {
    int[] numbers = new int[facts.length];
    Arrays.setAll(numbers, i -> atoms.get(facts[i]));
    return numbers;
  }

  @Override
  public int distance(State state, IntSet helpful) {
    imagination.consider(8L * heuristic.size() / OPERATORS_A_MOVE);
    return heuristic.distance(atomsOf(state.facts()), helpful);
  }
}
