package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Lexicon;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;

/**
 * What a source's knowledge becomes under a mapping, as far as {@code prolog/transfer/outlines.pl}
 * lets it cross.
 */
final class Crossing {
  /** Something that has crossed, and what it was in the source. */
  record Carried(Term fact, Term original) {}

  private final Restatement source;
  private final List<Restatement.Statement> statements;
  private final Set<String> symbols;
  private final Prolog judge;

  /** Takes a solver that knows the source's outline. */
  Crossing(Restatement source, Set<String> symbols, Prolog judge) {
    this.source = source;
    this.symbols = symbols;
    this.judge = judge;
    statements = source.statements();
  }

  /**
   * Translates what may cross to a target.
   *
   * @param ofValues rewrites a compound that stands inside a fact or a move, if it can
   */
  List<Carried> under(
      MappingSearch.Match match,
      Renaming renaming,
      Set<Term> outline,
      UnaryOperator<Term> ofValues) {
    tell("shared", 1, match.shared().stream().map(List::of));
    tell(
        "corresponds",
        2,
        match.partners().entrySet().stream().map(pair -> List.of(pair.getKey(), pair.getValue())));
    tell("likeness", 2, Stream.of(List.of(percent(match.ofSource()), percent(match.ofTarget()))));
    Translation.Worlds worlds =
        new Translation.Worlds(source, symbols, outline, new Lexicon(outline));
    Function<Term, Stream<Term>> translate =
        statement ->
            judge.holds(term("crosses", Grounding.grounded(statement)))
                ? Translation.of(statement, worlds, renaming, ofValues)
                : Stream.of();
    List<Carried> carried = new ArrayList<>();
    for (Restatement.Statement each : statements) {
      List<Term> general = translate.apply(each.general()).toList();
      (general.isEmpty() ? each.cases().stream().flatMap(translate) : general.stream())
          .forEach(fact -> carried.add(new Carried(fact, each.original())));
    }
    List<Term> said = carried.stream().map(Carried::fact).toList();
    for (Restatement.Statement each : source.plainEffects()) {
      translate
          .apply(each.general())
          .filter(
              fact ->
                  LearnedClause.isEffect(fact)
                      && said.stream().noneMatch(other -> LearnedClause.overlap(other, fact)))
          .forEach(fact -> carried.add(new Carried(fact, each.original())));
    }
    return carried;
  }

  private static Term percent(double share) {
    return Int.of(Math.round(100 * share));
  }

  private void tell(String predicate, int arity, Stream<List<Term>> rows) {
    judge.replace(new Indicator(predicate, arity), rows.map(row -> term(predicate, row)).toList());
  }
}
