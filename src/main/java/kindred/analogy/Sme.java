package kindred.analogy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import kindred.analogy.sme.Graph;
import kindred.analogy.sme.Identicality;
import kindred.analogy.sme.Network;
import kindred.analogy.sme.Rank;
import kindred.analogy.sme.StrongerMerge;
import kindred.term.Term;

/**
 * The Structure-Mapping Engine, as Forbus, Ferguson, Lovett and Gentner describe it in "Extending
 * SME to Handle Large-Scale Cognitive Modeling" (2017). Immutable, and safe to share between
 * threads.
 *
 * @param vocabulary what is known of the cases' predicates
 * @param parameters the settings
 */
public record Sme(Vocabulary vocabulary, Parameters parameters) {
  /** Makes a matcher with the default settings. */
  public Sme(Vocabulary vocabulary) {
    this(vocabulary, Parameters.DEFAULT);
  }

  /** Finds the best mappings from a base to a target. */
  public Match match(Case base, Case target) {
    return match(base, target, List.of());
  }

  /** Finds the best mappings from a base to a target that some filters allow. */
  public Match match(Case base, Case target, List<Filter> filters) {
    Network network = network(base, target, filters);
    List<Mapping> found = network.mergeGreedily();
    if (parameters.search().steps() == 0 || found.isEmpty()) {
      return result(network, filters, found, false);
    }
    Mapping greedy = Collections.max(found, Comparator.comparingDouble(Mapping::score));
    StrongerMerge merge = new StrongerMerge(network, parameters.search(), greedy);
    Mapping improved = merge.improve();
    if (improved.beats(greedy)) {
      found.add(0, improved);
    }
    return result(network, filters, found, merge.isOptimal());
  }

  /**
   * Adds facts to the cases of a match and extends each of its mappings, keeping every
   * correspondence already made. To reconsider those, match the result's cases afresh.
   */
  public Match extend(Match earlier, List<Term> baseFacts, List<Term> targetFacts) {
    Case base = with(earlier.base(), baseFacts);
    Case target = with(earlier.target(), targetFacts);
    if (earlier.mappings().isEmpty()) {
      return match(base, target, earlier.filters());
    }
    Network network = network(base, target, earlier.filters());
    List<Mapping> extended = earlier.mappings().stream().map(network::extend).toList();
    return result(network, earlier.filters(), extended, false);
  }

  private static Case with(Case earlier, List<Term> facts) {
    return Case.of(
        earlier.name(), Stream.concat(earlier.facts().stream(), facts.stream()).toList());
  }

  private Network network(Case base, Case target, List<Filter> filters) {
    Graph from = new Graph(base, vocabulary);
    Graph to = new Graph(target, vocabulary);
    return new Network(new Identicality(from, to, vocabulary, parameters), filters);
  }

  private Match result(
      Network network, List<Filter> filters, List<Mapping> found, boolean optimal) {
    List<Mapping> mappings =
        found.stream()
            .sorted(Comparator.comparingLong(mapping -> Rank.of(mapping.score(), 0)))
            .limit(parameters.maxMappings())
            .toList();
    return new Match(
        network.identicality.base().source(),
        network.identicality.target().source(),
        filters,
        mappings,
        network.hypotheses.size(),
        network.kernels.size(),
        optimal,
        !optimal && network.isTruncated());
  }
}
