package kindred.pddl;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kindred.term.Term;
import kindred.world.Description;
import kindred.world.LegalMoves;
import kindred.world.Percept;
import kindred.world.World;

/** A planning task as a black box. A trial ends at the goal, or where no move is legal. */
public final class PddlWorld implements World {
  private final Simulator simulator;
  private final Description description;
  private final List<Term> goal;
  private PddlState state;

  /** Starts at the initial state. */
  public PddlWorld(PlanningTask task) {
    simulator = new Simulator(task);
    state = simulator.initialState();
    description = describe(task, simulator);
    goal = GoalLiterals.of(task);
  }

  /** Opens a problem's file, with a given domain or else the one that is found for it. */
  public static PddlWorld open(Path problem, Optional<Path> domain) {
    return new PddlWorld(PddlFiles.read(problem, domain));
  }

  private static Description describe(PlanningTask task, Simulator simulator) {
    Vocabulary vocabulary = task.vocabulary;
    Map<Term, List<Term>> objects = new LinkedHashMap<>();
    for (int object = 0; object < vocabulary.objects.size(); object++) {
      objects.put(
          vocabulary.objects.get(object),
          vocabulary.typesOf(object).stream().map(Vocabulary::term).toList());
    }
    Set<Integer> changing =
        task.fluents.stream().map(Vocabulary.Symbol::number).collect(Collectors.toSet());
    return new Description(
        task.name,
        objects,
        simulator.facts(
            simulator.initialState(),
            vocabulary.predicates.stream()
                .filter(predicate -> !changing.contains(predicate.number()))
                .toList()),
        vocabulary.predicates.stream()
            .map(predicate -> Vocabulary.signature(predicate.name(), predicate.parameters()))
            .toList(),
        task.actions.stream()
            .map(action -> Vocabulary.signature(action.name, action.parameters))
            .distinct()
            .toList(),
        Simulator.WIN);
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Percept reset(long seed) {
    state = simulator.initialState();
    return percept();
  }

  @Override
  public Percept step(Term move) {
    state = simulator.next(state, move);
    return percept();
  }

  @Override
  public List<Term> goal() {
    return goal;
  }

  private Percept percept() {
    PddlState reached = state;
    LegalMoves legal =
        new LegalMoves(
            most -> simulator.legalMoves(reached, most), move -> simulator.isLegal(reached, move));
    int score = simulator.score(state);
    return new Percept(
        simulator.facts(state),
        legal,
        score,
        score == Simulator.WIN || !simulator.hasLegalMove(state));
  }
}
