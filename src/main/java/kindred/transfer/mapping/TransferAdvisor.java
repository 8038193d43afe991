package kindred.transfer.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kindred.analogy.Filter;
import kindred.learner.Advisor;
import kindred.learner.Belief;
import kindred.learner.outline.Outline;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.transfer.LearnedGame;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;
import kindred.transfer.Technique;
import kindred.transfer.TransferSettings;
import kindred.transfer.mapping.outline.Isomorphism;
import kindred.transfer.mapping.outline.OutlineTransfer;
import kindred.transfer.mapping.outline.PrecedentTrial;
import kindred.world.Percept;
import kindred.world.World;

/**
 * Gives the learner what the sources offer. When play refutes a clause, it excludes the pair that
 * {@code prolog/transfer/repair.pl} blames, and matches again. A source that is matched by its
 * outline is matched again whenever the target's has grown.
 */
public final class TransferAdvisor implements Advisor {
  /** The most times that one source is matched again. */
  private static final int MOST_REMATCHES = 6;

  /** One source, with the pairs that have been ruled out and its mapping as it now stands. */
  private static final class Source {
    final FarTransfer transfer;
    final List<Filter> exclusions = new ArrayList<>();
    Offer offer;
    int rematches;

    Source(FarTransfer transfer) {
      this.transfer = transfer;
      offer = transfer.run(exclusions);
    }
  }

  private final List<LearnedGame> learned;
  private final List<Source> sources;
  private final Map<OutlineTransfer, Offer> outlined = new LinkedHashMap<>();
  private final Map<Integer, PrecedentTrial> precedents = new TreeMap<>();
  private boolean hasSeenTarget;
  private boolean isSpent;
  private final PreparedWorld target;
  private final Supplier<Prolog> solvers;
  private final TransferSettings settings;
  private final Setup setup;
  private final boolean repairs;
  private final List<String> log = new ArrayList<>();
  private final List<Belief> first;

  /**
   * Matches each source with the target.
   *
   * @param learned the sources of the transfers, and then those of the outlines
   */
  public TransferAdvisor(
      List<LearnedGame> learned,
      List<FarTransfer> transfers,
      List<OutlineTransfer> outlines,
      PreparedWorld target,
      Supplier<Prolog> solvers,
      Setup setup,
      TransferSettings settings) {
    this.learned = learned;
    this.target = target;
    this.solvers = solvers;
    this.settings = settings;
    sources = transfers.stream().map(Source::new).toList();
    this.setup = setup;
    repairs = setup.uses(Technique.REPAIR);
    outlines.forEach(
        transfer ->
            outlined.put(
                transfer,
                new Offer(
                    new Analogy("", 0, List.of(), List.of(), List.of(), List.of()),
                    List.of(),
                    Map.of())));
    first = compose();
  }

  /** Returns what the learner starts with. */
  public List<Belief> firstOffer() {
    return first;
  }

  /** Returns that, and what has crossed by the outlines as they now stand. */
  public List<Belief> offered() {
    return Stream.concat(
            first.stream(), outlined.values().stream().flatMap(offer -> offer.beliefs().stream()))
        .distinct()
        .toList();
  }

  @Override
  public Optional<Term> precedent(World world, List<Percept> states, List<Term> moves) {
    for (int i = 0;
        i < learned.size()
            && !hasSeenTarget
            && setup.uses(Technique.PRECEDENT)
            && !setup.guidesMapping();
        i++) {
      int source = i;
      PrecedentTrial.of(learned.get(i), target, world, states.get(0))
          .ifPresent(found -> precedents.put(source, found));
    }
    hasSeenTarget = true;
    return precedents.values().stream()
        .flatMap(each -> each.follow(states, moves).stream())
        .findFirst();
  }

  @Override
  public Optional<List<Belief>> review(Outline outline) {
    List<List<Belief>> before = outlined.values().stream().map(Offer::beliefs).toList();
    int place = sources.size();
    for (Map.Entry<OutlineTransfer, Offer> each : outlined.entrySet()) {
      Optional<Isomorphism> identity =
          Optional.ofNullable(precedents.get(place++)).flatMap(PrecedentTrial::identity);
      each.setValue(each.getKey().run(outline.facts(), identity));
    }
    return before.equals(outlined.values().stream().map(Offer::beliefs).toList())
        ? Optional.empty()
        : Optional.of(compose());
  }

  @Override
  public boolean readsOutlines() {
    return !outlined.isEmpty();
  }

  private List<Offer> offers() {
    return Stream.concat(sources.stream().map(source -> source.offer), outlined.values().stream())
        .toList();
  }

  /** Returns the mappings as they now stand. */
  public List<Analogy> analogies() {
    List<Analogy> analogies = new ArrayList<>(offers().stream().map(Offer::analogy).toList());
    precedents.forEach(
        (source, precedent) -> analogies.set(source, precedent.corrected(analogies.get(source))));
    return analogies;
  }

  @Override
  public boolean isSpent() {
    return isSpent;
  }

  /** Returns a sentence on each change of a mapping. */
  public List<String> repairs() {
    return List.copyOf(log);
  }

  @Override
  public Optional<List<Belief>> reconsider(Term refuted, List<Term> confirmed) {
    for (Source source : sources) {
      boolean isOwn =
          source.offer.beliefs().stream().anyMatch(belief -> belief.fact().equals(refuted));
      if (repairs && isOwn && source.rematches >= MOST_REMATCHES) {
        isSpent = true;
      } else if (repairs && isOwn && rematch(source, refuted, confirmed)) {
        settings.explain().accept("with transfer: repairs the mapping: " + log.get(log.size() - 1));
        return Optional.of(compose());
      }
    }
    return Optional.empty();
  }

  /**
   * Keeps a new mapping only if it finds the blamed symbol another partner, and loses nothing
   * confirmed.
   */
  private boolean rematch(Source source, Term refuted, List<Term> confirmed) {
    for (Term pair : source.transfer.blame(source.offer, refuted, confirmed)) {
      source.rematches++;
      List<Filter> more = new ArrayList<>(source.exclusions);
      more.add(new Filter.Excluded(pair.arg(0), pair.arg(1)));
      Offer rival = source.transfer.run(more);
      Term partner = rival.partners().get(pair.arg(0));
      boolean keepsConfirmed =
          facts(rival)
              .containsAll(confirmed.stream().filter(facts(source.offer)::contains).toList());
      if (partner != null
          && keepsConfirmed
          && !facts(rival).isEmpty()
          && !facts(rival).contains(refuted)) {
        source.exclusions.add(more.get(more.size() - 1));
        source.offer = rival;
        log.add(
            "%s is like %s, since %s behaved otherwise"
                .formatted(
                    source.transfer.source().show(pair.arg(0)),
                    target.show(partner),
                    target.show(pair.arg(1))));
        return true;
      }
    }
    return false;
  }

  private static List<Term> facts(Offer offer) {
    return offer.beliefs().stream().map(Belief::fact).toList();
  }

  private List<Belief> compose() {
    return Composition.of(offers(), target, solvers.get());
  }
}
