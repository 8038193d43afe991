package kindred.transfer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.io.Text;
import kindred.learner.Supervisor;
import kindred.learner.Trial;
import kindred.learner.model.Limit;
import kindred.pddl.PddlFiles;
import kindred.pddl.PddlTwin;
import kindred.pddl.PddlWorld;
import kindred.pddl.PlanningTask;
import kindred.world.Scrambling;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Strategies that are learned on a few small problems, and then win large ones with no search. */
class StrategiesTest {
  private static final String CRATES =
      """
      (define (domain crates) (:predicates (on ?a ?b) (down ?a) (top ?a) (held ?a) (idle))
        (:action lift :parameters (?a) :precondition (and (top ?a) (down ?a) (idle))
          :effect (and (held ?a) (not (top ?a)) (not (down ?a)) (not (idle))))
        (:action lower :parameters (?a) :precondition (held ?a)
          :effect (and (top ?a) (down ?a) (idle) (not (held ?a))))
        (:action pile :parameters (?a ?b) :precondition (and (held ?a) (top ?b))
          :effect (and (on ?a ?b) (top ?a) (idle) (not (held ?a)) (not (top ?b))))
        (:action unpile :parameters (?a ?b) :precondition (and (on ?a ?b) (top ?a) (idle))
          :effect (and (held ?a) (top ?b) (not (on ?a ?b)) (not (top ?a)) (not (idle)))))
      """;

  /** A log that is burned is gone, and the goal may ask for some to be kept. */
  private static final String STOVES =
      """
      (define (domain stoves) (:types log stove) (:predicates (whole ?l - log) (cold ?s - stove) (warm ?s - stove))
        (:action burn :parameters (?l - log ?s - stove) :precondition (and (whole ?l) (cold ?s))
          :effect (and (warm ?s) (not (cold ?s)) (not (whole ?l)))))
      """;

  /** A socket takes one tool at a time. */
  private static final String SOCKETS =
      """
      (define (domain sockets) (:types tool socket)
        (:predicates (fits ?t - tool ?s - socket) (free ?s - socket) (live ?t - tool) (used ?t - tool))
        (:action plug :parameters (?t - tool ?s - socket) :precondition (and (fits ?t ?s) (free ?s))
          :effect (and (live ?t) (not (free ?s))))
        (:action unplug :parameters (?t - tool ?s - socket) :precondition (and (fits ?t ?s) (live ?t))
          :effect (and (free ?s) (not (live ?t))))
        (:action use :parameters (?t - tool) :precondition (live ?t) :effect (used ?t)))
      """;

  private static final LearnedGame PILING = learn(8, i -> crates(3 + i / 3, new Random(i)));

  private static PlanningTask task(String domain, String problem) {
    return PddlFiles.read(new Text("p.pddl", problem), Optional.of(new Text("d.pddl", domain)));
  }

  private static PlanningTask task(String domain, String objects, String init, String goal) {
    return task(
        domain,
        "(define (problem p) (:objects %s) (:init %s) (:goal (and %s)))"
            .formatted(objects, init, goal));
  }

  private static Problem problem(PlanningTask task) {
    return new Problem.BlackBox("p.pddl", () -> new PddlWorld(task));
  }

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(" "));
  }

  private static PlanningTask crates(int count, Random random) {
    return task(
        CRATES, each(count, i -> "c" + i), "(idle) " + piles(count, random), piles(count, random));
  }

  private static String piles(int count, Random random) {
    List<Integer> crates = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(crates, random);
    List<String> facts =
        new ArrayList<>(
            List.of("(down c" + crates.get(0) + ")", "(top c" + crates.get(count - 1) + ")"));
    for (int i = 1; i < count; i++) {
      String form = random.nextInt(4) == 0 ? "(down c%d) (top c%d)" : "(on c%d c%d)";
      facts.add(form.formatted(crates.get(i), crates.get(i - 1)));
    }
    Collections.shuffle(facts, random);
    return String.join(" ", facts);
  }

  private static PlanningTask stoves(int count, Random random) {
    List<Integer> logs = new ArrayList<>(IntStream.range(0, 2 * count + 1).boxed().toList());
    Collections.shuffle(logs, random);
    return task(
        STOVES,
        each(logs.size(), i -> "l" + i + " - log") + " " + each(count, i -> "s" + i + " - stove"),
        each(logs.size(), i -> "(whole l" + i + ")") + each(count, i -> "(cold s" + i + ")"),
        each(count, i -> "(whole l%d) (warm s%d)".formatted(logs.get(i), i)));
  }

  private static PlanningTask sockets(int tools, int sockets) {
    return task(
        SOCKETS,
        each(tools, i -> "t" + i + " - tool") + " " + each(sockets, i -> "s" + i + " - socket"),
        each(tools, i -> "(fits t%d s%d)".formatted(i, i % sockets))
            + each(sockets, i -> "(free s" + i + ")"),
        each(tools, i -> "(used t" + i + ")"));
  }

  private static LearnedGame learn(int count, IntFunction<PlanningTask> tasks) {
    return Games.session()
        .learn(IntStream.range(0, count).mapToObj(tasks).map(StrategiesTest::problem).toList());
  }

  private static Application apply(LearnedGame learned, PlanningTask task, Supervisor supervisor) {
    return Games.session().apply(List.of(learned), problem(task), supervisor);
  }

  private static Trial assertWonByMethods(LearnedGame learned, PlanningTask task) {
    Application applied = apply(learned, task, Supervisor.NONE);
    assertTrue(applied.target().trials().get(0).isWin(), learned.strategy()::toString);
    assertEquals(0, applied.movesBySearch(), learned.strategy()::toString);
    return applied.best();
  }

  @Property(tries = 5, seed = "1")
  void pilesOfAnySizeAreBuiltWithNoCrateMovedThrice(@ForAll long seed) {
    assertTrue(assertWonByMethods(PILING, crates(40, new Random(seed))).turns().size() <= 4 * 40);
  }

  @Test
  void theLibraryIsShortAndHasAnOrderOfGoals() {
    assertTrue(PILING.strategy().methods().size() <= 12, PILING.strategy()::toString);
    assertFalse(PILING.strategy().orders().isEmpty());
  }

  @Test
  void aStrategyCrossesToOtherWordsAndOrdersOfArguments() {
    List<String> twin = PddlTwin.of(crates(30, new Random(1)), new Scrambling(new Random(1)));
    Application applied = apply(PILING, task(twin.get(0), twin.get(1)), Supervisor.NONE);
    assertTrue(applied.target().trials().get(0).isWin());
    assertTrue(applied.movesBySearch() < applied.best().movesByMethod() / 4);
  }

  @Test
  void aMethodThatUsesUpWhatTheGoalNeedsGetsACondition() {
    LearnedGame learned = learn(8, i -> stoves(1 + i / 4, new Random(i)));
    assertTrue(
        learned.strategy().methods().toString().contains("(conjunct (true (whole ?"),
        learned.strategy()::toString);
    assertWonByMethods(learned, stoves(30, new Random(1)));
  }

  @Test
  void aTaskThatNoTrainingProblemCalledForHasAMethod() {
    assertWonByMethods(learn(3, i -> sockets(i + 2, i + 2)), sockets(30, 4));
  }

  @Test
  void aLearnerThatIsStoppedKeepsTheMovesSoFarAndPlaysNoOtherTrial() {
    Supervisor impatient =
        new Supervisor() {
          private int count;

          @Override
          public void played(int trial, int moves, int score) {
            count = moves;
          }

          @Override
          public boolean isStopped() {
            return count >= 10;
          }
        };
    List<Trial> trials = apply(PILING, crates(40, new Random(1)), impatient).target().trials();
    assertEquals(List.of(Trial.Ending.STOPPED), trials.stream().map(Trial::ending).toList());
    assertEquals(10, trials.get(0).turns().size());
  }

  @Test
  void aLimitIsNamedWhereItIsMetAndNowhereElse() {
    assertEquals(
        List.of(), apply(PILING, crates(10, new Random(1)), Supervisor.NONE).target().limits());
    LearnedGame wide =
        apply(
                learn(2, i -> stoves(1, new Random(i))),
                task(
                    STOVES,
                    each(150, i -> "l%d - log s%d - stove".formatted(i, i)),
                    each(150, i -> "(whole l%d) (cold s%d)".formatted(i, i)),
                    "(warm s0)"),
                Supervisor.NONE)
            .target();
    assertEquals(List.of(Limit.LEGAL_MOVES.effect()), wide.limits());
  }
}
