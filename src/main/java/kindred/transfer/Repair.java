package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kindred.analogy.Filter;
import kindred.learner.Belief;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Term;
import kindred.term.Var;
import kindred.transfer.FarTransfer.Offer;

/**
 * One source's offer, which is reconsidered when a step of it fails: {@code
 * prolog/transfer/repair.pl} names a suspect correspondence, and the games are matched again
 * without it, and with what play has shown.
 */
final class Repair {
  private static final int MOST_REMATCHES = 6;

  private final FarTransfer transfer;
  private final Subject target;
  private final List<Filter> exclusions = new ArrayList<>();
  private final Set<Term> examined = new HashSet<>();
  private final List<String> log = new ArrayList<>();
  private Offer offer;

  Repair(FarTransfer transfer, Subject target) {
    this.transfer = transfer;
    this.target = target;
    offer = transfer.run(List.of(), List.of(), List.of());
  }

  Offer offer() {
    return offer;
  }

  /** Returns what was repaired, in words. */
  List<String> log() {
    return List.copyOf(log);
  }

  /** Tells whether a better offer has been found, now that a step has failed. */
  boolean reconsider(Term step, List<Term> observed) {
    if (offer.beliefs().isEmpty()) {
      return false;
    }
    List<Term> taught =
        behaviours(
            transfer.aboutSource(),
            transfer.learned().opaqueBeliefs().stream().map(Belief::fact).toList());
    List<Term> seen = behaviours(transfer.aboutTarget(), observed);
    taught.forEach(fact -> transfer.aboutTarget().add(term("inSource", fact.arg(0))));
    transfer.aboutTarget().replace(new Indicator("failed", 1), List.of(term("failed", step)));
    boolean rematched = false;
    for (Term suspect :
        transfer
            .aboutTarget()
            .answers(term("suspectPair", new Var("S"), new Var("T"), new Var("Why")))) {
      if (examined.size() < MOST_REMATCHES && examined.add(suspect)) {
        rematched = true;
        if (rematchWithout(suspect, taught, seen)) {
          return true;
        }
      }
    }
    if (rematched) {
      transfer.describe(offer);
    }
    return false;
  }

  private boolean rematchWithout(Term suspect, List<Term> taught, List<Term> seen) {
    List<Filter> filters = new ArrayList<>(exclusions);
    filters.add(new Filter.Excluded(suspect.arg(0), suspect.arg(1)));
    boolean belied = suspect.arg(2).is("belied", 0);
    Offer other =
        belied ? transfer.run(taught, seen, filters) : transfer.run(List.of(), List.of(), filters);
    Term partner = other.partners().get(suspect.arg(0));
    Term share = Int.of((long) (1000 * other.score() / offer.score()));
    if (partner == null
        || other.beliefs().isEmpty()
        || !transfer
            .aboutTarget()
            .holds(term("mayReplace", partner, suspect.arg(1), suspect.arg(2), share))) {
      return false;
    }
    exclusions.add(filters.get(filters.size() - 1));
    offer = other;
    log.add(
        "%s now maps to %s, not %s, %s"
            .formatted(
                transfer.learned().subject().show(suspect.arg(0)),
                target.show(partner),
                target.show(suspect.arg(1)),
                belied ? "which behaves otherwise in play" : "with which a step failed"));
    return true;
  }

  /** Returns the facts for a case on how things behave, given what a game's play has shown. */
  private static List<Term> behaviours(Prolog prolog, List<Term> learned) {
    prolog.replace(
        new Indicator("learned", 1), learned.stream().map(fact -> term("learned", fact)).toList());
    return prolog.answers(term("behaviour", new Var("Fact"))).stream()
        .map(answer -> term("partInGame", answer.arg(0)))
        .toList();
  }
}
