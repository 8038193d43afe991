package kindred.pddl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.io.InputException;
import kindred.io.Text;
import kindred.term.Atom;
import kindred.term.SExpressions;
import kindred.term.Sentence;
import kindred.term.Term;
import kindred.world.Percept;
import kindred.world.World;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulatorTest {
  private static final String DOMAIN =
      """
      (define (domain d)
        (:types car van - vehicle place)
        (:constants depot - place)
        (:predicates (at ?v - vehicle ?p - place) (road ?a ?b - place) (open))
        (:action DRIVE :parameters (?v - (either car van) ?a ?b - place)
          :precondition (and (at?v?a) (road ?a ?b) (not (= ?a ?b)))
          :effect (and (not (at ?v ?a)) (at ?v ?b)))
        (:action stay :parameters (?v -car) :precondition (at ?v depot)
          :effect (and (at ?v depot) (not (at ?v depot)) (open))))
      """;
  private static final String PROBLEM =
      """
      (define (problem p) (:domain d) (:objects c - car v - van town 7 - place)
        (:init (at c depot) (at v town) (road depot town) (road town 7) (road town town))
        (:goal (and (open) (forall (?x - vehicle) (not (at ?x depot))) (at v 7))))
      """;
  private static final List<String> OBJECTS = List.of("a", "b", "c");

  @TempDir Path folder;

  private static PlanningTask task(String domain, String problem) {
    return PddlFiles.read(new Text("p.pddl", problem), Optional.of(new Text("d.pddl", domain)));
  }

  @Test
  void aWorldTellsItsVocabularyAndScoresByConjuncts() {
    World world = new PddlWorld(task(DOMAIN, PROBLEM));
    assertEquals(
        "[car, vehicle, object]", String.valueOf(world.description().objects().get(new Atom("c"))));
    assertEquals(
        "[(drive (either car van) place place), (stay car)]",
        world.description().moves().toString());
    assertEquals(
        "[(road depot town), (road town town), (road town 7)]",
        world.description().facts().toString());
    assertEquals(
        "[open, (not (at c depot)), (not (at v depot)), (at v 7)]", world.goal().toString());
    assertEquals(
        "[(drive c depot town), (drive v town 7), (stay c)]", world.reset(0).legal().toString());
    Percept stayed = world.step(SExpressions.parse("(stay c)"));
    assertEquals("[(at c depot), (at v town), open]", stayed.facts().toString());
    assertEquals(33, stayed.score());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(road ?a ?b) (not|(raod ?a ?b) (not|d.pddl:6:33: there is no predicate 'raod'; did you mean 'road'?",
        "(road ?a ?b) (not|(road ?a) (not|d.pddl:6:33: road is declared with 2 arguments, and has 1 here",
        "(at ?v ?b)|(at ?v ?c)|d.pddl:7:42: ?c is no parameter",
        "(:action stay|(:durative-action stay|d.pddl:8:3: Kindred reads classical PDDL, which has no durative actions",
        "(= ?a ?b)|(> (fuel ?v) 2)|which has no numeric conditions",
        "(at ?v ?b)|(decrease (fuel ?v) 1)|which has no numeric effects",
        "(:constants depot - place)|(:derived (open) (not (open)))|d.pddl:3:3: open depends on a derived predicate that is defined by its own negation"
      })
  void aFaultIsNamedAndPlaced(String right, String wrong, String message) {
    String said =
        assertThrows(InputException.class, () -> task(DOMAIN.replace(right, wrong), PROBLEM))
            .getMessage();
    assertTrue(said.contains(message), said);
  }

  @Test
  void aMoveThatIsNotLegalIsNamedWithItsReason() {
    Simulator simulator = new Simulator(task(DOMAIN, PROBLEM));
    List<Sentence> plan =
        PlanFile.read(new Text("plan", "0: (DRIVE C DEPOT TOWN) [1]\n1: (stay c)"));
    assertEquals(
        "plan:2:4: (stay c) is not legal: (at c depot) does not hold",
        assertThrows(InputException.class, () -> PlanFile.replay(simulator, plan)).getMessage());
  }

  @Test
  void theShortestPlanIsFoundAndReadsBack() {
    Simulator simulator = new Simulator(task(DOMAIN, PROBLEM));
    List<Term> plan = BreadthFirstPlanner.solve(simulator, 1000, states -> {}).moves();
    assertEquals(3, plan.size());
    assertEquals(
        100,
        simulator.score(
            PlanFile.replay(simulator, PlanFile.read(new Text("plan", PlanFile.write(plan))))
                .last()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set/p01-domain.pddl",
        "set/domain_p01.pddl",
        "set/Domain.PDDL",
        "domain.pddl",
        "d.pddl"
      })
  void theDomainIsFoundByItsUsualNames(String name) throws IOException {
    Path problem =
        Files.writeString(
            Files.createDirectory(folder.resolve("set")).resolve("p01.pddl"), PROBLEM);
    Files.writeString(folder.resolve(name), DOMAIN);
    assertEquals(2, PddlWorld.open(problem, Optional.empty()).description().moves().size());
  }

  @Test
  void tooManyLegalMovesAreRefused() {
    String objects =
        IntStream.range(0, 200).mapToObj(i -> "o" + i).collect(Collectors.joining(" "));
    World world =
        new PddlWorld(
            task(
                "(define (domain d) (:predicates (p)) (:action a :parameters (?a ?b ?c ?d)))",
                "(define (problem p) (:objects " + objects + ") (:goal (p)))"));
    assertEquals(
        "d.pddl:1:38: this gives more than 2,000,000 legal moves in one state",
        assertThrows(InputException.class, () -> world.reset(0).legal().size()).getMessage());
  }

  /** A formula as text, with its truth worked out directly. */
  private record Formula(String text, BiPredicate<Set<String>, Map<String, String>> truth) {}

  private static Formula formula(Random random, List<String> variables, int depth) {
    int kind = depth == 0 ? random.nextInt(2) : 1 + random.nextInt(7);
    if (kind < 2) {
      String name = kind == 0 && random.nextBoolean() ? "=" : "e";
      String x = variables.get(random.nextInt(variables.size()));
      String y = variables.get(random.nextInt(variables.size()));
      return new Formula(
          "(%s %s %s)".formatted(name, x, y),
          (facts, values) -> {
            String first = values.getOrDefault(x, x);
            String second = values.getOrDefault(y, y);
            return name.equals("=")
                ? first.equals(second)
                : facts.contains("(e " + first + " " + second + ")");
          });
    }
    String bound = "?v" + random.nextInt(2);
    Formula left =
        formula(
            random,
            kind < 6
                ? variables
                : Stream.concat(variables.stream(), Stream.of(bound, bound)).toList(),
            depth - 1);
    Formula right = kind < 3 || kind > 5 ? left : formula(random, variables, depth - 1);
    return switch (kind) {
      case 2 -> new Formula("(not " + left.text + ")", left.truth.negate());
      case 3 -> new Formula("(and " + left.text + right.text + ")", left.truth.and(right.truth));
      case 4 -> new Formula("(or " + left.text + right.text + ")", left.truth.or(right.truth));
      case 5 ->
          new Formula(
              "(imply " + left.text + right.text + ")", left.truth.negate().or(right.truth));
      default ->
          new Formula(
              "(%s (%s) %s)".formatted(kind == 6 ? "exists" : "forall", bound, left.text),
              (facts, values) -> {
                long count =
                    OBJECTS.stream()
                        .filter(
                            object -> {
                              Map<String, String> inner = new HashMap<>(values);
                              inner.put(bound, object);
                              return left.truth.test(facts, inner);
                            })
                        .count();
                return kind == 6 ? count > 0 : count == OBJECTS.size();
              });
    };
  }

  @Property(tries = 400, seed = "5")
  void joinsFindTheMovesThatGroundingWould(@ForAll long seed) {
    Random random = new Random(seed);
    List<Formula> conjuncts =
        Stream.generate(() -> formula(random, List.of("?x", "?y", "a"), 5))
            .limit(1 + random.nextInt(3))
            .toList();
    Set<String> facts = new TreeSet<>();
    List<String> expected = new ArrayList<>();
    OBJECTS.forEach(
        x ->
            OBJECTS.stream()
                .filter(y -> random.nextBoolean())
                .forEach(y -> facts.add("(e " + x + " " + y + ")")));
    OBJECTS.forEach(
        x ->
            OBJECTS.stream()
                .filter(
                    y ->
                        conjuncts.stream()
                            .allMatch(each -> each.truth.test(facts, Map.of("?x", x, "?y", y))))
                .forEach(y -> expected.add("(m " + x + " " + y + ")")));
    String precondition = conjuncts.stream().map(Formula::text).collect(Collectors.joining());
    Simulator simulator =
        new Simulator(
            task(
                "(define (domain d) (:constants a b c) (:predicates (e ?x ?y)) (:action m :parameters (?x ?y) :precondition (and "
                    + precondition
                    + ")))",
                "(define (problem p) (:init " + String.join(" ", facts) + ") (:goal (and)))"));
    assertEquals(
        expected.toString(),
        simulator.legalMoves(simulator.initialState()).toString(),
        precondition);
  }
}
