package kindred.pddl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Spelling;
import kindred.term.Term;
import kindred.world.Description;

/**
 * Runs a planning task. It finds legal moves by joining each precondition with the state's indexed
 * facts, and never grounds the task. For one thread.
 *
 * <p>A move or fact with no arguments is an atom. Moves and facts come in the order in which their
 * names and objects were declared.
 */
public final class Simulator {
  /** The score of a state in which the goal holds. */
  public static final int WIN = Description.FULL_SCORE;

  /** An action with its arguments. */
  record Move(ActionSchema action, @SuppressWarnings("ArrayRecordComponent") int[] args) {}

  /** The facts that a move deletes and adds, by the numbers of their predicates, and its cost. */
  private static final class Changes {
    final Map<Integer, List<int[]>> deletes = new HashMap<>();
    final Map<Integer, List<int[]>> adds = new HashMap<>();
    BigDecimal cost = BigDecimal.ZERO;
    int count;
  }

  private final PlanningTask task;
  private final Vocabulary vocabulary;
  private final Map<String, List<ActionSchema>> actionsByName;
  private final PddlState initial;

  /** Works out the initial state. */
  public Simulator(PlanningTask task) {
    this.task = task;
    vocabulary = task.vocabulary;
    actionsByName = task.actions.stream().collect(Collectors.groupingBy(action -> action.name));
    initial = completed(new ArrayList<>(task.initial));
  }

  public PddlState initialState() {
    return initial;
  }

  /** Returns the facts that hold and could change, the derived ones among them. */
  public List<Term> facts(PddlState state) {
    return facts(state, task.fluents);
  }

  List<Term> facts(PddlState state, List<Vocabulary.Symbol> predicates) {
    List<Term> facts = new ArrayList<>();
    predicates.forEach(
        predicate ->
            facts.addAll(
                state
                    .tables
                    .get(predicate.number())
                    .terms(tuple -> vocabulary.ground(predicate.name(), tuple))));
    return facts;
  }

  /** Returns the moves whose preconditions hold. */
  public List<Term> legalMoves(PddlState state) {
    return legalMoves(state, Integer.MAX_VALUE);
  }

  /** Returns at most so many of them for each action. */
  List<Term> legalMoves(PddlState state, int most) {
    Stream<Term> moves = moves(state, most).stream().map(this::term);
    return (actionsByName.size() < task.actions.size() ? moves.distinct() : moves).toList();
  }

  List<Move> moves(PddlState state) {
    return moves(state, Integer.MAX_VALUE);
  }

  private List<Move> moves(PddlState state, int most) {
    Evaluation evaluation = new Evaluation(state.tables, task.position);
    List<Move> moves = new ArrayList<>();
    for (ActionSchema action : task.actions) {
      Set<IntArrayList> found = new HashSet<>();
      int[] binding = evaluation.begin(action.position, action.slots);
      action.applicable.until(
          evaluation,
          binding,
          () -> {
            found.add(new IntArrayList(binding, 0, action.parameters.size()));
            evaluation.limit(moves.size() + found.size(), "legal moves");
            return found.size() >= most;
          });
      FactTable.of(found.stream().map(IntArrayList::toIntArray).toList())
          .tuples()
          .forEach(args -> moves.add(new Move(action, args)));
    }
    return moves;
  }

  /** Tells whether any move is legal, without listing them. */
  public boolean hasLegalMove(PddlState state) {
    Evaluation evaluation = new Evaluation(state.tables, task.position);
    return task.actions.stream()
        .anyMatch(
            action ->
                action.applicable.holds(
                    evaluation, evaluation.begin(action.position, action.slots)));
  }

  Term term(Move move) {
    return vocabulary.ground(move.action.name, move.args);
  }

  /** Returns the percentage of the goal's conjuncts that hold, rounded down. */
  public int score(PddlState state) {
    return task.goal.isEmpty()
        ? WIN
        : (int) ((long) WIN * (task.goal.size() - unmet(state).count()) / task.goal.size());
  }

  boolean isGoal(PddlState state) {
    return unmet(state).findAny().isEmpty();
  }

  /** Returns the conjuncts of the goal that do not hold, as they were written. */
  public List<String> unmetGoals(PddlState state) {
    return unmet(state).map(conjunct -> conjunct.form().text(Map.of())).toList();
  }

  private Stream<PlanningTask.Goal> unmet(PddlState state) {
    Evaluation evaluation = new Evaluation(state.tables, task.position);
    return task.goal.stream()
        .filter(
            conjunct ->
                !conjunct
                    .test()
                    .holds(
                        evaluation,
                        evaluation.begin(conjunct.form().position(), conjunct.slots())));
  }

  /** Returns the state after a move, or throws {@link InputException} with why it is not legal. */
  public PddlState next(PddlState state, Term move) {
    return next(state, resolve(state, move));
  }

  /** Returns what a legal move adds to {@code total-cost}. */
  public BigDecimal cost(PddlState state, Term move) {
    return changes(state, resolve(state, move)).cost;
  }

  /** All conditions are judged in the state before the move, and deletes apply before adds. */
  PddlState next(PddlState state, Move move) {
    Changes changes = changes(state, move);
    List<FactTable> tables = new ArrayList<>(state.tables);
    Stream.concat(changes.deletes.keySet().stream(), changes.adds.keySet().stream())
        .distinct()
        .forEach(
            number ->
                tables.set(
                    number,
                    tables
                        .get(number)
                        .changed(
                            changes.deletes.getOrDefault(number, List.of()),
                            changes.adds.getOrDefault(number, List.of()))));
    return completed(tables);
  }

  private PddlState completed(List<FactTable> tables) {
    task.axioms.derive(tables);
    return new PddlState(tables);
  }

  private Changes changes(PddlState state, Move move) {
    Evaluation evaluation = new Evaluation(state.tables, task.position);
    Changes changes = new Changes();
    apply(move.action.effect, evaluation, binding(move, evaluation), changes);
    return changes;
  }

  private static int[] binding(Move move, Evaluation evaluation) {
    int[] binding = evaluation.begin(move.action.position, move.action.slots);
    System.arraycopy(move.args, 0, binding, 0, move.args.length);
    return binding;
  }

  private void apply(
      ActionSchema.Effect effect, Evaluation evaluation, int[] binding, Changes changes) {
    Set<IntArrayList> done = new HashSet<>();
    effect
        .when()
        .forEach(
            evaluation,
            binding,
            () -> {
              if (done.add(new IntArrayList(effect.when().answer(binding)))) {
                effect.deletes().forEach(fact -> note(fact, binding, changes.deletes));
                effect.adds().forEach(fact -> note(fact, binding, changes.adds));
                effect
                    .costs()
                    .forEach(cost -> changes.cost = changes.cost.add(amount(cost, binding)));
                changes.count += 1 + effect.deletes().size() + effect.adds().size();
                evaluation.limit(changes.count, "effects");
                effect.nested().forEach(inner -> apply(inner, evaluation, binding, changes));
              }
            });
  }

  private static void note(Condition.Fact fact, int[] binding, Map<Integer, List<int[]>> into) {
    into.computeIfAbsent(fact.predicate().number(), unused -> new ArrayList<>())
        .add(Condition.values(fact.args(), binding));
  }

  /**
   * A function that the problem gives no value costs nothing, as costs never decide what is legal.
   */
  private BigDecimal amount(ActionSchema.Cost cost, int[] binding) {
    return cost.amount().isList()
        ? task.amounts.getOrDefault(
            vocabulary.ground(cost.amount().head(), Condition.values(cost.args(), binding)),
            BigDecimal.ZERO)
        : PlanningTask.number(cost.amount());
  }

  /** Tells whether a move is legal, without listing the others. */
  boolean isLegal(PddlState state, Term move) {
    int[] args = move.args().stream().mapToInt(arg -> vocabulary.find(arg.name())).toArray();
    return actionsByName.getOrDefault(move.name(), List.of()).stream()
        .anyMatch(action -> obstacle(state, new Move(action, args), move).isEmpty());
  }

  /** Returns the first action of a move's name that allows it. */
  private Move resolve(PddlState state, Term move) {
    List<ActionSchema> namesakes = actionsByName.getOrDefault(move.name(), List.of());
    int[] args = move.args().stream().mapToInt(arg -> vocabulary.find(arg.name())).toArray();
    String reason =
        "there is no action '%s'%s"
            .formatted(
                move.name(),
                namesakes.isEmpty()
                    ? Spelling.hint(move.name(), new TreeSet<>(actionsByName.keySet()))
                    : "");
    for (ActionSchema action : namesakes) {
      Optional<String> obstacle = obstacle(state, new Move(action, args), move);
      if (obstacle.isEmpty()) {
        return new Move(action, args);
      }
      reason = obstacle.get();
    }
    throw new InputException(PlanFile.written(move) + " is not legal: " + reason);
  }

  private Optional<String> obstacle(PddlState state, Move move, Term written) {
    List<Vocabulary.Typed> parameters = move.action.parameters;
    if (parameters.size() != move.args.length) {
      return Optional.of(
          "the action is " + PlanFile.written(Vocabulary.signature(move.action.name, parameters)));
    }
    Map<String, String> names = new HashMap<>();
    for (int i = 0; i < move.args.length; i++) {
      String name = written.arg(i).name();
      if (move.args[i] < 0
          || !vocabulary.extent(parameters.get(i).types()).contains(new int[] {move.args[i]})) {
        return Optional.of(
            move.args[i] < 0
                ? vocabulary.noObject(name)
                : name + " is not of the type " + String.join(" or ", parameters.get(i).types()));
      }
      names.put(parameters.get(i).form().word(), name);
    }
    Evaluation evaluation = new Evaluation(state.tables, task.position);
    int[] binding = binding(move, evaluation);
    return move.action.requirements.stream()
        .filter(requirement -> !requirement.test().holds(evaluation, binding))
        .findFirst()
        .map(requirement -> requirement.form().text(names) + " does not hold");
  }
}
