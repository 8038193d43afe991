package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Program;
import kindred.learner.model.Observation;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Proposes rules for the order of a goal's conjuncts, from the goals of training problems. */
final class OrderInduction {
  /** Only so many conjuncts of one goal are paired. */
  private static final int MOST_PAIRED = 30;

  private OrderInduction() {}

  /**
   * Returns each way in which two conjuncts stand to each other: by the objects that they share,
   * and by a static property that only the first one's object has.
   */
  static List<Term> candidates(List<TrainingProblem> problems) {
    Set<Term> rules = new LinkedHashSet<>();
    for (TrainingProblem problem : problems) {
      List<Term> facts =
          problem
              .goal()
              .intStream()
              .filter(literal -> literal >= 0)
              .limit(MOST_PAIRED)
              .mapToObj(problem.table()::term)
              .toList();
      Program program = problem.imagination().model().program();
      for (Term first : facts) {
        facts.stream()
            .filter(then -> !then.equals(first))
            .flatMap(
                then ->
                    conditions(first, then, program).map(condition -> rule(first, then, condition)))
            .forEach(rules::add);
      }
    }
    return List.copyOf(rules);
  }

  private static Stream<Term> conditions(Term first, Term then, Program program) {
    if (!Indicator.of(first).equals(Indicator.of(then))) {
      return Stream.of(term("true"));
    }
    List<Term> found =
        new ArrayList<>(
            Collections.disjoint(first.args(), then.args()) ? List.of() : List.of(term("true")));
    for (Indicator property : program.staticFacts().keySet()) {
      for (int i = 0; i < first.arity() && property.arity() == 1; i++) {
        Term has = term(property.name(), first.arg(i));
        Term lacks = term(property.name(), then.arg(i));
        if (program.isStatic(has) && !program.isStatic(lacks)) {
          found.add(term(",", term(Program.FACT, has), term("\\+", term(Program.FACT, lacks))));
        }
      }
    }
    return found.stream();
  }

  private static Term rule(Term first, Term then, Term condition) {
    List<Term> objects =
        Stream.concat(first.args().stream(), then.args().stream()).distinct().toList();
    UnaryOperator<Term> variable =
        object -> objects.contains(object) ? new Var("V" + objects.indexOf(object)) : object;
    UnaryOperator<Term> lifted =
        fact ->
            term(
                "true",
                fact.arity() == 0
                    ? fact
                    : term(fact.name(), fact.args().stream().map(variable).toList()));
    return term(
        Strategy.ORDER,
        lifted.apply(first),
        lifted.apply(then),
        Terms.mapLeaves(condition, variable));
  }

  /** Tells whether a rule is about conjuncts that share an object, and every win has kept to it. */
  static boolean isObserved(Term rule, List<TestBench.Task> tasks) {
    int[] keptAndBroken = new int[2];
    for (TestBench.Task task : tasks) {
      for (List<Observation> win : task.problem().wins()) {
        GoalOrder.forEachPair(
            task.compiler().order(rule),
            task.goal(),
            task.problem().table(),
            pair -> {
              int lead = achievedAt(pair[1], win) - achievedAt(pair[0], win);
              keptAndBroken[lead > 0 ? 0 : 1] += lead == 0 ? 0 : 1;
            });
      }
    }
    return !Collections.disjoint(Terms.variables(rule.arg(0)), Terms.variables(rule.arg(1)))
        && keptAndBroken[0] > 0
        && keptAndBroken[1] == 0;
  }

  /** Returns the place of the move that achieved a fact for good, or -1. */
  private static int achievedAt(int fact, List<Observation> win) {
    return IntStream.range(0, win.size())
        .filter(step -> !win.get(step).before().contains(fact))
        .max()
        .orElse(-1);
  }
}
