package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Forms;
import kindred.learner.outline.Instance;
import kindred.learner.outline.Lexicon;
import kindred.learner.strategy.Strategy;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/**
 * What a source's knowledge comes to for each of its views and actions, which a target may tell
 * apart.
 */
record SpecialCases(List<Term> outline, Lexicon words, List<Term> knowledge) {
  /** Returns the clauses of a predicate, with variables of their own. */
  Stream<Term> clauses(String name, int arity) {
    return knowledge.stream()
        .filter(each -> each.is(":-", 2) && each.arg(0).is(name, arity))
        .map(
            clause ->
                Terms.mapLeaves(
                    clause, leaf -> leaf instanceof Var ? new Var("Of" + leaf.name()) : leaf));
  }

  /** Returns what {@code replaces/2} comes to within each view, and from one view to another. */
  Stream<Term> implied(Term known) {
    Term head = known.arg(0);
    if (known.is(":-", 2) && head.is("replaces", 2)) {
      return inEachView(known, head.arg(0))
          .filter(each -> isOfOneForm(each.arg(0).arg(0), each.arg(0).arg(1)));
    }
    if (!LearnedClause.isEffect(known) || !head.is(LearnedClause.ADDS, 2)) {
      return Stream.of();
    }
    return clauses("replaces", 2)
        .flatMap(
            rule ->
                Substitution.EMPTY
                    .unify(rule.arg(0).arg(0), head.arg(1))
                    .map(found -> found.apply(rule.arg(0).arg(1)))
                    .stream())
        .map(
            old ->
                term(
                    ":-",
                    term(LearnedClause.DELETES, head.arg(0), old),
                    Conjunctions.of(
                        Stream.concat(
                                Conjunctions.goals(known.arg(1)).stream(),
                                Stream.of(term(Program.HOLDS, old)))
                            .toList())))
        .flatMap(
            deletion ->
                Stream.concat(Stream.of(deletion), inEachView(deletion, deletion.arg(0).arg(1))))
        .filter(
            deletion ->
                Forms.value(words.fact(head.arg(1)).form()).isPresent()
                    && !isOfOneForm(head.arg(1), deletion.arg(0).arg(1)));
  }

  private boolean isOfOneForm(Term fact, Term other) {
    return words.fact(fact).form().equals(words.fact(other).form());
  }

  /** Returns some knowledge with one of its facts narrowed to each view that it is not yet of. */
  private Stream<Term> inEachView(Term known, Term fact) {
    return words.views(fact).stream().flatMap(view -> narrowed(known, fact, view));
  }

  private static Stream<Term> narrowed(Term known, Term fact, Term view) {
    return Substitution.EMPTY
        .unify(fact, Instance.of(view, fact).written())
        .map(found -> found.apply(known))
        .filter(each -> !each.equals(known))
        .stream();
  }

  /** Returns what some knowledge says of each action, and of each value of a variable. */
  Stream<Term> cases(Term known) {
    return forEachAction(known)
        .flatMap(this::forEachValue)
        .filter(each -> !each.equals(known))
        .flatMap(this::settled);
  }

  /** A clause on any move is one on each action that has made such a change. */
  private Stream<Term> forEachAction(Term known) {
    Term head = known.arg(0);
    if (!LearnedClause.isEffect(known)
        || !(head.arg(0) instanceof Var)
        || !words.isFact(head.arg(1))) {
      return Stream.of(known);
    }
    return outline.stream()
        .filter(
            fact -> fact.is(head.name(), 2) && fact.arg(1).equals(words.fact(head.arg(1)).form()))
        .map(fact -> Instance.general(fact.arg(0)).written())
        .flatMap(
            move ->
                Substitution.EMPTY
                    .unify(head.arg(0), move)
                    .map(found -> found.apply(known))
                    .stream());
  }

  /** Gives each variable that stands where a fact has one of a few values each of them. */
  private Stream<Term> forEachValue(Term known) {
    return Terms.subterms(known).stream()
        .map(
            part ->
                words.views(part).stream()
                    .filter(view -> !words.alternatives(view).isEmpty())
                    .flatMap(view -> narrowed(known, part, view))
                    .toList())
        .filter(narrower -> !narrower.isEmpty())
        .findFirst()
        .map(narrower -> narrower.stream().flatMap(this::forEachValue))
        .orElse(Stream.of(known));
  }

  /** A static fact about nothing but such values says that they differ, and is no longer needed. */
  private Stream<Term> settled(Term known) {
    Set<Term> values =
        words.forms().stream()
            .flatMap(form -> Forms.value(form).stream())
            .collect(Collectors.toSet());
    int body = known.is(":-", 2) ? 1 : known.arity() - (Strategy.isMethod(known) ? 2 : 1);
    Map<Boolean, List<Term>> goals =
        Conjunctions.goals(known.arg(body)).stream()
            .collect(
                Collectors.partitioningBy(
                    goal ->
                        goal.is(Program.FACT, 1)
                            && goal.arg(0).arity() > 0
                            && values.containsAll(goal.arg(0).args())));
    List<Term> args = new ArrayList<>(known.args());
    args.set(body, Conjunctions.of(goals.getOrDefault(false, List.of())));
    return Stream.of(term(known.name(), args))
        .filter(
            unused ->
                goals.getOrDefault(true, List.of()).stream()
                    .allMatch(
                        goal -> Set.copyOf(goal.arg(0).args()).size() == goal.arg(0).arity()));
  }
}
