package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.Belief;
import kindred.learner.model.LearnedClause;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.mapping.Offer;
import kindred.transfer.mapping.Supplements;

/**
 * Transfer between worlds that need have no board. SME proposes a mapping between their outlines,
 * and a search improves it, again whenever the target's outline has grown. Where rival mappings fit
 * alike, the best one's knowledge crosses, with the actions that would tell them apart.
 */
public final class OutlineTransfer {
  /** SME's first mapping needs only to be near a good one. */
  private static final int MOST_FACTS_FOR_SME = 400;

  private final LearnedGame learned;
  private final PreparedWorld source;
  private final PreparedWorld target;
  private final OutlineTheory theory;
  private final Setup setup;
  private final List<Term> base;
  private final Crossing crossing;
  private final Map<String, MappingSearch.Weight> weights;
  private final OutlinePairs shown;
  private Map<Term, Term> latest = Map.of();

  /** Takes a fresh solver for {@code prolog/transfer/outlines.pl}. */
  public OutlineTransfer(LearnedGame learned, PreparedWorld target, Setup setup, Prolog judge) {
    this.learned = learned;
    this.target = target;

    this.setup = setup;
    source = learned.world();
    base = Influence.asPlayed(learned.outline());
    theory = new OutlineTheory(judge, base, setup.guidesMapping());
    crossing =
        new Crossing(
            new Restatement(base, learned.knowledge()),
            source.symbols(),
            theory,
            new Supplements(judge));
    weights = MappingSearch.Weight.allIn(judge);
    shown = new OutlinePairs(learned, target, weights);
  }

  /**
   * Matches the source with the target's outline, and translates what may cross.
   *
   * @param identity how the source is the target in other words, if it is
   */
  public Offer run(List<Term> outline, Optional<Isomorphism> identity) {
    Guidance guidance = new Guidance(source, target, setup, identity);
    MappingSearch search = new MappingSearch(base, outline, weights, guidance::on);
    List<MappingSearch.Match> rivals =
        search.improve(latest.isEmpty() ? proposal(outline) : latest);
    MappingSearch.Match best = rivals.get(0);
    latest = best.partners();
    theory.meet(outline);
    Set<Term> facts = new LinkedHashSet<>(outline);
    Function<MappingSearch.Match, List<Crossing.Carried>> carry =
        match ->
            crossing.under(
                match, guidance.renaming(match, base, outline), facts, guidance::ofValue);
    List<List<Crossing.Carried>> offers = rivals.stream().map(carry).toList();
    List<Crossing.Carried> carried = new ArrayList<>(offers.get(0));

    List<Analogy.Pair> pairs =
        new ArrayList<>(shown.of(best, guidance.renaming(best, base, outline)).toList());
    for (SecondPairs.Pair second : SecondPairs.of(search, best, base, facts, theory)) {
      List<Crossing.Carried> more =
          carry.apply(second.match()).stream().filter(each -> !carried.contains(each)).toList();
      carried.addAll(more);
      Stream.ofNullable(
              guidance.renaming(second.match(), base, outline).partners().get(second.action()))
          .filter(unused -> !more.isEmpty())
          .forEach(
              partner ->
                  shown.ofForm(second.action(), partner, second.match()).forEach(pairs::add));
    }

    List<Belief> beliefs = beliefs(carried);
    List<String> losses =
        beliefs.isEmpty()
            ? List.of("analogy declined: no move of the target is like one of the source")
            : List.of();
    Stream<Belief> disputes =
        disputed(offers).stream()
            .map(
                action ->
                    new Belief(term("disputed", action), learned.origin(term("rivalMappings"))));
    return new Offer(
        analogy(best, pairs, losses, outline),
        Stream.concat(beliefs.stream(), disputes).toList(),
        Map.of());
  }

  private Map<Term, Term> proposal(List<Term> outline) {
    Function<List<Term>, List<Term>> weightiest =
        facts ->
            facts.stream()
                .filter(
                    fact -> !Influence.isOne(fact) || outline.stream().anyMatch(Influence::isOne))
                .sorted(
                    Comparator.comparingDouble(
                        fact ->
                            -Optional.ofNullable(weights.get(fact.name()))
                                .map(MappingSearch.Weight::gain)
                                .orElse(0.0)))
                .limit(MOST_FACTS_FOR_SME)
                .toList();
    return OutlineCases.match(weightiest.apply(base), weightiest.apply(outline));
  }

  /** A strategy crosses only if it says more than to achieve the goal. */
  private List<Belief> beliefs(List<Crossing.Carried> carried) {
    boolean hasMethods = carried.stream().anyMatch(each -> Strategy.hasOwnSteps(each.fact()));
    Map<Term, Belief> beliefs = new LinkedHashMap<>();
    carried.stream()
        .filter(each -> hasMethods || !Strategy.isPart(each.fact()))
        .forEach(
            each ->
                beliefs.putIfAbsent(
                    each.fact(), new Belief(each.fact(), learned.origin(each.original()))));
    return List.copyOf(beliefs.values());
  }

  private Analogy analogy(
      MappingSearch.Match best, List<Analogy.Pair> pairs, List<String> losses, List<Term> outline) {
    Map<List<String>, Analogy.Pair> distinct = new LinkedHashMap<>();
    pairs.forEach(pair -> distinct.putIfAbsent(List.of(pair.source(), pair.target()), pair));
    return new Analogy(
        source.name(),
        best.percent(),
        distinct.values().stream()
            .sorted(Comparator.comparing(Analogy.Pair::basis).thenComparing(Analogy.Pair::source))
            .toList(),
        losses,
        OutlineCases.facts(base.stream().map(source::reveal)),
        OutlineCases.facts(outline.stream().map(target::reveal)));
  }

  /**
   * Returns the actions of which rival offers predict different things, the most disputed first.
   */
  private static List<Term> disputed(List<List<Crossing.Carried>> offers) {
    Map<String, Set<Set<Term>>> predictions = new TreeMap<>();
    for (List<Crossing.Carried> offer : offers) {
      offer.stream()
          .map(Crossing.Carried::fact)
          .filter(fact -> LearnedClause.isEffect(fact) && !(fact.arg(0).arg(0) instanceof Var))
          .collect(Collectors.groupingBy(fact -> fact.arg(0).arg(0).name(), Collectors.toSet()))
          .forEach(
              (action, clauses) ->
                  predictions.computeIfAbsent(action, unused -> new HashSet<>()).add(clauses));
    }
    return predictions.entrySet().stream()
        .filter(each -> each.getValue().size() > 1)
        .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
        .map(each -> term(each.getKey()))
        .toList();
  }
}
