package kindred.analogy.sme;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kindred.analogy.Filter;
import kindred.analogy.Mapping;

/** The hypotheses of one match, evaluated and filtered: what every merge starts from. */
public final class Network {
  /** The work that a greedy merge may spend on rearranging commutative arguments. */
  private static final long REPAIR_STEPS = 30_000_000;

  public final Identicality identicality;
  final Constraints constraints;
  public final Hypotheses hypotheses;
  final Evidence evidence;
  public final Kernels kernels;

  /** Whether every sound hypothesis is here, so that a search of them can prove something. */
  final boolean exhaustive;

  private final PartialMapping mapping;
  private boolean mergeTruncated;

  public Network(Identicality identicality, List<Filter> filters) {
    this.identicality = identicality;
    this.constraints = new Constraints(filters, identicality);
    Aligner aligner = new Aligner(identicality, constraints.rigid());
    this.hypotheses = aligner.alignAll();
    constraints.require(aligner, hypotheses);
    this.exhaustive = aligner.wasExhaustive();
    this.evidence = new Evidence(hypotheses, identicality);
    constraints.refuse(hypotheses);
    this.mapping = new PartialMapping(hypotheses, identicality, REPAIR_STEPS);
    this.kernels = new Kernels(hypotheses, identicality.base(), evidence, mapping);
  }

  /**
   * Returns the mappings that the greedy merge finds. Stray kernels under a ubiquitous fact can
   * mislead it even between copies of one case, so for those the identity is tried as well.
   */
  public List<Mapping> mergeGreedily() {
    Graph base = identicality.base();
    RootMerge roots = new RootMerge(base, kernels, evidence.scores(), mapping);
    Candidates candidates = roots.mergeAll();
    mergeTruncated = roots.isTruncated();
    List<Mapping> found = new ArrayList<>();
    new GreedyMerge(candidates, evidence.scores(), mapping, constraints)
        .merge(identicality.parameters())
        .forEach(members -> found.add(mapping(members)));
    if (base.isCopyOf(identicality.target())) {
      Mapping identity = extend(TrickleDown.all(base));
      if (identity.score() > 0 && found.stream().allMatch(identity::beats)) {
        found.add(identity);
      }
    }
    return found;
  }

  /** Tells whether aligning or merging has met a bound on its work. */
  public boolean isTruncated() {
    return !exhaustive || mergeTruncated || mapping.hasGivenUp();
  }

  /** Returns a mapping of smaller cases, extended with every kernel that fits it. */
  public Mapping extend(Mapping earlier) {
    return extend(earlier.partnersIn(identicality.base(), identicality.target()));
  }

  private Mapping extend(int[] partners) {
    replay(partners, mapping);
    for (int kernel : kernels.all()) {
      mapping.add(kernel);
    }
    return mapping(mapping.hypotheses());
  }

  /** Makes a partial mapping hold just the hypotheses of a mapping. */
  void replay(Mapping earlier, PartialMapping into) {
    replay(earlier.partnersIn(identicality.base(), identicality.target()), into);
  }

  private void replay(int[] partners, PartialMapping into) {
    constraints.start(into);
    for (int h = 0; h < hypotheses.size(); h++) {
      if (partners[hypotheses.base(h)] == hypotheses.target(h)) {
        into.add(h);
      }
    }
  }

  /** Returns the mapping that some hypotheses make up. */
  Mapping mapping(int[] members) {
    int[] partners = new int[identicality.base().size()];
    Arrays.fill(partners, Graph.NONE);
    for (int h : members) {
      partners[hypotheses.base(h)] = hypotheses.target(h);
    }
    return new Mapping(identicality, partners);
  }
}
