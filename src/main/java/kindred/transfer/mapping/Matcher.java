package kindred.transfer.mapping;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import kindred.analogy.Budget;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Parameters;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;

/** SME as it is set up for games. */
public final class Matcher {
  private static final Set<String> SORTS =
      Set.of(
          "avatar",
          "portable",
          "opposition",
          "destination",
          "movement",
          "gameAction",
          "statePredicate",
          "flag",
          "possessionPred",
          "staticPredicate",
          "mereSymbol",
          "idle");

  /** Game cases are full of near ties, which the greedy merge alone settles by chance. */
  private static final Budget MERGE_BUDGET = Budget.ofSteps(500_000);

  private Matcher() {}

  /** Returns the matcher that ascends over some {@code genlPreds} links, if asked to. */
  public static Sme over(List<Term> links, boolean ascends) {
    Parameters parameters = Parameters.DEFAULT.withSearch(MERGE_BUDGET).withMappings(1, 1);
    return new Sme(Vocabulary.of(links), ascends ? parameters : parameters.withAscensionDepth(0));
  }

  /** Returns the matcher that merges greedily, and looks no further. */
  public static Sme quick() {
    return new Sme(
        Vocabulary.of(List.of()), Parameters.DEFAULT.withMappings(1, 1).withAscensionDepth(0));
  }

  /** Whatever is not a game's own symbol matches only itself, and nothing matches across sorts. */
  public static List<Filter> filters(Set<String> symbols) {
    return List.of(
        new Filter.Rigid(entity -> !symbols.contains(entity.name())),
        new Filter.NotAcrossPartitions(SORTS));
  }

  /** Returns the pairs that a user forces or forbids, of those whose first symbol a source has. */
  static List<Filter> guidance(Setup setup, PreparedWorld source, PreparedWorld target) {
    BiFunction<List<Setup.Link>, BiFunction<Term, Term, Filter>, Stream<Filter>> filters =
        (links, filter) ->
            links.stream()
                .filter(link -> source.names().realSymbols().contains(link.source()))
                .map(
                    link ->
                        filter.apply(
                            term(source.names().conceal(link.source())),
                            term(target.names().conceal(link.target()))));
    return Stream.concat(
            filters.apply(setup.required(), Filter.Required::new),
            filters.apply(setup.excluded(), Filter.Excluded::new))
        .toList();
  }

  /** Returns the answers to a one-place predicate of {@code prolog/transfer/case.pl}, as a case. */
  public static Case elaborate(String name, Prolog prolog, String predicate) {
    return Case.of(
        name,
        prolog.answers(term(predicate, new Var("Fact"))).stream().map(a -> a.arg(0)).toList());
  }
}
