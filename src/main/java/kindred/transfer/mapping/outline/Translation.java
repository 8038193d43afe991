package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.learner.outline.Instance;
import kindred.learner.outline.Lexicon;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * One {@link Restatement statement} on its way into the target's terms.
 *
 * @param own the source's move that it is about
 * @param asked the target's conditions for the partner of that move, if its rules are open
 */
record Translation(
    Worlds worlds,
    Term statement,
    Optional<Instance> own,
    Rewording rewording,
    Optional<List<Term>> asked) {
  /**
   * The two worlds, as far as a translation needs them. No symbol of the source may be left in a
   * result.
   */
  record Worlds(Restatement source, Set<String> symbols, Set<Term> outline, Lexicon words) {}

  /**
   * Returns what a statement comes to, which may be nothing.
   *
   * @param ofValues rewrites the compounds that stand inside facts and moves
   */
  static Stream<Term> of(
      Term statement, Worlds worlds, Renaming renaming, UnaryOperator<Term> ofValues) {
    Optional<Instance> own = Restatement.moveOf(statement);
    Rewording rewording = new Rewording(renaming, worlds.outline(), ofValues, own);
    Translation translation =
        new Translation(
            worlds,
            statement,
            own,
            rewording,
            rewording.move().flatMap(worlds.words()::conditions));
    Stream<Term> translated =
        statement.is(":-", 2)
            ? new ClauseTranslation(translation).result()
            : Stream.of(
                Strategy.isMethod(statement)
                    ? new MethodTranslation(translation).result()
                    : rewording.of(statement));
    return translated
        .flatMap(new CountedFlags()::expand)
        .filter(translation::isWhole)
        .filter(Translation::isSafe)
        .flatMap(new EnumeratedValues(worlds.words())::expand)
        .map(each -> Grounding.withVariables(Grounding.grounded(each)));
  }

  /** Rewrites some goals, and keeps those that the target has words for. */
  Stream<Term> kept(Stream<Term> goals) {
    return goals.map(rewording::of).filter(this::isWhole);
  }

  /** Tells whether a term has no symbol of the source. */
  boolean isWhole(Term term) {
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
