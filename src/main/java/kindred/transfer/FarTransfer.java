package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Normalisation;
import kindred.analogy.Sme;
import kindred.learner.Belief;
import kindred.learner.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Var;

/** The far transfer algorithm (Hinrichs and Forbus 2011, Figure 13), for one source. */
final class FarTransfer {
  /**
   * What one source offers the target: the mapping, and the knowledge in the target's terms.
   *
   * @param score SME's score for the mapping
   * @param partners the target's entity for each of the source's
   */
  record Offer(Analogy analogy, List<Belief> beliefs, double score, Map<Term, Term> partners) {}

  private static final Var WHAT = new Var("What");

  private final LearnedGame learned;
  private final Subject source;
  private final Subject target;
  private final Prolog aboutSource;
  private final Prolog aboutTarget;
  private final Setup setup;
  private final Sme sme;
  private final Case base;
  private final Case probe;

  /** Step 1: describes both games. Takes a fresh solver for each. */
  FarTransfer(
      LearnedGame learned, Subject target, Setup setup, Prolog forSource, Prolog forTarget) {
    this.learned = learned;
    this.source = learned.subject();
    this.target = target;
    this.setup = setup;
    aboutSource = source.described(forSource);
    aboutTarget = target.described(forTarget);
    base = elaborate(source, aboutSource);
    probe = elaborate(target, aboutTarget);
    List<Term> links = new ArrayList<>(source.findings("genlPreds"));
    links.addAll(target.findings("genlPreds"));
    sme = Matcher.over(links, setup.uses(Technique.ASCENSION));
    describeSource();
  }

  /** Steps 2 to 5, with more facts for each case and more filters on the match. */
  Offer run(List<Term> baseEvidence, List<Term> targetEvidence, List<Filter> more) {
    Match match = sme.match(with(base, baseEvidence), with(probe, targetEvidence), filters(more));
    List<Term> knowledge = transferable();
    Optional<Mapping> mapping = sme.extend(match, knowledge, List.of()).best();
    if (match.best().isEmpty() || mapping.isEmpty()) {
      List<String> losses = List.of("symbol unmapped: the two games have nothing in common");
      return new Offer(analogy(0, List.of(), losses), List.of(), 0, Map.of());
    }
    return offer(match.best().get(), mapping.get(), select(mapping.get(), knowledge));
  }

  /** Tells the target's solver of an earlier offer, in place of the latest. */
  void describe(Offer offer) {
    describePartners(offer.partners());
    tell(
        "carried",
        2,
        offer.beliefs().stream()
            .map(belief -> term("carried", belief.provenance(), belief.fact())));
  }

  private void describePartners(Map<Term, Term> partners) {
    tell(
        "corresponds",
        2,
        partners.entrySet().stream().map(p -> term("corresponds", p.getKey(), p.getValue())));
  }

  LearnedGame learned() {
    return learned;
  }

  Prolog aboutSource() {
    return aboutSource;
  }

  /** Returns the solver that holds the target, and the latest mapping with what it carried. */
  Prolog aboutTarget() {
    return aboutTarget;
  }

  private Offer offer(Mapping ofGames, Mapping extended, List<Inference> inferences) {
    int similarity = (int) Math.round(100 * ofGames.normalisedScore(Normalisation.MEAN));
    int coverage = (int) Math.round(100 * ofGames.normalisedScore(Normalisation.BASE));
    tell("similarity", 2, Stream.of(term("similarity", Int.of(similarity), Int.of(coverage))));
    describePartners(extended.entities());
    tell("carried", 2, Stream.of());
    List<Belief> beliefs = inferences.stream().flatMap(this::resolveSkolems).toList();
    List<String> losses = losses(inferences);
    boolean sound = setup.guidesMapping() || aboutTarget.holds(term("soundAnalogy"));
    if (!sound) {
      losses.add(
          "analogy declined: the games are unlike, and the strategy does not carry over whole");
    }
    List<Analogy.Pair> pairs =
        new Correspondences(learned, target, extended, this::standIn).pairs();
    return new Offer(
        analogy(similarity, pairs, losses),
        sound ? beliefs : List.of(),
        ofGames.score(),
        extended.entities());
  }

  private Optional<Term> standIn(Term thing) {
    return aboutTarget.first(term("standsIn", thing, WHAT)).map(answer -> answer.arg(1));
  }

  private Analogy analogy(int similarity, List<Analogy.Pair> pairs, List<String> losses) {
    return new Analogy(
        name(),
        similarity,
        pairs,
        List.copyOf(losses),
        base.facts().stream().map(source::reveal).toList(),
        probe.facts().stream().map(target::reveal).toList());
  }

  private void tell(String predicate, int arity, Stream<Term> facts) {
    aboutTarget.replace(new Indicator(predicate, arity), facts.toList());
  }

  private List<Term> transferable() {
    return learned.opaqueBeliefs().stream()
        .map(Belief::fact)
        .filter(fact -> aboutSource.holds(term("transferable", fact)))
        .toList();
  }

  private Case elaborate(Subject subject, Prolog prolog) {
    if (!setup.uses(Technique.METAMAPPING)) {
      prolog.add(term("switchedOff", term(Technique.METAMAPPING.word())));
    }
    return Matcher.elaborate(subject.game().name(), prolog, "caseFact");
  }

  private static Case with(Case known, List<Term> more) {
    return Case.of(known.name(), Stream.concat(known.facts().stream(), more.stream()).toList());
  }

  private List<Filter> filters(List<Filter> more) {
    Set<String> symbols = source.symbols();
    symbols.addAll(target.symbols());
    List<Filter> filters = new ArrayList<>(Matcher.filters(symbols));
    addGuidance(setup.required(), Filter.Required::new, filters);
    addGuidance(setup.excluded(), Filter.Excluded::new, filters);
    filters.addAll(more);
    return filters;
  }

  private void addGuidance(
      List<Setup.Link> links, BiFunction<Term, Term, Filter> filter, List<Filter> filters) {
    links.stream()
        .filter(link -> source.disguise().realSymbols().contains(link.source()))
        .forEach(
            link ->
                filters.add(
                    filter.apply(
                        term(source.disguise().conceal(link.source())),
                        term(target.disguise().conceal(link.target())))));
  }

  /** Steps 3 and 4: picks the inferences about learned knowledge, their predicates translated. */
  private static List<Inference> select(Mapping mapping, List<Term> knowledge) {
    return mapping.inferences().stream()
        .filter(inference -> knowledge.contains(inference.source()))
        .sorted(Comparator.comparingInt(inference -> knowledge.indexOf(inference.source())))
        .toList();
  }

  /** Step 5: has {@code prolog/transfer/skolems.pl} make an inference usable, if it can. */
  private Stream<Belief> resolveSkolems(Inference inference) {
    Term provenance = term("transferredFrom", new Str(name()), source.reveal(inference.source()));
    Optional<Term> resolved =
        aboutTarget.first(term("resolved", inference.form(), WHAT)).map(answer -> answer.arg(1));
    resolved.ifPresent(fact -> aboutTarget.add(term("carried", inference.source(), fact)));
    return resolved.stream().map(fact -> new Belief(fact, provenance));
  }

  private void describeSource() {
    source.symbols().forEach(symbol -> aboutTarget.add(term("sourceSymbol", term(symbol))));
    Stream.of(
            source.findings("entity"),
            source.findings("entityAttribute"),
            source.findings("agent"),
            source.findings("acquirable"),
            source.findings("goalConjunct"),
            startingPlaces())
        .flatMap(List::stream)
        .forEach(fact -> aboutTarget.add(term("inSource", fact)));
  }

  private List<Term> startingPlaces() {
    return aboutSource.answers(term("startsAt", new Var("Thing"), new Var("Cell")));
  }

  private List<String> losses(List<Inference> inferences) {
    Set<String> losses = new LinkedHashSet<>();
    for (Inference inference : inferences) {
      if (inference.source().is(Strategy.METHOD, 2)) {
        aboutTarget.answers(term("unresolved", inference.form(), WHAT)).stream()
            .map(answer -> describeLoss(answer.arg(1)))
            .forEach(losses::add);
      }
    }
    return new ArrayList<>(losses);
  }

  private String describeLoss(Term fault) {
    String symbol = Phrasing.of(target.reveal(source.reveal(fault.arg(0))));
    return switch (fault.name()) {
      case "skolem" -> "skolem unresolved: nothing in the target stands for " + symbol;
      case "misfit" -> "symbol unmapped: the target's " + symbol + " takes other arguments";
      default -> "symbol unmapped: " + symbol + " has no partner in the target";
    };
  }

  private String name() {
    return source.game().name();
  }
}
