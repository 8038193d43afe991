package kindred.pddl;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kindred.io.Text;
import kindred.term.Term;
import kindred.world.LegalMoves;
import kindred.world.Percept;
import kindred.world.Scrambling;
import kindred.world.World;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Legal moves that are listed on demand, twins, and the literals of actions. */
class PddlWorldTest {
  private static final List<PlanningTask> TASKS =
      List.of(bundled("house", "attic"), bundled("ferry", "harbour"), bundled("lift", "offices"));

  private static PlanningTask bundled(String domain, String problem) {
    String folder = "kb/worlds/" + domain;
    return PddlFiles.read(
        Text.bundled(folder + "/" + problem + ".pddl"),
        Optional.of(Text.bundled(folder + "/domain.pddl")));
  }

  private static PlanningTask task(String domain, String problem) {
    return PddlFiles.read(new Text("p.pddl", problem), Optional.of(new Text("d.pddl", domain)));
  }

  private static Term scrambled(Term form, String prefix, Scrambling scrambling) {
    List<Term> args = form.args().stream().map(arg -> term(scrambling.name(arg.name()))).toList();
    return term(scrambling.name(form.name()), scrambling.reordered(prefix + form.name(), args));
  }

  @Property(tries = 60, seed = "1")
  void aTwinPlaysAsItsOriginalDoes(@ForAll long seed) {
    Random random = new Random(seed);
    PlanningTask task = TASKS.get(random.nextInt(TASKS.size()));
    Scrambling scrambling = new Scrambling(random);
    List<String> texts = PddlTwin.of(task, scrambling);
    World world = new PddlWorld(task);
    World twin = new PddlWorld(task(texts.get(0), texts.get(1)));
    Percept own = world.reset(0);
    Percept other = twin.reset(0);
    for (int i = 0; i < 20 && !own.isOver(); i++) {
      assertEquals(
          own.facts().stream()
              .map(fact -> scrambled(fact, "", scrambling))
              .collect(Collectors.toSet()),
          Set.copyOf(other.facts()));
      assertEquals(
          own.legal().stream()
              .map(move -> scrambled(move, ":action ", scrambling))
              .collect(Collectors.toSet()),
          Set.copyOf(other.legal()));
      Term move = own.legal().get(random.nextInt(own.legal().size()));
      own = world.step(move);
      other = twin.step(scrambled(move, ":action ", scrambling));
      assertEquals(own.score(), other.score());
    }
  }

  @Property(tries = 60, seed = "2")
  void aMoveIsFoundLegalExactlyIfItIsListed(@ForAll long seed) {
    Random random = new Random(seed);
    World world = new PddlWorld(TASKS.get(random.nextInt(TASKS.size())));
    Percept first = world.reset(0);
    List<Term> atFirst = List.copyOf(first.legal());
    Percept now = first;
    for (int i = 0; i < 20 && !now.isOver(); i++) {
      List<Term> listed = List.copyOf(now.legal());
      for (Term move : listed) {
        assertTrue(now.legal().contains(move));
        assertEquals(atFirst.contains(move), first.legal().contains(move));
      }
      assertEquals(
          listed.stream().map(Term::name).distinct().toList(),
          now.legal().sample(1).stream().map(Term::name).toList());
      now = world.step(listed.get(random.nextInt(listed.size())));
    }
  }

  @Test
  void aStateWithABillionMovesCanBePlayed() {
    String objects =
        IntStream.range(0, 200).mapToObj(i -> "o" + i).collect(Collectors.joining(" "));
    World world =
        new PddlWorld(
            task(
                "(define (domain d) (:predicates (p)) (:action a :parameters (?a ?b ?c ?d) :effect (p)))",
                "(define (problem p) (:objects " + objects + ") (:goal (p)))"));
    LegalMoves legal = world.reset(0).legal();
    Term move = term("a", term("o7"), term("o199"), term("o7"), term("o0"));
    assertEquals(5, legal.sample(5).size());
    assertTrue(legal.contains(move));
    assertFalse(legal.contains(term("a", term("o7"), term("o200"), term("o7"), term("o0"))));
    assertFalse(legal.contains(term("a", term("o7"))));
    assertEquals(100, world.step(move).score());
  }

  @Test
  void theLiteralsOfActionsDoNotDependOnTheNamesOfVariables() {
    PlanningTask task =
        task(
            """
            (define (domain d) (:predicates (p ?a) (q ?a ?b))
              (:action a :parameters (?u ?v) :precondition (and (q ?v ?u) (not (p ?u)))
                :effect (and (p ?u) (forall (?w) (when (p ?w) (not (q ?w ?v)))))))
            """,
            "(define (problem p) (:objects o) (:goal (p o)))");
    assertEquals(
        new ActionLiterals(
            Set.of("a (q #1 #0)", "a (not (p #0))"), Set.of("a (p #0)", "a (not (q ? #1))")),
        ActionLiterals.of(task));
  }
}
