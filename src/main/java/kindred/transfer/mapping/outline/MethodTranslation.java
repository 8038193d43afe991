package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.outline.Instance;
import kindred.learner.strategy.Strategy;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Translates a method. Where the target's rules are open, its static conditions are theirs. */
record MethodTranslation(Translation translation) {
  /**
   * A method loses the conditions and subtasks that the target has no words for. The subtasks after
   * a lost one go with it, since they may be too early without it, and search sees to them all.
   */
  Term result() {
    Term task =
        Strategy.isTop(translation.statement())
            ? term("winGame", term("player"))
            : translation.rewording().of(Strategy.task(translation.statement()));
    List<Term> required =
        translation.own().map(translation.worlds().source()::conditions).orElse(List.of());
    Stream<Term> carried =
        translation
            .kept(
                Conjunctions.goals(Strategy.condition(translation.statement())).stream()
                    .filter(
                        goal ->
                            translation.asked().isEmpty()
                                || !goal.is(Program.FACT, 1)
                                || !required.contains(goal)))
            .filter(goal -> !isMiscast(goal, task));
    List<Term> steps =
        Strategy.steps(translation.statement()).stream().map(translation.rewording()::of).toList();
    List<Term> conditions = new ArrayList<>(carried.toList());
    translation.asked().orElse(List.of()).stream()
        .filter(goal -> goal.is(Program.FACT, 1))
        .forEach(conditions::add);
    steps.stream()
        .filter(translation::isWhole)
        .forEachOrdered(
            step ->
                conditions.addAll(
                    choices(step, Terms.variables(term("binds", task, Terms.list(conditions))))));
    List<Var> bound = Terms.variables(term("binds", task, Terms.list(conditions)));
    Predicate<Term> crosses =
        step ->
            translation.isWhole(step)
                && (!step.is("achieve", 1) || bound.containsAll(Terms.variables(step)));
    Stream<Term> kept =
        Strategy.isTop(translation.statement())
            ? steps.stream().filter(crosses)
            : Stream.concat(
                steps.stream().takeWhile(crosses),
                steps.stream().dropWhile(crosses).filter(step -> !step.is("achieve", 1)));
    return Strategy.method(
        Conjunctions.of(conditions.stream().distinct().toList()), task, kept.toList());
  }

  /**
   * Returns the conditions that choose a subtask's objects where nothing else does: those that an
   * action which may achieve it asks of an object of their sort.
   */
  private List<Term> choices(Term step, List<Var> bound) {
    if (!step.is("achieve", 1) || !step.arg(0).is("true", 1)) {
      return List.of();
    }
    Instance fact = translation.worlds().words().fact(step.arg(0).arg(0));
    List<Instance> achievers =
        translation.worlds().outline().stream()
            .filter(link -> link.is("mayAdd", 2) && link.arg(1).equals(fact.form()))
            .map(link -> Instance.general(link.arg(0)))
            .toList();
    List<Term> choices = new ArrayList<>();
    for (int i = 0; i < fact.args().size(); i++) {
      if (fact.args().get(i) instanceof Var open && !bound.contains(open)) {
        Term place = fact.place(i);
        achievers.stream()
            .flatMap(move -> choices(move, place, open))
            .findFirst()
            .ifPresent(choices::add);
      }
    }
    return choices;
  }

  private Stream<Term> choices(Instance move, Term place, Var open) {
    return IntStream.range(0, move.args().size())
        .filter(
            i -> translation.worlds().outline().contains(term("sameSort", move.place(i), place)))
        .mapToObj(move.args()::get)
        .flatMap(
            object ->
                translation.worlds().words().conditions(move).orElse(List.of()).stream()
                    .filter(
                        goal -> Program.isWrapper(goal) && Terms.variables(goal).contains(object))
                    .map(
                        goal ->
                            Terms.mapLeaves(
                                goal,
                                leaf ->
                                    leaf.equals(object)
                                        ? open
                                        : leaf instanceof Var
                                            ? new Var(open.name() + leaf.name())
                                            : leaf)));
  }

  /**
   * Tells whether a static test asks of a task's object what holds of nothing that stands in its
   * place.
   */
  private boolean isMiscast(Term goal, Term task) {
    if (!goal.is(Program.FACT, 1)
        || ClauseTranslation.isTypeTest(goal)
        || !task.is("achieve", 1)
        || !task.arg(0).is("true", 1)) {
      return false;
    }
    Instance test = translation.worlds().words().fact(goal.arg(0));
    Instance fact = translation.worlds().words().fact(task.arg(0).arg(0));
    IntPredicate isApart =
        i ->
            Stream.of("overlaps", "wantedFrom")
                .noneMatch(
                    relation ->
                        translation
                            .worlds()
                            .outline()
                            .contains(
                                term(
                                    relation,
                                    fact.place(fact.args().indexOf(test.args().get(i))),
                                    test.place(i))));
    return translation.worlds().outline().contains(term("holds", fact.form()))
        && fact.args().containsAll(test.args())
        && IntStream.range(0, test.args().size()).anyMatch(isApart);
  }
}
