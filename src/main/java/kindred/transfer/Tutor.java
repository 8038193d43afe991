package kindred.transfer;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import kindred.learner.Belief;
import kindred.learner.Mentor;
import kindred.prolog.Prolog;
import kindred.term.Term;

/** Gives the learner what the sources offer, and repairs the mappings when a step fails. */
final class Tutor implements Mentor {
  private final List<Repair> sources;
  private final Subject target;
  private final Supplier<Prolog> solvers;
  private final Settings settings;
  private final boolean repairs;
  private final List<Belief> first;

  Tutor(
      List<FarTransfer> transfers,
      Subject target,
      Supplier<Prolog> solvers,
      Setup setup,
      Settings settings) {
    this.target = target;
    this.solvers = solvers;
    this.settings = settings;
    sources = transfers.stream().map(transfer -> new Repair(transfer, target)).toList();
    repairs = setup.uses(Technique.REPAIR);
    first = compose();
  }

  /** Returns what the learner starts with. */
  List<Belief> firstOffer() {
    return first;
  }

  /** Returns the mappings as they now stand. */
  List<Analogy> analogies() {
    return sources.stream().map(source -> source.offer().analogy()).toList();
  }

  List<String> repairs() {
    return sources.stream().flatMap(source -> source.log().stream()).toList();
  }

  @Override
  public Optional<List<Belief>> reconsider(Term step, List<Term> observed) {
    for (Repair source : repairs ? sources : List.<Repair>of()) {
      if (source.reconsider(step, observed)) {
        settings
            .explain()
            .accept(
                "with transfer: repairs the mapping: " + source.log().get(source.log().size() - 1));
        return Optional.of(compose());
      }
    }
    return Optional.empty();
  }

  private List<Belief> compose() {
    return Composition.of(sources.stream().map(Repair::offer).toList(), target, solvers.get());
  }
}
