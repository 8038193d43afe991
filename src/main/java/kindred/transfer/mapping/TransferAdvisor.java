package kindred.transfer.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kindred.learner.Advisor;
import kindred.learner.Belief;
import kindred.learner.model.Limit;
import kindred.learner.outline.Outline;
import kindred.prolog.Prolog;
import kindred.term.Term;
import kindred.transfer.PreparedWorld;
import kindred.transfer.Setup;
import kindred.transfer.Technique;
import kindred.transfer.TransferSettings;
import kindred.world.Percept;
import kindred.world.World;

/** Gives the learner what its sources offer together, and has them think again as it plays. */
public final class TransferAdvisor implements Advisor {
  private final List<SourceMapping> sources;
  private final PreparedWorld target;
  private final Supplier<Prolog> solvers;
  private final Setup setup;
  private final TransferSettings settings;
  private final List<String> repairs = new ArrayList<>();
  private final List<Belief> first;
  private List<Belief> reviewed = List.of();
  private boolean hasSeenTarget;

  /** Composes what the sources offer before any move. */
  public TransferAdvisor(
      List<SourceMapping> sources,
      PreparedWorld target,
      Supplier<Prolog> solvers,
      Setup setup,
      TransferSettings settings) {
    this.sources = sources;
    this.target = target;
    this.solvers = solvers;
    this.setup = setup;
    this.settings = settings;
    first = compose();
  }

  /** Returns what the learner starts with. */
  public List<Belief> firstOffer() {
    return first;
  }

  /** Returns what crossed: by the latest outline that changed it, or else at first. */
  public List<Belief> offered() {
    return reviewed.isEmpty() ? first : reviewed;
  }

  /** Returns the mappings as they now stand. */
  public List<Analogy> analogies() {
    return sources.stream().map(SourceMapping::analogy).toList();
  }

  /** Returns a sentence on each change of a mapping. */
  public List<String> repairs() {
    return List.copyOf(repairs);
  }

  @Override
  public Optional<Term> precedent(World world, List<Percept> states, List<Term> moves) {
    if (!hasSeenTarget && setup.uses(Technique.PRECEDENT) && !setup.guidesMapping()) {
      sources.forEach(source -> source.seekPrecedent(target, world, states.get(0)));
    }
    hasSeenTarget = true;
    return sources.stream().flatMap(source -> source.precedent(states, moves).stream()).findFirst();
  }

  @Override
  public boolean readsOutlines() {
    return sources.stream().anyMatch(SourceMapping::readsOutlines);
  }

  @Override
  public Optional<List<Belief>> review(Outline outline) {
    boolean hasChanged = false;
    for (SourceMapping source : sources) {
      hasChanged |= source.review(outline);
    }
    reviewed = hasChanged ? compose() : reviewed;
    return hasChanged ? Optional.of(reviewed) : Optional.empty();
  }

  @Override
  public Optional<List<Belief>> reconsider(Term refuted, List<Term> confirmed) {
    for (SourceMapping source : sources) {
      if (setup.uses(Technique.REPAIR) && source.hasCarried(refuted)) {
        Optional<String> repair = source.repair(refuted, confirmed, target);
        if (repair.isPresent()) {
          repairs.add(repair.get());
          settings.explain().accept("with transfer: repairs the mapping: " + repair.get());
          return Optional.of(compose());
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public List<Limit> limitsMet() {
    return sources.stream().flatMap(source -> source.limitsMet().stream()).toList();
  }

  private List<Belief> compose() {
    return Composition.of(
        sources.stream().map(SourceMapping::offer).toList(), target, solvers.get());
  }
}
