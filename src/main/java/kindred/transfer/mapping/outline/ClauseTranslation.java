package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Sorts;
import kindred.term.Indicator;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * Translates a clause. Where the target's rules are open, their conditions for the move take the
 * place of the source's. An object that only one world's move names is found in the state, by that
 * move's conditions.
 */
record ClauseTranslation(Translation translation) {
  /** Returns the clause in the target's terms, if it has any. */
  Stream<Term> result() {
    Term given = translation.statement().arg(0);
    List<Term> goals = Conjunctions.goals(translation.statement().arg(1));
    Term head = translation.rewording().ofHead(given);
    if (given.is("legal", 1)) {
      return Stream.of(
          clause(
              head,
              Stream.concat(
                  translation.kept(goals.stream().filter(goal -> !isTypeTest(goal))),
                  typeTests())));
    }
    if (given.is("replaces", 2)
        && (head.arg(0).equals(head.arg(1))
            || !Indicator.of(head.arg(0)).equals(Indicator.of(head.arg(1))))) {
      return Stream.of();
    }
    List<Term> body =
        goals.stream()
            .filter(goal -> !isAskedAnyway(goal))
            .map(translation.rewording()::of)
            .filter(goal -> translation.isWhole(goal) || !isTypeTest(goal))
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
    return translation.asked().isPresent()
        && translation
            .own()
            .map(translation.worlds().source()::conditions)
            .orElse(List.of())
            .contains(goal)
        && translation.rewording().move().orElseThrow().args().containsAll(Terms.variables(goal));
  }

  /**
   * Returns the source's conditions on the objects that are used, and that the target's move lacks.
   */
  private List<Term> sourcesFinders(Set<Var> used) {
    if (translation.own().isEmpty() || translation.rewording().move().isEmpty()) {
      return List.of();
    }
    Set<Term> lost = new HashSet<>(translation.own().get().args());
    lost.retainAll(used);
    translation.rewording().move().get().args().forEach(lost::remove);
    List<Term> conditions = translation.worlds().source().conditions(translation.own().get());
    Term head = translation.statement().arg(0);
    Stream<Term> known =
        conditions.isEmpty() && head.is(LearnedClause.DELETES, 2)
            ? Stream.of(term(Program.HOLDS, head.arg(1)))
            : conditions.stream();
    return translation
        .kept(
            known.filter(
                goal ->
                    Program.isWrapper(goal) && !Collections.disjoint(Terms.variables(goal), lost)))
        .toList();
  }

  /**
   * Returns the target's conditions that lead to the objects which are used, and which its move
   * does not name.
   */
  private List<Term> targetsFinders(Set<Var> used) {
    List<Term> conditions = translation.asked().orElse(List.of());
    List<Var> named =
        translation
            .rewording()
            .move()
            .map(move -> Terms.variables(move.written()))
            .orElse(List.of());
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

  static boolean isTypeTest(Term goal) {
    return goal.is(Program.FACT, 1) && goal.arg(0).name().equals(Sorts.TYPE_OF);
  }

  private Stream<Term> typeTests() {
    return translation.rewording().move().stream()
        .flatMap(
            move ->
                IntStream.range(0, move.args().size())
                    .boxed()
                    .flatMap(
                        i ->
                            translation
                                .rewording()
                                .sortOf(move.place(i))
                                .map(
                                    sort ->
                                        term(
                                            Program.FACT,
                                            term(Sorts.TYPE_OF, move.args().get(i), sort)))
                                .stream()));
  }
}
