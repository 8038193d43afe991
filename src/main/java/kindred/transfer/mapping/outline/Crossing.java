package kindred.transfer.mapping.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Lexicon;
import kindred.term.Term;
import kindred.transfer.mapping.Supplements;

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
  private final OutlineTheory theory;
  private final Supplements supplements;

  Crossing(Restatement source, Set<String> symbols, OutlineTheory theory, Supplements supplements) {
    this.source = source;
    this.symbols = symbols;
    this.theory = theory;
    this.supplements = supplements;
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
    theory.assume(match);
    Translation.Worlds worlds =
        new Translation.Worlds(source, symbols, outline, new Lexicon(outline));
    Function<Term, Stream<Term>> translate =
        statement ->
            theory.crosses(statement)
                ? Translation.of(statement, worlds, renaming, ofValues)
                : Stream.of();
    List<Carried> carried = new ArrayList<>();
    for (Restatement.Statement each : statements) {
      List<Term> general = translate.apply(each.general()).toList();
      (general.isEmpty() ? each.cases().stream().flatMap(translate) : general.stream())
          .forEach(fact -> carried.add(new Carried(fact, each.original())));
    }

    List<Carried> plain =
        source.plainEffects().stream()
            .flatMap(
                each ->
                    translate
                        .apply(each.general())
                        .filter(LearnedClause::isEffect)
                        .map(fact -> new Carried(fact, each.original())))
            .toList();
    List<Term> news = supplements.to(facts(carried), facts(plain));
    plain.stream().filter(each -> news.contains(each.fact())).forEach(carried::add);
    return carried;
  }

  private static List<Term> facts(List<Carried> carried) {
    return carried.stream().map(Carried::fact).toList();
  }
}
