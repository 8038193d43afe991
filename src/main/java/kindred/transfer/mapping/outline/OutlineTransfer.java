package kindred.transfer.mapping.outline;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analogy.Filter;
import kindred.learner.Belief;
import kindred.learner.model.LearnedClause;
import kindred.learner.outline.Abbreviations;
import kindred.learner.outline.Forms;
import kindred.learner.strategy.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Atom;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;
import kindred.transfer.mapping.Analogy;
import kindred.transfer.mapping.Matcher;
import kindred.transfer.mapping.Offer;

/**
 * Transfer between worlds that need have no board. SME proposes a mapping between their outlines,
 * and a search improves it, again whenever the target's outline has grown. Where rival mappings fit
 * alike, the best one's knowledge crosses, with the actions that would tell them apart.
 */
public final class OutlineTransfer {
  private static final int EVIDENCE_SHOWN = 4;

  /** SME's first mapping needs only to be near a good one. */
  private static final int MOST_FACTS_FOR_SME = 400;

  private final LearnedGame learned;
  private final PreparedWorld source;
  private final PreparedWorld target;
  private final Prolog judge;
  private final Setup setup;
  private final List<Term> base;
  private final List<Term> knowledge;
  private final Map<String, MappingSearch.Weight> weights;
  private Map<Term, Term> latest = Map.of();

  /** Takes a fresh solver for {@code prolog/transfer/outlines.pl}. */
  public OutlineTransfer(LearnedGame learned, PreparedWorld target, Setup setup, Prolog judge) {
    this.learned = learned;
    this.target = target;
    this.judge = judge;
    this.setup = setup;
    source = learned.world();
    base = learned.outline();
    Abbreviations abbreviations = Abbreviations.in(base);
    knowledge =
        learned.opaqueBeliefs().stream()
            .filter(belief -> !belief.provenance().is("presumed", 0))
            .map(Belief::fact)
            .filter(fact -> fact.is(":-", 2) || Strategy.isPart(fact))
            .flatMap(
                fact ->
                    fact.arg(0).is("replaces", 2) ? abbreviations.instances(fact) : Stream.of(fact))
            .map(abbreviations::shorten)
            .toList();
    weights = MappingSearch.Weight.allIn(judge);
    base.forEach(fact -> judge.add(term("sourceOutline", fact)));
    if (setup.guidesMapping()) {
      judge.add(term("guided"));
    }
  }

  /**
   * Matches the source with the target's outline, and translates what may cross.
   *
   * @param identity how the source is the target in other words, if it is
   */
  public Offer run(List<Term> outline, Optional<Isomorphism> identity) {
    List<MappingSearch.Match> rivals =
        new MappingSearch(base, outline, weights, (own, other) -> guidance(own, other, identity))
            .improve(latest.isEmpty() ? proposal(outline) : latest);
    MappingSearch.Match best = rivals.get(0);
    latest = best.partners();
    tell("targetOutline", 1, outline.stream().map(List::of));
    List<List<Belief>> offers =
        rivals.stream().map(rival -> beliefs(rival, outline, identity)).toList();
    List<Belief> beliefs = new ArrayList<>(offers.get(0));
    List<String> losses =
        beliefs.isEmpty()
            ? List.of("analogy declined: no move of the target is like one of the source")
            : List.of();
    disputed(offers)
        .forEach(
            action ->
                beliefs.add(new Belief(term("disputed", action), origin(term("rivalMappings")))));
    Analogy analogy =
        new Analogy(
            source.name(),
            best.percent(),
            pairs(best, renaming(best, outline, identity)),
            losses,
            OutlineCases.of(source.name(), base).facts().stream().map(source::reveal).toList(),
            OutlineCases.of(target.name(), outline).facts().stream().map(target::reveal).toList());
    return new Offer(analogy, beliefs, Map.of());
  }

  private Map<Term, Term> proposal(List<Term> outline) {
    Function<List<Term>, List<Term>> weightiest =
        facts ->
            facts.stream()
                .sorted(
                    Comparator.comparingDouble(
                        fact ->
                            -Optional.ofNullable(weights.get(fact.name()))
                                .map(MappingSearch.Weight::gain)
                                .orElse(0.0)))
                .limit(MOST_FACTS_FOR_SME)
                .toList();
    return Matcher.quick()
        .match(
            OutlineCases.of(source.name(), weightiest.apply(base)),
            OutlineCases.of(target.name(), weightiest.apply(outline)),
            List.of(new Filter.Rigid(entity -> !(entity instanceof Atom))))
        .best()
        .map(OutlineCases::pairs)
        .orElse(Map.of());
  }

  /** Returns 1 if two forms or places must pair, -1 if they must not, and otherwise 0. */
  private int guidance(Term own, Term other, Optional<Isomorphism> identity) {
    if (!Forms.isForm(own)) {
      return identity
              .flatMap(
                  found ->
                      found.placeOf(
                          own.arg(0).arg(0).name(),
                          Forms.arity(own.arg(0)),
                          ((Int) own.arg(1)).intValue() - 1))
              .filter(
                  place ->
                      other.arg(1).equals(Int.of(place + 1L))
                          && guidance(own.arg(0), other.arg(0), identity) > 0)
              .isPresent()
          ? 1
          : 0;
    }
    Setup.Link link =
        new Setup.Link(
            source.names().reveal(own.arg(0).name()), target.names().reveal(other.arg(0).name()));
    boolean isSame = identity.filter(found -> found.rewrite(own).equals(other)).isPresent();
    return setup.excluded().contains(link) ? -1 : setup.required().contains(link) || isSame ? 1 : 0;
  }

  private Renaming renaming(
      MappingSearch.Match match, List<Term> outline, Optional<Isomorphism> identity) {
    Map<Term, Term> given =
        new LinkedHashMap<>(identity.map(Isomorphism::constants).orElse(Map.of()));
    match.partners().keySet().stream()
        .filter(Forms::isForm)
        .forEach(form -> given.remove(form.arg(0)));
    Set<String> forms =
        base.stream()
            .filter(fact -> fact.is("declared", 1))
            .map(fact -> fact.arg(0).arg(0).name())
            .collect(Collectors.toSet());
    for (Setup.Link link : setup.required()) {
      if (source.names().realSymbols().contains(link.source())
          && !forms.contains(source.names().conceal(link.source()))) {
        given.put(
            term(source.names().conceal(link.source())),
            term(target.names().conceal(link.target())));
      }
    }
    Renaming renaming = new Renaming(match.partners(), base, outline, given);
    renaming
        .objects()
        .entrySet()
        .removeIf(
            pair ->
                setup
                    .excluded()
                    .contains(
                        new Setup.Link(source.show(pair.getKey()), target.show(pair.getValue()))));
    return renaming;
  }

  private List<Belief> beliefs(
      MappingSearch.Match match, List<Term> outline, Optional<Isomorphism> identity) {
    Renaming renaming = renaming(match, outline, identity);
    tell("shared", 1, match.shared().stream().map(List::of));
    tell(
        "corresponds",
        2,
        match.partners().entrySet().stream().map(pair -> List.of(pair.getKey(), pair.getValue())));
    tell(
        "likeness",
        2,
        Stream.of(List.of(Int.of(percent(match.ofSource())), Int.of(percent(match.ofTarget())))));
    Translation translation =
        new Translation(
            renaming,
            outline,
            source.symbols(),
            value -> identity.map(found -> found.rewrite(value)).orElse(value));
    Abbreviations abbreviations = Abbreviations.in(outline);
    List<Term> preconditions =
        knowledge.stream().filter(fact -> fact.is(":-", 2) && fact.arg(0).is("legal", 1)).toList();
    List<Belief> beliefs =
        knowledge.stream()
            .filter(fact -> judge.holds(term("crosses", Grounding.grounded(fact))))
            .flatMap(
                fact ->
                    translation
                        .of(Strategy.forAnyGoal(fact), preconditions)
                        .map(result -> new Belief(abbreviations.lengthen(result), origin(fact))))
            .distinct()
            .toList();
    boolean hasMethods =
        beliefs.stream()
            .anyMatch(belief -> Strategy.isMethod(belief.fact()) && !Strategy.isTop(belief.fact()));
    return beliefs.stream()
        .filter(belief -> hasMethods || !Strategy.isPart(belief.fact()))
        .toList();
  }

  private Term origin(Term original) {
    return term(
        "transferredFrom", new Str(source.name()), source.reveal(Grounding.grounded(original)));
  }

  /**
   * Returns the actions of which rival offers predict different things, the most disputed first.
   */
  private static List<Term> disputed(List<List<Belief>> offers) {
    Map<String, Set<Set<Term>>> predictions = new TreeMap<>();
    for (List<Belief> offer : offers) {
      offer.stream()
          .map(Belief::fact)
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

  private static int percent(double share) {
    return (int) Math.round(100 * share);
  }

  private void tell(String predicate, int arity, Stream<List<Term>> rows) {
    judge.replace(new Indicator(predicate, arity), rows.map(row -> term(predicate, row)).toList());
  }

  private List<Analogy.Pair> pairs(MappingSearch.Match match, Renaming renaming) {
    Set<String> used = learned.strategySymbols();
    List<Analogy.Pair> pairs = new ArrayList<>();
    Map<Term, Term> things = new LinkedHashMap<>(renaming.objects());
    things.keySet().removeIf(own -> !source.symbols().contains(own.name()));
    things.forEach(
        (own, partner) ->
            pairs.add(
                new Analogy.Pair(
                    source.show(own),
                    target.show(partner),
                    List.of(),
                    Analogy.Basis.STRUCTURE,
                    used.contains(own.name()),
                    List.of())));
    renaming
        .partners()
        .forEach(
            (form, partner) ->
                pairs.add(
                    new Analogy.Pair(
                        source.show(form.arg(0)),
                        target.show(partner.form().arg(0)),
                        partner.isPlain(form) ? List.of() : partner.order(),
                        Analogy.Basis.METAMAPPING,
                        used.contains(form.arg(0).name()),
                        evidence(form, match))));
    pairs.sort(Comparator.comparing(Analogy.Pair::basis).thenComparing(Analogy.Pair::source));
    return pairs;
  }

  /** Returns the weightiest facts about a form that the target shares, each beside its image. */
  private List<List<Term>> evidence(Term form, MappingSearch.Match match) {
    return match.shared().stream()
        .filter(fact -> Terms.subterms(fact).contains(form))
        .sorted(
            Comparator.comparingDouble(
                fact -> -Objects.requireNonNull(weights.get(fact.name())).gain()))
        .limit(EVIDENCE_SHOWN)
        .map(
            fact ->
                List.of(
                    source.reveal(OutlineCases.plain(fact)),
                    target.reveal(
                        OutlineCases.plain(
                            term(
                                fact.name(),
                                fact.args().stream()
                                    .map(arg -> match.partners().getOrDefault(arg, arg))
                                    .toList())))))
        .toList();
  }
}
