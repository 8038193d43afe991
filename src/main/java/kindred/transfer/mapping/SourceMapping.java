package kindred.transfer.mapping;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kindred.analogy.Filter;
import kindred.learner.Belief;
import kindred.learner.model.Limit;
import kindred.learner.outline.Outline;
import kindred.term.Term;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.mapping.outline.OutlineTransfer;
import kindred.transfer.mapping.outline.PrecedentTrial;
import kindred.world.Percept;
import kindred.world.World;

/**
 * One source, and its mapping onto the target as it now stands. Two boards are matched by their
 * analysis, and again when play refutes a clause, without the pair that {@code
 * prolog/transfer/repair.pl} blames. Outlines are matched again whenever the target's has grown.
 */
public final class SourceMapping {
  /** The most times that two boards are matched again. */
  private static final int MOST_REMATCHES = 6;

  private final LearnedGame learned;
  private final Optional<FarTransfer> boards;
  private final Optional<OutlineTransfer> outlines;
  private final Supplements supplements;
  private final Set<Limit> limits = EnumSet.noneOf(Limit.class);
  private final List<Filter> exclusions = new ArrayList<>();
  private Optional<Offer> byBoards;
  private Optional<Offer> byOutlines = Optional.empty();
  private Optional<PrecedentTrial> precedent = Optional.empty();
  private List<Belief> inOtherWords = List.of();
  private Offer offer;
  private int rematches;

  /** Takes one way to match the source, or both. The boards are matched at once. */
  public SourceMapping(
      LearnedGame learned,
      Optional<FarTransfer> boards,
      Optional<OutlineTransfer> outlines,
      Supplements supplements) {
    this.learned = learned;
    this.supplements = supplements;
    this.boards = boards;
    this.outlines = outlines;
    byBoards = boards.map(transfer -> transfer.run(exclusions));
    offer = combined();
  }

  /** Returns what the source offers. */
  Offer offer() {
    return offer;
  }

  /** What an isomorphism gives comes first. */
  private Offer combined() {
    Offer matched = matched();
    return inOtherWords.isEmpty()
        ? matched
        : new Offer(matched.analogy(), inOtherWords, matched.partners())
            .supplementedBy(matched, supplements);
  }

  private Offer matched() {
    return byBoards
        .map(
            first ->
                byOutlines.map(second -> first.supplementedBy(second, supplements)).orElse(first))
        .or(() -> byOutlines)
        .orElseGet(
            () ->
                new Offer(
                    new Analogy(learned.name(), 0, List.of(), List.of(), List.of(), List.of()),
                    List.of(),
                    Map.of()));
  }

  /** Returns the mapping, with what a precedent has shown of it. */
  Analogy analogy() {
    return precedent.map(trial -> trial.corrected(offer.analogy())).orElse(offer.analogy());
  }

  /** Takes the source's win as a precedent, if the target starts out looking the same. */
  void seekPrecedent(PreparedWorld target, World world, Percept start) {
    precedent = PrecedentTrial.of(learned, target, world, start);
  }

  /** Returns the move that the precedent has after a trial so far. */
  Optional<Term> precedent(List<Percept> states, List<Term> moves) {
    return precedent.flatMap(trial -> trial.follow(states, moves));
  }

  /**
   * Tells whether it wants to hear of the target's outline. Two boards need only the first, unless
   * they are twins.
   */
  boolean readsOutlines() {
    return needsOutline() || !inOtherWords.isEmpty();
  }

  private boolean needsOutline() {
    return outlines.isPresent() && (boards.isEmpty() || byOutlines.isEmpty());
  }

  /** Matches the outlines, and tells whether the source now offers other beliefs. */
  boolean review(Outline outline) {
    List<Belief> before = offer.beliefs();
    if (needsOutline()) {
      List<Term> facts = outline.facts();
      byOutlines =
          outlines.map(
              transfer -> transfer.run(facts, precedent.flatMap(PrecedentTrial::identity)));
      limits.addAll(Outline.limitsIn(learned.outline()));
      limits.addAll(Outline.limitsIn(facts));
    }
    inOtherWords = precedent.map(trial -> trial.inTargetsWords(learned)).orElse(List.of());
    offer = combined();
    return !before.equals(offer.beliefs());
  }

  /** Tells whether a clause crossed by the mapping between two boards. */
  boolean hasCarried(Term clause) {
    return byBoards.filter(own -> own.facts().contains(clause)).isPresent();
  }

  /** Returns the bounds that have been met in describing and matching the two worlds. */
  Set<Limit> limitsMet() {
    return limits;
  }

  /**
   * Matches the boards again after a refutation, and says what changed. It keeps a new mapping only
   * if that finds the blamed symbol another partner, and loses nothing confirmed.
   */
  Optional<String> repair(Term refuted, List<Term> confirmed, PreparedWorld target) {
    if (rematches >= MOST_REMATCHES) {
      limits.add(Limit.REMATCHES);
      return Optional.empty();
    }
    FarTransfer transfer = boards.orElseThrow();
    Offer held = byBoards.orElseThrow();
    for (Term pair : transfer.blame(held, refuted, confirmed)) {
      rematches++;
      Filter exclusion = new Filter.Excluded(pair.arg(0), pair.arg(1));
      Offer rival = transfer.run(Stream.concat(exclusions.stream(), Stream.of(exclusion)).toList());
      Term partner = rival.partners().get(pair.arg(0));
      boolean keepsConfirmed =
          rival.facts().containsAll(confirmed.stream().filter(held.facts()::contains).toList());
      if (partner != null
          && keepsConfirmed
          && !rival.facts().isEmpty()
          && !rival.facts().contains(refuted)) {
        exclusions.add(exclusion);
        byBoards = Optional.of(rival);
        offer = combined();
        return Optional.of(
            "%s is like %s, since %s behaved otherwise"
                .formatted(
                    learned.world().show(pair.arg(0)),
                    target.show(partner),
                    target.show(pair.arg(1))));
      }
    }
    return Optional.empty();
  }
}
