package kindred.analogy.sme;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The first stage of the greedy merge, which combines the kernels under each root of the base.
 *
 * <p>Each pass takes the best unused kernel and absorbs, best first, every unused kernel that fits,
 * then every used one. Done naively that is quadratic. But a kernel has no sound parent, so once
 * one is taken, no other at, above or below its base item can fit. Kernels therefore wait in one
 * lane for each base item, and a pass drops whole lanes.
 */
final class RootMerge {
  /** The steps that a root gets for each of its kernels; those then unused stand alone. */
  private static final long STEPS_PER_KERNEL = 1000;

  private static final long MAX_STEPS_PER_ROOT = 5_000_000;

  private final Graph base;
  private final Kernels kernels;
  private final double[] evidence;
  private final PartialMapping mapping;
  private final Candidates candidates = new Candidates();
  private final PriorityQueue<Lane> queue = new PriorityQueue<>();
  private final List<Lane> taken = new ArrayList<>();
  private final int[] rootOf;
  private final int[] blockedInPass;
  private int root;
  private int pass;
  private int turn;
  private boolean truncated;

  RootMerge(Graph base, Kernels kernels, double[] evidence, PartialMapping mapping) {
    this.base = base;
    this.kernels = kernels;
    this.evidence = evidence;
    this.mapping = mapping;
    this.rootOf = new int[base.size()];
    this.blockedInPass = new int[base.size()];
  }

  /** Returns the results for all roots. */
  Candidates mergeAll() {
    for (root = 0; root < base.size(); root++) {
      if (base.isRoot(root)) {
        merge(lanesUnderRoot());
      }
    }
    return candidates;
  }

  /** Tells whether some root ran out of steps, and left kernels to stand alone. */
  boolean isTruncated() {
    return truncated;
  }

  private List<Lane> lanesUnderRoot() {
    List<Lane> lanes = new ArrayList<>();
    for (int item : base.descendants(root)) {
      rootOf[item] = root;
      if (kernels.count(item) > 0) {
        lanes.add(new Lane(item, kernels.at(item)));
      }
    }
    return lanes;
  }

  private void merge(List<Lane> lanes) {
    int unused = lanes.stream().mapToInt(lane -> lane.ranks.length).sum();
    long limit = mapping.steps() + Math.min(STEPS_PER_KERNEL * unused, MAX_STEPS_PER_ROOT);
    turn = 0;
    while (unused > 0 && mapping.steps() < limit && lanes.size() > 1) {
      unused -= gather(lanes);
      limit -= lanes.size();
    }
    truncated |= unused > 0 && lanes.size() > 1;
    for (Lane lane : lanes) {
      for (int i = lane.used; i < lane.ranks.length; i++) {
        mapping.clear();
        mapping.add(Rank.id(lane.ranks[i]));
        candidates.addKernel(Rank.id(lane.ranks[i]));
        candidates.close(mapping.sum(evidence));
      }
    }
  }

  /** Makes one candidate, and returns how many kernels it was the first to use. */
  private int gather(List<Lane> lanes) {
    mapping.clear();
    pass++;
    taken.clear();
    sweep(lanes, true);
    int fresh = taken.size();
    for (int i = 0; i < fresh; i++) {
      taken.get(i).markUsed(turn++);
    }
    sweep(lanes, false);
    candidates.close(mapping.sum(evidence));
    return fresh;
  }

  /** Offers the mapping the unused or the used kernels, in order of rank across the lanes. */
  private void sweep(List<Lane> lanes, boolean unused) {
    for (Lane lane : lanes) {
      if (isLive(lane.item) && lane.rewind(unused)) {
        queue.add(lane);
      }
    }
    for (Lane lane = queue.poll(); lane != null; lane = queue.poll()) {
      if (isLive(lane.item)) {
        offer(lane);
      }
    }
  }

  /** Tries a lane's kernels until one fits or another lane has a better one. */
  private void offer(Lane lane) {
    long rival = queue.isEmpty() ? Long.MAX_VALUE : queue.element().rank();
    for (; lane.cursor < lane.end && lane.rank() < rival; lane.cursor++) {
      if (mapping.add(Rank.id(lane.rank()))) {
        candidates.addKernel(Rank.id(lane.rank()));
        taken.add(lane);
        block(lane.item);
        return;
      }
    }
    if (lane.cursor < lane.end) {
      queue.add(lane);
    }
  }

  private boolean isLive(int item) {
    return blockedInPass[item] != pass && !mapping.covers(item);
  }

  /** Drops, for this pass, the lanes above an item. */
  private void block(int item) {
    blockedInPass[item] = pass;
    Index parents = base.parents();
    for (int i = parents.start(item); i < parents.end(item); i++) {
      int parent = parents.at(i);
      if (rootOf[parent] == root && blockedInPass[parent] != pass) {
        block(parent);
      }
    }
  }

  /** The kernels at one base item: the used ones in order of use, then the unused, best first. */
  private static final class Lane implements Comparable<Lane> {
    final int item;
    final long[] ranks;
    int used;
    int cursor;
    int end;

    Lane(int item, long[] ranks) {
      this.item = item;
      this.ranks = ranks;
    }

    /** Starts on the unused or the used kernels, and tells whether there are any. */
    boolean rewind(boolean unused) {
      cursor = unused ? used : 0;
      end = unused ? ranks.length : used;
      return cursor < end;
    }

    long rank() {
      return ranks[cursor];
    }

    void markUsed(int turn) {
      int kernel = Rank.id(rank());
      System.arraycopy(ranks, used, ranks, used + 1, cursor - used);
      ranks[used++] = Rank.inTurn(turn, kernel);
    }

    @Override
    public int compareTo(Lane other) {
      return Long.compare(rank(), other.rank());
    }
  }
}
