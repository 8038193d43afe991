package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Sorts;
import kindred.learner.outline.Instance;
import kindred.learner.outline.Lexicon;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Puts a {@link Restatement statement} in the target's terms. Where the target's rules are open,
 * their conditions for the move take the place of the source's. An object that only the source's
 * move has is found in the state, by that move's conditions.
 */
final class Translation {
  /**
   * The two worlds, as far as a translation needs them. No symbol of the source may be left in a
   * result.
   */
  record Worlds(Restatement source, Set<String> symbols, Set<Term> outline, Lexicon words) {}

  private final Worlds worlds;
  private final Term statement;
  private final Optional<Instance> own;
  private final Rewording rewording;

  /** The target's conditions for its move, if it has open rules. */
  private final Optional<List<Term>> asked;

  /** Takes a way to rewrite the compounds that stand inside facts and moves. */
  Translation(Worlds worlds, Renaming renaming, UnaryOperator<Term> ofValues, Term statement) {
    this.worlds = worlds;
    this.statement = statement;
    own = Restatement.moveOf(statement);
    rewording = new Rewording(renaming, worlds.outline(), ofValues, own);
    asked = rewording.move().flatMap(worlds.words()::conditions);
  }

  /** Returns what the statement comes to, which may be nothing. */
  Stream<Term> results() {
    Stream<Term> translated =
        statement.is(":-", 2)
            ? clauses(statement.arg(0), Conjunctions.goals(statement.arg(1)))
            : Stream.of(Strategy.isMethod(statement) ? method() : rewording.of(statement));
    return translated
        .flatMap(new CountedFlags()::expand)
        .filter(this::isWhole)
        .filter(Translation::isSafe)
        .flatMap(new EnumeratedValues(worlds.words())::expand)
        .map(each -> Grounding.withVariables(Grounding.grounded(each)));
  }

  private Stream<Term> clauses(Term given, List<Term> goals) {
    Term head = rewording.ofHead(given);
    if (given.is("legal", 1)) {
      return Stream.of(
          clause(
              head,
              Stream.concat(kept(goals.stream().filter(goal -> !isTypeTest(goal))), typeTests())));
    }
    if (given.is("replaces", 2)
        && (head.arg(0).equals(head.arg(1))
            || !Indicator.of(head.arg(0)).equals(Indicator.of(head.arg(1))))) {
      return Stream.of();
    }
    List<Term> body =
        goals.stream()
            .filter(goal -> !isAskedAnyway(goal))
            .map(rewording::of)
            .filter(goal -> isWhole(goal) || !isTypeTest(goal))
            .toList();
    Set<Var> used =
        new HashSet<>(Terms.variables(term("uses", head.arg(head.arity() - 1), Terms.list(body))));
    List<Term> finders = sourcesFinders(used);
    used.addAll(Terms.variables(Terms.list(finders)));
    return Stream.of(
        clause(head, Stream.of(targetsFinders(used), finders, body).flatMap(List::stream)));
  }

  private static Term clause(Term head, Stream<Term> body) {
    return term(":-", head, Conjunctions.of(body.distinct().toList()));
  }

  /**
   * Tells whether a goal is a condition of the source's move, on objects for which the target has
   * its own.
   */
  private boolean isAskedAnyway(Term goal) {
    return asked.isPresent()
        && own.map(worlds.source()::conditions).orElse(List.of()).contains(goal)
        && rewording.move().orElseThrow().args().containsAll(Terms.variables(goal));
  }

  /**
   * Returns the source's conditions on the objects that are used, and that the target's move lacks.
   */
  private List<Term> sourcesFinders(Set<Var> used) {
    if (own.isEmpty() || rewording.move().isEmpty()) {
      return List.of();
    }
    Set<Term> lost = new HashSet<>(own.get().args());
    lost.retainAll(used);
    rewording.move().get().args().forEach(lost::remove);
    List<Term> conditions = worlds.source().conditions(own.get());
    Term head = statement.arg(0);
    Stream<Term> known =
        conditions.isEmpty() && head.is(LearnedClause.DELETES, 2)
            ? Stream.of(term(Program.HOLDS, head.arg(1)))
            : conditions.stream();
    return kept(known.filter(
            goal -> Program.isWrapper(goal) && !Collections.disjoint(Terms.variables(goal), lost)))
        .toList();
  }

  /**
   * Returns the target's conditions that lead to the objects which are used, and which its move
   * does not name.
   */
  private List<Term> targetsFinders(Set<Var> used) {
    List<Term> conditions = asked.orElse(List.of());
    List<Var> named =
        rewording.move().map(move -> Terms.variables(move.written())).orElse(List.of());
    Set<Var> sought = new HashSet<>(used);
    named.forEach(sought::remove);
    Predicate<Term> leads = goal -> !Collections.disjoint(Terms.variables(goal), sought);
    for (int round = 0; round < conditions.size(); round++) {
      conditions.stream()
          .filter(leads.and(Program::isWrapper))
          .toList()
          .forEach(goal -> sought.addAll(Terms.variables(goal)));
      named.forEach(sought::remove);
    }
    Set<Var> bound = new HashSet<>(named);
    bound.addAll(sought);
    List<Var> objects =
        Terms.variables(Terms.list(conditions.stream().filter(Program::isWrapper).toList()));
    return conditions.stream()
        .filter(leads)
        .filter(
            goal ->
                Terms.variables(goal).stream().filter(objects::contains).allMatch(bound::contains))
        .toList();
  }

  private static boolean isTypeTest(Term goal) {
    return goal.is(Program.FACT, 1) && goal.arg(0).name().equals(Sorts.TYPE_OF);
  }

  private Stream<Term> typeTests() {
    return rewording.move().stream()
        .flatMap(
            move ->
                IntStream.range(0, move.args().size())
                    .boxed()
                    .flatMap(
                        i ->
                            rewording
                                .sortOf(move.place(i))
                                .map(
                                    sort ->
                                        term(
                                            Program.FACT,
                                            term(Sorts.TYPE_OF, move.args().get(i), sort)))
                                .stream()));
  }

  /** A method loses the conditions and subtasks that the target has no words for. */
  private Term method() {
    Term task =
        Strategy.isTop(statement)
            ? term("winGame", term("player"))
            : rewording.of(Strategy.task(statement));
    List<Term> required = own.map(worlds.source()::conditions).orElse(List.of());
    Stream<Term> carried =
        kept(Conjunctions.goals(Strategy.condition(statement)).stream()
                .filter(
                    goal ->
                        asked.isEmpty() || !goal.is(Program.FACT, 1) || !required.contains(goal)))
            .filter(goal -> !isMiscast(goal, task));
    List<Term> steps = Strategy.steps(statement).stream().map(rewording::of).toList();
    List<Term> conditions = new ArrayList<>(carried.toList());
    asked.orElse(List.of()).stream()
        .filter(goal -> goal.is(Program.FACT, 1))
        .forEach(conditions::add);
    steps.stream()
        .filter(this::isWhole)
        .forEachOrdered(
            step ->
                conditions.addAll(
                    choices(step, Terms.variables(term("binds", task, Terms.list(conditions))))));
    List<Var> bound = Terms.variables(term("binds", task, Terms.list(conditions)));
    return Strategy.method(
        Conjunctions.of(conditions.stream().distinct().toList()),
        task,
        steps.stream()
            .filter(
                step ->
                    step.is("achieve", 1)
                        ? isWhole(step) && bound.containsAll(Terms.variables(step))
                        : isWhole(step) || !Strategy.isTop(statement))
            .toList());
  }

  /**
   * Returns the conditions that choose a subtask's objects where nothing else does: those that an
   * action which may achieve it asks of an object of their sort.
   */
  private List<Term> choices(Term step, List<Var> bound) {
    if (!step.is("achieve", 1) || !step.arg(0).is("true", 1)) {
      return List.of();
    }
    Instance fact = worlds.words().fact(step.arg(0).arg(0));
    List<Instance> achievers =
        worlds.outline().stream()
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
        .filter(i -> worlds.outline().contains(term("sameSort", move.place(i), place)))
        .mapToObj(move.args()::get)
        .flatMap(
            object ->
                worlds.words().conditions(move).orElse(List.of()).stream()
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
        || isTypeTest(goal)
        || !task.is("achieve", 1)
        || !task.arg(0).is("true", 1)) {
      return false;
    }
    Instance test = worlds.words().fact(goal.arg(0));
    Instance fact = worlds.words().fact(task.arg(0).arg(0));
    IntPredicate isApart =
        i ->
            Stream.of("overlaps", "wantedFrom")
                .noneMatch(
                    relation ->
                        worlds
                            .outline()
                            .contains(
                                term(
                                    relation,
                                    fact.place(fact.args().indexOf(test.args().get(i))),
                                    test.place(i))));
    return worlds.outline().contains(term("holds", fact.form()))
        && fact.args().containsAll(test.args())
        && IntStream.range(0, test.args().size()).anyMatch(isApart);
  }

  private Stream<Term> kept(Stream<Term> goals) {
    return goals.map(rewording::of).filter(this::isWhole);
  }

  private boolean isWhole(Term term) {
    return Terms.subterms(term).stream().noneMatch(part -> worlds.symbols().contains(part.name()));
  }

  /** Tells whether every variable that a clause concludes with, or compares, gets a value. */
  private static boolean isSafe(Term result) {
    if (!result.is(":-", 2) || result.arg(0).is("replaces", 2)) {
      return true;
    }
    Term head = result.arg(0);
    Set<Term> bound = new HashSet<>(head.arity() == 2 ? Terms.variables(head.arg(0)) : List.of());
    Set<Term> needed = new HashSet<>(Terms.variables(head.arg(head.arity() - 1)));
    for (Term goal : Conjunctions.goals(result.arg(1))) {
      (goal.is("\\=", 2) ? needed : goal.is("\\+", 1) ? new HashSet<Term>() : bound)
          .addAll(Terms.variables(goal));
    }
    return bound.containsAll(needed);
  }
}
