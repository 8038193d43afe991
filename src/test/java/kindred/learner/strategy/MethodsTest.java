package kindred.learner.strategy;

import static kindred.term.Terms.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.datalog.TermTable;
import kindred.prolog.Rulebase;
import kindred.prolog.Theory;
import kindred.term.SExpressions;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Subsumption, the order of goals, and what a changed precondition does to a method. */
class MethodsTest {
  private static List<Term> terms(String text) {
    return SExpressions.parse("(all " + text + ")").args();
  }

  private static Term method(String condition, String task, String steps) {
    return Strategy.method(
        Conjunctions.of(terms(condition)), SExpressions.parse(task), terms(steps));
  }

  private static Term fact(Random random) {
    return term(
        "p" + random.nextInt(3),
        new Var("V" + random.nextInt(4)),
        new Var("V" + random.nextInt(4)));
  }

  private static Term randomMethod(Random random) {
    return Strategy.method(
        Conjunctions.of(
            Stream.generate(() -> term("holds", fact(random))).limit(random.nextInt(3)).toList()),
        term("achieve", term("true", term("done", new Var("V0")))),
        List.of(term("doAction", term("act", new Var("V0"), new Var("V" + random.nextInt(2))))));
  }

  @Property(tries = 300, seed = "1")
  void aMethodSubsumesItsInstanceWithOneConditionMore(@ForAll long seed) {
    Random random = new Random(seed);
    Term general = randomMethod(random);
    List<Term> conditions = new ArrayList<>(Conjunctions.goals(Strategy.condition(general)));
    conditions.add(term("fact", fact(random)));
    Collections.shuffle(conditions, random);
    Term special =
        Terms.mapLeaves(
            Strategy.method(
                Conjunctions.of(conditions), Strategy.task(general), Strategy.steps(general)),
            leaf -> leaf.equals(new Var("V1")) ? new Var("V2") : leaf);
    assertTrue(Subsumption.subsumes(general, special));
    assertFalse(Subsumption.subsumes(special, general));
  }

  @Property(tries = 200, seed = "2")
  void theMostGeneralCoverAllAndNoneCoversAnother(@ForAll long seed) {
    Random random = new Random(seed);
    List<Term> all = Stream.generate(() -> randomMethod(random)).limit(8).toList();
    List<Term> kept = Subsumption.mostGeneral(all);
    all.forEach(
        method -> assertTrue(kept.stream().anyMatch(own -> Subsumption.subsumes(own, method))));
    kept.forEach(
        method ->
            assertEquals(
                1, kept.stream().filter(own -> Subsumption.subsumes(own, method)).count()));
  }

  @Property(tries = 50, seed = "3")
  void aTowerIsOrderedFromTheBottomHoweverItIsListed(@ForAll long seed) {
    TermTable table = new TermTable();
    Program program =
        new Program(
            table,
            Rulebase.of(
                    List.of(Theory.bundled("prolog/learner/knowledge.pl")), List.of(), List.of())
                .open(),
            Set.of(),
            List.of());
    List<Term> tower =
        IntStream.range(0, 9)
            .mapToObj(i -> term("on", term("b" + (i + 1)), term("b" + i)))
            .toList();
    List<Term> listed = new ArrayList<>(tower);
    Collections.shuffle(listed, new Random(seed));
    IntList goal = IntList.of(table.ids(listed));
    Term upward = SExpressions.parse("(goalOrder (true (on ?a ?b)) (true (on ?c ?a)) true)");
    Term cyclic = SExpressions.parse("(goalOrder (true (on ?a ?b)) (true (on ?c ?d)) true)");
    assertEquals(
        IntList.of(table.ids(tower)),
        GoalOrder.sorted(goal, List.of(GoalOrder.compile(upward, program)), table));
    assertEquals(goal, GoalOrder.sorted(goal, List.of(), table));
    assertEquals(
        goal.intStream().sorted().boxed().toList(),
        GoalOrder.sorted(goal, List.of(GoalOrder.compile(cyclic, program)), table)
            .intStream()
            .sorted()
            .boxed()
            .toList());
  }

  @Test
  void aMethodLosesWhatThePreconditionLosesAndKeepsItsOwnConditions() {
    Term task = SExpressions.parse("(legal (send ?x ?y))");
    Preconditions older =
        new Preconditions(
            List.of(
                term(
                    ":-",
                    task,
                    Conjunctions.of(
                        terms(
                            "(fact (red ?y)) (fact (van ?y)) (holds (in ?x ?y)) (holds (lit ?y))")))));
    Preconditions newer =
        new Preconditions(
            List.of(
                term(":-", task, Conjunctions.of(terms("(fact (van ?y)) (holds (in ?x ?y))")))));
    String sent = "(achieve (true (sent ?y)))";
    String steps = "(achieve (true (in ?y ?x))) (doAction (send ?y ?x))";
    assertEquals(
        method("(fact (red ?y)) (fact (van ?x))", sent, steps),
        newer.generalised(
            method("(fact (red ?y)) (fact (red ?x))", sent, "(achieve (true (lit ?x))) " + steps),
            older));
  }
}
