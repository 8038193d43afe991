package kindred.analogy.sme;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * A mapping under construction, in which the order of commutative arguments stays open.
 *
 * <p>Beside the hypotheses that it is committed to, it keeps one complete way to settle their
 * choices. When something new clashes only with that, it looks for another.
 */
final class PartialMapping {
  private final long maxRepairSteps;
  private final boolean anyOpen;
  private final Bindings committed;
  private Bindings complete;
  private Bindings spare;
  private long repairSteps;
  private boolean refusedRepair;

  /** Makes an empty mapping that spends some steps in all on repairs; then first choices stand. */
  PartialMapping(Hypotheses hypotheses, Identicality cases, long maxRepairSteps) {
    this.maxRepairSteps = maxRepairSteps;
    this.anyOpen = hypotheses.anyOpen();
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
  boolean addAll(IntArrayList hypotheses, int from, int to) {
    int mark = committed.size();
    for (int i = from; i < to; i++) {
      if (!committed.add(hypotheses.getInt(i))) {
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
    if (repairSteps > maxRepairSteps) {
      refusedRepair = true;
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

  /** Returns the sum of some weights over its hypotheses. */
  double sum(double[] weights) {
    return complete.sum(weights, 0);
  }

  /** Tells whether it has ever refused a hypothesis that more work might have fitted in. */
  boolean hasGivenUp() {
    return refusedRepair || spare.hasGivenUp();
  }

  long steps() {
    return committed.steps() + (anyOpen ? complete.steps() + spare.steps() : 0);
  }

  /** Returns its hypotheses, with every choice settled. */
  int[] hypotheses() {
    return complete.toArray();
  }
}
