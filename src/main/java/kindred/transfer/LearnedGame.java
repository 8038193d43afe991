package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.learner.Belief;
import kindred.learner.Learner;
import kindred.learner.Trial;
import kindred.learner.model.Limit;
import kindred.learner.outline.Outline;
import kindred.learner.strategy.Strategy;
import kindred.term.Grounding;
import kindred.term.Str;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * What was learned of one world, and the trials that it was learned in.
 *
 * @param trials in real names
 * @param opaqueBeliefs the model's clauses, the methods, and the facts that follow from them
 * @param learner the learner as it was left, unless the game was loaded from a file
 */
public record LearnedGame(
    PreparedWorld world,
    boolean isMastered,
    List<Trial> trials,
    List<Belief> opaqueBeliefs,
    Optional<Learner> learner) {
  /** Returns what a learner has learned. */
  static LearnedGame of(PreparedWorld world, Learner learner, boolean isMastered) {
    List<Trial> trials = learner.trials().stream().map(trial -> trial.map(world::reveal)).toList();
    return new LearnedGame(world, isMastered, trials, learner.beliefs(), Optional.of(learner));
  }

  /** Returns the world's name. */
  public String name() {
    return world.name();
  }

  /** Returns the findings of static analysis. */
  public List<Term> findings() {
    return world.analysis().findings().stream().map(world::reveal).toList();
  }

  /** Returns what was learned or transferred, each with its provenance. */
  public List<Belief> beliefs() {
    return opaqueBeliefs.stream()
        .filter(belief -> !belief.fact().is("outline", 1))
        .map(b -> new Belief(world.reveal(b.fact()), b.provenance()))
        .toList();
  }

  /** Returns the facts of its {@link Outline}, under opaque names. */
  public List<Term> outline() {
    return opaqueBeliefs.stream()
        .map(Belief::fact)
        .filter(fact -> fact.is("outline", 1))
        .map(fact -> fact.arg(0))
        .toList();
  }

  /** Tells whether another world declares or shows only moves that this one has, spelled alike. */
  boolean hasWordsOf(PreparedWorld other, List<Term> itsOutline) {
    Set<Term> theirs = moves(itsOutline, other);
    return !theirs.isEmpty() && moves(outline(), world).containsAll(theirs);
  }

  private static Set<Term> moves(List<Term> outline, PreparedWorld world) {
    return outline.stream()
        .filter(fact -> fact.arity() == 1 && fact.arg(0).is("move", 2))
        .map(fact -> world.reveal(fact.arg(0)))
        .collect(Collectors.toSet());
  }

  /** Returns the clauses of the model. */
  public List<Term> model() {
    return beliefs().stream().map(Belief::fact).filter(fact -> fact.is(":-", 2)).toList();
  }

  /**
   * Returns the clauses and the parts of the strategy that were not merely presumed, under opaque
   * names.
   */
  public List<Term> knowledge() {
    return learnedBeliefs().map(Belief::fact).toList();
  }

  private Stream<Belief> learnedBeliefs() {
    return opaqueBeliefs.stream()
        .filter(belief -> belief.fact().is(":-", 2) || Strategy.isPart(belief.fact()))
        .filter(belief -> !belief.provenance().is("presumed", 0));
  }

  /** Returns the provenance of what a piece of its knowledge becomes in another world. */
  public Term origin(Term knowledge) {
    return term("transferredFrom", new Str(name()), world.reveal(Grounding.grounded(knowledge)));
  }

  /**
   * Returns the model and the strategy for another problem of the same domain, whose symbols are
   * spelled as here. The method for winning is the one that names no object.
   */
  List<Belief> knowledgeFor(PreparedWorld other) {
    Set<String> symbols = world.symbols();
    UnaryOperator<String> rename =
        symbol ->
            symbols.contains(symbol) ? other.names().name(world.names().reveal(symbol)) : symbol;
    return learnedBeliefs()
        .map(
            belief ->
                new Belief(
                    Terms.mapSymbols(Strategy.forAnyGoal(belief.fact()), rename),
                    elsewhere(belief.provenance())))
        .toList();
  }

  private Term elsewhere(Term provenance) {
    return switch (provenance.name()) {
      case "learnedEarlier", "imaginedIn", "modelled" -> provenance;
      case "repaired" -> term("repaired", provenance.args().stream().map(this::elsewhere).toList());
      default -> term("learnedEarlier", new Str(name()));
    };
  }

  /** Returns what each bound that the learner met did to the result. */
  public List<String> limits() {
    return learner.stream()
        .flatMap(own -> own.imagination().model().limitsMet().stream())
        .map(Limit::effect)
        .toList();
  }

  /** Returns the HTN methods. */
  public Strategy strategy() {
    return Belief.strategy(beliefs());
  }

  /** Returns the opaque names of the world's symbols that its strategy uses. */
  public Set<String> strategySymbols() {
    Set<String> used = world.symbols();
    used.retainAll(
        Belief.strategy(opaqueBeliefs).methods().stream()
            .flatMap(method -> Terms.subterms(method).stream())
            .map(Term::name)
            .collect(Collectors.toSet()));
    return used;
  }
}
