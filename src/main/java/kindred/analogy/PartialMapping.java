package kindred.analogy;

/**
 * A mapping under construction, in which the order of commutative arguments stays open.
 *
 * <p>Beside the hypotheses that it is committed to, it keeps one complete way to settle their
 * choices. When something new clashes only with that, it looks for another.
 */
final class PartialMapping {
  /** The work that one match may spend on such second thoughts; after it, first choices stand. */
  private static final long MAX_REPAIR_STEPS = 30_000_000;

  private final boolean anyOpen;
  private final double[] evidence;
  private final Bindings committed;
  private Bindings complete;
  private Bindings spare;
  private long repairSteps;

  PartialMapping(Hypotheses hypotheses, Identicality cases, Evidence evidence) {
    this.anyOpen = hypotheses.anyOpen();
    this.evidence = evidence.scores();
    this.committed = new Bindings(hypotheses, cases);
    this.complete = anyOpen ? new Bindings(hypotheses, cases) : committed;
    this.spare = anyOpen ? new Bindings(hypotheses, cases) : committed;
  }

  /** Adds a hypothesis if it is consistent with what is here. */
  boolean add(int h) {
    int mark = committed.size();
    return committed.add(h) && (!anyOpen || settle(mark));
  }

  /** Adds a range of hypotheses, all or none. */
  boolean addAll(Ints hypotheses, int from, int to) {
    int mark = committed.size();
    for (int i = from; i < to; i++) {
      if (!committed.add(hypotheses.get(i))) {
        committed.undo(mark);
        return false;
      }
    }
    return !anyOpen || settle(mark);
  }

  /** Completes what was committed since a mark, or else withdraws it. */
  private boolean settle(int mark) {
    if (extendCompletion(mark) || repair()) {
      return true;
    }
    committed.undo(mark);
    return false;
  }

  private boolean extendCompletion(int mark) {
    int before = complete.size();
    int settled = complete.openCount();
    if (copy(mark, complete) && complete.complete(settled)) {
      return true;
    }
    complete.undo(before);
    return false;
  }

  private boolean repair() {
    if (repairSteps > MAX_REPAIR_STEPS) {
      return false;
    }
    Bindings attempt = spare;
    long before = attempt.steps();
    attempt.clear();
    boolean repaired = copy(0, attempt) && attempt.complete(0);
    repairSteps += attempt.steps() - before;
    if (repaired) {
      spare = complete;
      complete = attempt;
    }
    return repaired;
  }

  private boolean copy(int mark, Bindings into) {
    for (int i = mark; i < committed.size(); i++) {
      if (!into.add(committed.get(i))) {
        return false;
      }
    }
    return true;
  }

  void clear() {
    committed.clear();
    complete.clear();
  }

  /** Tells whether a base item has a partner. */
  boolean covers(int item) {
    return complete.ofBase(item) != Hypotheses.NONE;
  }

  /** Returns the evidence for all its hypotheses, by which candidates are ranked. */
  double evidence() {
    return complete.sum(evidence, 0);
  }

  /** Returns its hypotheses, with every choice settled. */
  int[] hypotheses() {
    return complete.toArray();
  }
}
