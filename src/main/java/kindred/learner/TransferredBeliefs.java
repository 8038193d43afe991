package kindred.learner;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kindred.learner.explore.Imagination;
import kindred.learner.model.LearnedClause;
import kindred.learner.model.Limit;
import kindred.learner.model.Referee;
import kindred.learner.model.TransitionModel;
import kindred.learner.outline.Outline;
import kindred.learner.strategy.MethodLibrary;
import kindred.learner.strategy.Strategy;
import kindred.term.Indicator;
import kindred.term.Term;

/** What a learner was given from other worlds, and what play has made of it. */
final class TransferredBeliefs {
  /** The most times that the advisor hears of the outline. */
  private static final int MOST_REVIEWS = 100;

  private static final Indicator CARRIED = new Indicator("carried", 1);

  private final TransitionModel model;
  private final Referee referee;
  private final MethodLibrary methods;
  private final List<Belief> refuted = new ArrayList<>();
  private List<LearnedClause> held = List.of();
  private Advisor advisor = Advisor.NONE;
  private int reviews;

  TransferredBeliefs(Imagination imagination, MethodLibrary methods) {
    model = imagination.model();
    referee = imagination.referee();
    this.methods = methods;
  }

  /** Believes clauses, methods and facts until play contradicts them. */
  void adopt(List<Belief> beliefs, Advisor from) {
    advisor = from;
    List<Term> judgements = new ArrayList<>();
    List<Term> others = new ArrayList<>();
    Map<Term, Term> strategy = new LinkedHashMap<>();
    for (Belief belief : beliefs) {
      Term fact = belief.fact();
      if (LearnedClause.isEffect(fact) || (fact.is(":-", 2) && fact.arg(0).is("replaces", 2))) {
        if (refuted.stream().noneMatch(old -> old.fact().equals(fact))) {
          model.suppose(fact, belief.provenance());
        }
      } else if (fact.is(":-", 2)) {
        judgements.add(fact);
      } else if (Strategy.isPart(fact)) {
        strategy.put(fact, belief.provenance());
      } else {
        others.add(term(CARRIED.name(), fact));
      }
    }
    model.program().prolog().replace(CARRIED, others);
    referee.suppose(judgements);
    methods.follow(referee.clauses());
    methods.merge(strategy);
    held = model.clauses().stream().filter(TransferredBeliefs::isTransferred).toList();
  }

  private static boolean isTransferred(LearnedClause clause) {
    return new Belief(clause.clause(), clause.provenance()).isTransferred();
  }

  /**
   * Notes the clauses that the model has dropped, and asks the advisor about each that was never
   * right.
   */
  void review() {
    List<LearnedClause> dropped =
        held.stream()
            .filter(clause -> !model.clauses().contains(clause) && !model.isSuperseded(clause))
            .toList();
    held = held.stream().filter(model.clauses()::contains).toList();
    dropped.forEach(clause -> refuted.add(new Belief(clause.clause(), clause.provenance())));
    List<Term> confirmed =
        held.stream().filter(clause -> clause.timesRight() > 0).map(LearnedClause::clause).toList();
    dropped.stream()
        .filter(clause -> clause.timesRight() == 0)
        .flatMap(clause -> advisor.reconsider(clause.clause(), confirmed).stream())
        .findFirst()
        .ifPresent(this::exchange);
    advisor.limitsMet().forEach(model::meet);
  }

  /**
   * Gives up all that was transferred and has not been borne out, as after trials that it did not
   * win.
   */
  void withdrawUnconfirmed() {
    if (!held.isEmpty()) {
      model.tally();
      model.withdraw(clause -> isTransferred(clause) && clause.timesRight() == 0);
      held = held.stream().filter(model.clauses()::contains).toList();
    }
  }

  /** Shows the advisor an outline that has grown, and tells whether that changed any belief. */
  boolean review(Outline outline) {
    if (advisor.readsOutlines() && ++reviews > MOST_REVIEWS) {
      model.meet(Limit.REMATCHES);
      return false;
    }
    Optional<List<Belief>> offer = advisor.review(outline);
    advisor.limitsMet().forEach(model::meet);
    offer.ifPresent(this::exchange);
    return offer.isPresent();
  }

  private void exchange(List<Belief> beliefs) {
    model.tally();
    model.withdraw(clause -> isTransferred(clause) && clause.timesRight() == 0);
    methods.drop((part, origin) -> new Belief(part, origin).isTransferred());
    List<LearnedClause> kept = model.clauses();
    adopt(beliefs, advisor);
    model.withdraw(clause -> !kept.contains(clause) && clause.timesWrong() > 0);
    model.revise();
    held = held.stream().filter(model.clauses()::contains).toList();
  }

  Advisor advisor() {
    return advisor;
  }

  /** Returns the transferred clauses that play has refuted. */
  List<Belief> refuted() {
    return List.copyOf(refuted);
  }
}
