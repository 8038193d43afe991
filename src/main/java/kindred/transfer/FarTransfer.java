package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.analogy.Budget;
import kindred.analogy.Case;
import kindred.analogy.Filter;
import kindred.analogy.Inference;
import kindred.analogy.Mapping;
import kindred.analogy.Match;
import kindred.analogy.Normalisation;
import kindred.analogy.Parameters;
import kindred.analogy.Sme;
import kindred.analogy.Vocabulary;
import kindred.learner.Belief;
import kindred.learner.Strategy;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Var;

/** The far transfer algorithm (Hinrichs and Forbus 2011, Figure 13), for one source. */
final class FarTransfer {
  /** What one source offers the target: the mapping, and the knowledge in the target's terms. */
  record Offer(Analogy analogy, List<Belief> beliefs) {}

  private static final Set<String> PARTITIONS =
      Set.of(
          "avatar",
          "agent",
          "fixture",
          "portable",
          "gameAction",
          "statePredicate",
          "staticPredicate");

  /** Game cases are full of near ties, which the greedy merge alone settles by chance. */
  private static final Budget MERGE_BUDGET = Budget.ofSteps(500_000);

  private static final Var WHAT = new Var("What");

  private final LearnedGame learned;
  private final Subject source;
  private final Subject target;
  private final Prolog aboutSource;
  private final Prolog aboutTarget;

  /** Takes a fresh solver for each of the two games. */
  FarTransfer(LearnedGame learned, Subject target, Prolog forSource, Prolog forTarget) {
    this.learned = learned;
    this.source = learned.subject();
    this.target = target;
    aboutSource = source.described(forSource);
    aboutTarget = target.described(forTarget);
  }

  Offer run() {
    Sme sme = matcher();
    Match match =
        sme.match(elaborate(source, aboutSource), elaborate(target, aboutTarget), filters());
    List<Term> knowledge = transferable();
    Optional<Mapping> mapping = sme.extend(match, knowledge, List.of()).best();
    if (match.best().isEmpty() || mapping.isEmpty()) {
      List<String> losses = List.of("symbol unmapped: the two games have nothing in common");
      return new Offer(new Analogy(name(), 0, List.of(), losses), List.of());
    }
    double similarity = match.best().get().normalisedScore(Normalisation.MEAN);
    return offer(
        mapping.get(), (int) Math.round(100 * similarity), select(mapping.get(), knowledge));
  }

  private Offer offer(Mapping mapping, int similarity, List<Inference> inferences) {
    describeMapping(mapping);
    aboutTarget.add(term("similarity", Int.of(similarity)));
    List<Belief> beliefs = inferences.stream().flatMap(this::resolveSkolems).toList();
    List<String> losses = losses(inferences);
    boolean sound = aboutTarget.holds(term("soundAnalogy"));
    if (!sound) {
      losses.add(
          "analogy declined: the games are unlike, and the strategy does not carry over whole");
    }
    List<Analogy.Pair> pairs = new Correspondences(learned, target, mapping).pairs();
    return new Offer(
        new Analogy(name(), similarity, pairs, List.copyOf(losses)), sound ? beliefs : List.of());
  }

  private List<Term> transferable() {
    return learned.opaqueBeliefs().stream()
        .map(Belief::fact)
        .filter(fact -> aboutSource.holds(term("transferable", fact)))
        .toList();
  }

  /** Step 1: describes a game by its own facts and the findings of static analysis. */
  private static Case elaborate(Subject subject, Prolog prolog) {
    List<Term> facts = prolog.answers(term("caseFact", WHAT)).stream().map(a -> a.arg(0)).toList();
    return Case.of(subject.game().name(), facts);
  }

  /** Step 2: SME, with minimal ascension over the links that static analysis added. */
  private Sme matcher() {
    List<Term> links = new ArrayList<>(source.findings("genlPreds"));
    links.addAll(target.findings("genlPreds"));
    return new Sme(
        Vocabulary.of(links), Parameters.DEFAULT.withSearch(MERGE_BUDGET).withMappings(1, 1));
  }

  /** Whatever is not a game's own matches only itself, and nothing matches across sorts. */
  private List<Filter> filters() {
    Set<String> symbols = source.symbols();
    symbols.addAll(target.symbols());
    return List.of(
        new Filter.Rigid(entity -> !symbols.contains(entity.name())),
        new Filter.NotAcrossPartitions(PARTITIONS));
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

  private void describeMapping(Mapping mapping) {
    source.symbols().forEach(symbol -> aboutTarget.add(term("sourceSymbol", term(symbol))));
    Stream.of(source.findings("entity"), source.findings("entityAttribute"), startingPlaces())
        .flatMap(List::stream)
        .forEach(fact -> aboutTarget.add(term("inSource", fact)));
    for (Map.Entry<Term, Term> pair : mapping.entities().entrySet()) {
      aboutTarget.add(term("corresponds", pair.getKey(), pair.getValue()));
    }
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
    String symbol = Notation.of(target.reveal(source.reveal(fault.arg(0))));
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
