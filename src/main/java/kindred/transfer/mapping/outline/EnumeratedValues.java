package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Instance;
import kindred.learner.outline.Lexicon;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Re-represents flags as the values of one variable, for a target that says {@code (lamp on)} and
 * {@code (lamp off)} where the source has {@code lit}. To add one value is to replace the others,
 * and to delete one of two is to add the other.
 */
record EnumeratedValues(Lexicon words) {
  /** Returns a translation, as it must be for the target, and any clause that must go with it. */
  Stream<Term> expand(Term translation) {
    if (!LearnedClause.isEffect(translation) || !words.isFact(translation.arg(0).arg(1))) {
      return Stream.of(translation);
    }
    Term head = translation.arg(0);
    Instance fact = words.fact(head.arg(1));
    List<Term> others =
        words.alternatives(fact.form()).stream().filter(view -> !view.equals(fact.form())).toList();
    if (others.isEmpty()) {
      return Stream.of(translation);
    }
    Term goals =
        Conjunctions.of(
            Stream.concat(
                    Conjunctions.goals(translation.arg(1)).stream(),
                    Stream.of(term(Program.HOLDS, head.arg(1))))
                .distinct()
                .toList());
    return Stream.of(
        replacement(fact.form()),
        head.is(LearnedClause.DELETES, 2) && others.size() == 1
            ? term(
                ":-",
                term(
                    LearnedClause.ADDS,
                    head.arg(0),
                    new Instance(others.get(0), fact.args()).written()),
                goals)
            : translation);
  }

  private static Term replacement(Term view) {
    Term fact = Instance.general(view).written();
    Function<String, Term> withValue =
        name ->
            term(
                fact.name(),
                fact.args().stream().map(arg -> arg instanceof Var ? arg : new Var(name)).toList());
    return term(
        ":-", term("replaces", withValue.apply("New"), withValue.apply("Old")), term("true"));
  }
}
