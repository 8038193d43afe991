package kindred.transfer.mapping;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Normalisation;
import kindred.analogy.Sme;
import kindred.learner.Belief;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;
import kindred.transfer.Technique;

/** The far transfer algorithm (Hinrichs and Forbus 2011, Figure 13), for one source. */
public final class FarTransfer {
  /** The loss of an analogy that is not sound. */
  static final String DECLINED =
      "analogy declined: the worlds are unlike, so only what cannot mislead is carried over";

  private static final Var WHAT = new Var("What");

  private final LearnedGame learned;
  private final PreparedWorld source;
  private final PreparedWorld target;
  private final Prolog aboutSource;
  private final Prolog aboutTarget;
  private final Setup setup;
  private final Positions positions;
  private final Sme sme;
  private final Case base;
  private final Case probe;

  /** Step 1: describes both worlds. Takes a fresh solver for each. */
  public FarTransfer(
      LearnedGame learned, PreparedWorld target, Setup setup, Prolog forSource, Prolog forTarget) {
    this.learned = learned;
    this.source = learned.world();
    this.target = target;
    this.setup = setup;
    positions = new Positions(source);
    aboutSource = source.described(forSource);
    aboutTarget = target.described(forTarget);
    base = elaborate(source, aboutSource);
    probe = elaborate(target, aboutTarget);
    List<Term> links = new ArrayList<>(source.findings("genlPreds"));
    links.addAll(target.findings("genlPreds"));
    sme = Matcher.over(links, setup.uses(Technique.ASCENSION));
    describeSource();
    target
        .ruleFindings("dependsOn", "mayAdd")
        .forEach(finding -> aboutTarget.add(term("known", finding)));
  }

  /** Steps 2 to 5: matches the worlds, under some more filters, and translates what was learned. */
  Offer run(List<Filter> more) {
    Match match = sme.match(base, probe, filters(more));
    Optional<Mapping> best = match.best();
    if (best.isEmpty()) {
      return new Offer(
          analogy(0, List.of(), List.of("symbol unmapped: the two worlds have nothing in common")),
          List.of(),
          Map.of());
    }
    Mapping mapping = best.get();
    int similarity = percent(mapping, Normalisation.MEAN);
    Map<Term, Term> partners = partners(mapping);
    tell(
        "similarity",
        2,
        Stream.of(
            term("similarity", Int.of(similarity), Int.of(percent(mapping, Normalisation.BASE)))));
    tellPartners(partners);
    tell("carried", 2, Stream.of());
    List<Belief> beliefs = transferable().flatMap(this::translate).distinct().toList();
    List<String> losses = new ArrayList<>(losses());
    if (match.truncated()) {
      losses.add(Match.TRUNCATED);
    }
    boolean isSound = setup.guidesMapping() || aboutTarget.holds(term("soundAnalogy"));
    if (!isSound) {
      losses.add(DECLINED);
    }
    List<Analogy.Pair> pairs = new Correspondences(learned, target, mapping, this::standIn).pairs();
    List<Belief> crossing =
        beliefs.stream()
            .filter(
                belief ->
                    isSound
                        || aboutTarget.holds(term("isHarmless", Grounding.grounded(belief.fact()))))
            .toList();
    return new Offer(analogy(similarity, pairs, losses), crossing, partners);
  }

  /** Returns the pairs, each {@code Source-Target}, that may be to blame for a refuted clause. */
  List<Term> blame(Offer offer, Term refuted, List<Term> confirmed) {
    tellPartners(offer.partners());
    Term upheld = Terms.list(confirmed.stream().map(Grounding::grounded).toList());
    return aboutTarget.answers(term("blamed", Grounding.grounded(refuted), upheld, WHAT)).stream()
        .map(answer -> answer.arg(2))
        .toList();
  }

  private static int percent(Mapping mapping, Normalisation normalisation) {
    return (int) Math.round(100 * mapping.normalisedScore(normalisation));
  }

  /** A predicate that is paired both ways takes the partner that ascension gives it. */
  private Map<Term, Term> partners(Mapping mapping) {
    Map<Term, Term> partners = new TreeMap<>(mapping.entities());
    mapping
        .functors()
        .forEach((functor, translation) -> partners.put(term(functor), term(translation.target())));
    partners.keySet().removeIf(symbol -> !source.symbols().contains(symbol.name()));
    return partners;
  }

  private void tellPartners(Map<Term, Term> partners) {
    tell(
        "corresponds",
        2,
        partners.entrySet().stream().map(p -> term("corresponds", p.getKey(), p.getValue())));
  }

  private void tell(String predicate, int arity, Stream<Term> facts) {
    aboutTarget.replace(new Indicator(predicate, arity), facts.toList());
  }

  private Optional<Term> standIn(Term thing) {
    return aboutTarget.first(term("standsIn", thing, WHAT)).map(answer -> answer.arg(1));
  }

  private Analogy analogy(int similarity, List<Analogy.Pair> pairs, List<String> losses) {
    return new Analogy(
        source.name(),
        similarity,
        pairs,
        List.copyOf(losses),
        base.facts().stream().map(source::reveal).toList(),
        probe.facts().stream().map(target::reveal).toList());
  }

  /**
   * Step 3: returns the knowledge that can hold in another world, with its variables as {@code
   * var(N)}.
   */
  private Stream<Term> transferable() {
    return learned.opaqueBeliefs().stream()
        .filter(belief -> !belief.provenance().is("presumed", 0))
        .map(belief -> Grounding.grounded(belief.fact()))
        .filter(fact -> aboutSource.holds(term("transferable", fact)));
  }

  /**
   * Steps 4 and 5: has {@code prolog/transfer/skolems.pl} put a fact in the target's terms, if it
   * can.
   */
  private Stream<Belief> translate(Term fact) {
    Term provenance = learned.origin(fact);
    List<Term> translations =
        aboutTarget.answers(term("translated", positions.abstracted(fact), WHAT)).stream()
            .map(answer -> answer.arg(1))
            .toList();
    translations.forEach(translation -> aboutTarget.add(term("carried", fact, translation)));
    return translations.stream()
        .map(translation -> new Belief(Grounding.withVariables(translation), provenance));
  }

  private Case elaborate(PreparedWorld world, Prolog prolog) {
    if (!setup.uses(Technique.METAMAPPING)) {
      prolog.add(term("switchedOff", term(Technique.METAMAPPING.word())));
    }
    return Matcher.elaborate(world.name(), prolog, "caseFact");
  }

  private List<Filter> filters(List<Filter> more) {
    Set<String> symbols = source.symbols();
    symbols.addAll(target.symbols());
    List<Filter> filters = new ArrayList<>(Matcher.filters(symbols));
    filters.addAll(Matcher.guidance(setup, source, target));
    filters.addAll(more);
    return filters;
  }

  private void describeSource() {
    source.symbols().forEach(symbol -> aboutTarget.add(term("sourceSymbol", term(symbol))));
    source.analysis().findings().forEach(finding -> aboutTarget.add(term("inSource", finding)));
    source
        .analysis()
        .facts()
        .forEach(fact -> aboutTarget.add(term("inSource", term("fact", fact))));
  }

  private List<String> losses() {
    return transferable()
        .filter(Strategy::isMethod)
        .flatMap(method -> aboutTarget.answers(term("unresolved", method, WHAT)).stream())
        .map(
            answer ->
                "skolem unresolved: nothing in the target stands for " + source.show(answer.arg(1)))
        .distinct()
        .toList();
  }
}
