package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.datalog.TermTable;
import kindred.induction.Examples;
import kindred.induction.Foil;
import kindred.induction.Setting;
import kindred.induction.Settings;
import kindred.induction.TaskBuilder;
import kindred.learner.model.Sorts;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Has FOIL tell the uses of a method that went well from those that did harm. */
final class ConditionInduction {
  private static final int MOST_EXAMPLES = 60;
  private static final int MOST_STATIC_FACTS = 300;
  private static final Settings SETTINGS =
      Settings.DEFAULT
          .without(Setting.SYNTHESIS)
          .without(Setting.RECURSION)
          .without(Setting.EXACT)
          .with(Setting.BEAM, 2)
          .with(Setting.EFFORT, 1)
          .with(Setting.MAX_BODY, 2)
          .with(Setting.MAX_CLAUSES, 2)
          .with(Setting.MIN_ACCURACY, 0.5);

  private final TaskBuilder task = kindred.induction.Task.builder();
  private final Set<Term> modes = new LinkedHashSet<>();
  private int uses;

  private ConditionInduction() {}

  /** Returns the method with further conditions, once for each clause that FOIL finds. */
  static List<Term> specialised(List<TestBench.Use> uses) {
    Map<Boolean, List<TestBench.Use>> bySoundness =
        uses.stream().collect(Collectors.partitioningBy(TestBench.Use::isSound));
    if (bySoundness.values().stream().anyMatch(List::isEmpty)) {
      return List.of();
    }
    CompiledMethod method = uses.get(0).method();
    ConditionInduction induction = new ConditionInduction();
    induction.task.examples(
        new Examples(
            induction.examples(bySoundness.getOrDefault(true, List.of())),
            induction.examples(bySoundness.getOrDefault(false, List.of()))));
    induction.task.head(
        use(
            place("+", "use"),
            Collections.nCopies(method.variables().size(), place("+", "object"))));
    induction.modes.forEach(induction.task::body);
    return new Foil(SETTINGS)
        .learn(induction.task.build()).get(0).rules().stream()
            .filter(rule -> !rule.body().isEmpty())
            .map(rule -> narrowed(method, rule.head(), rule.body()))
            .toList();
  }

  private List<Term> examples(List<TestBench.Use> some) {
    int count = Math.min(MOST_EXAMPLES, some.size());
    return IntStream.range(0, count)
        .mapToObj(i -> describe(some.get(i * some.size() / count)))
        .toList();
  }

  /** States the facts, static facts and goal of a use under its number, and returns its example. */
  private Term describe(TestBench.Use use) {
    Term number = Int.of(uses++);
    TermTable table = use.task().problem().table();
    table.terms(use.state().facts()).forEach(fact -> state("inState", number, fact));
    use.task()
        .goal()
        .intStream()
        .filter(literal -> literal >= 0)
        .forEach(fact -> state("inGoal", number, table.term(fact)));
    use.task().problem().imagination().model().program().staticFacts().entrySet().stream()
        .filter(
            relation ->
                !relation.getKey().name().equals(Sorts.TYPE_OF)
                    && relation.getValue().size() <= MOST_STATIC_FACTS)
        .forEach(
            relation ->
                relation
                    .getValue()
                    .forEach(
                        row ->
                            state(
                                "always",
                                number,
                                term(relation.getKey().name(), table.terms(row)))));
    return use(number, use.objects());
  }

  private void state(String wrapper, Term number, Term fact) {
    task.background(List.of(term(wrapper, number, fact)));
    for (int input = 0; input < Math.max(1, fact.arity()); input++) {
      List<Term> places = new ArrayList<>(Collections.nCopies(fact.arity(), place("-", "object")));
      if (fact.arity() > 0) {
        places.set(input, place("+", "object"));
      }
      modes.add(
          term(wrapper, place("+", "use"), places.isEmpty() ? fact : term(fact.name(), places)));
    }
  }

  private static Term use(Term number, List<Term> objects) {
    return term("isSound", Stream.concat(Stream.of(number), objects.stream()).toList());
  }

  private static Term place(String sign, String type) {
    return term(sign, term(type));
  }

  private static Term narrowed(CompiledMethod compiled, Term head, List<Term> body) {
    Term method = compiled.method();
    String apart = "F" + Terms.variables(method).size() + "_";
    UnaryOperator<Term> own =
        leaf -> {
          int place = head.args().indexOf(leaf);
          return !(leaf instanceof Var)
              ? leaf
              : place > 0 ? compiled.variables().get(place - 1) : new Var(apart + leaf.name());
        };
    List<Term> goals = new ArrayList<>(Conjunctions.goals(Strategy.condition(method)));
    body.forEach(goal -> goals.add(Terms.mapLeaves(condition(goal), own)));
    return Strategy.method(Conjunctions.of(goals), Strategy.task(method), Strategy.steps(method));
  }

  private static Term condition(Term goal) {
    return switch (goal.name()) {
      case "\\+" -> term("\\+", condition(goal.arg(0)));
      case "inState" -> term(Program.HOLDS, goal.arg(1));
      case "always" -> term(Program.FACT, goal.arg(1));
      case "inGoal" -> term("conjunct", term("true", goal.arg(1)));
      case "==" -> term("=", goal.args());
      case "\\==" -> term("\\=", goal.args());
      default -> goal;
    };
  }
}
