package kindred.gdl.play;

import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.circuit.Circuit;
import kindred.gdl.circuit.Circuit.Ports;
import kindred.gdl.circuit.CircuitEvaluator;

/** Random matches on a circuit, 64 at a time. When one ends, the next takes its lane. */
public final class CircuitPlayouts implements Playouts {
  private final Circuit circuit;
  private final CircuitEvaluator lanes;

  private final int[][] goalValues;

  /** The legal moves of one role: the n-th of a lane is at {@code n * 64 + lane}. */
  private final int[] options;

  private final int[] optionCounts = new int[CircuitEvaluator.COUNT];
  private final long[] deadlines = new long[CircuitEvaluator.COUNT];

  CircuitPlayouts(Circuit circuit) {
    this.circuit = circuit;
    lanes = new CircuitEvaluator(circuit);

    goalValues =
        circuit.goals().stream()
            .map(goals -> goals.terms.stream().mapToInt(v -> Reasoner.score(v).orElse(0)).toArray())
            .toArray(int[][]::new);
    int mostMoves = circuit.moves().stream().mapToInt(moves -> moves.terms.size()).max().orElse(0);
    options = new int[CircuitEvaluator.COUNT * mostMoves];
  }

  @Override
  public int width() {
    return CircuitEvaluator.COUNT;
  }

  @Override
  public Tally play(GameState start, int matches, RandomGenerator random) {
    BitSet initial = circuit.encode(start);
    long[] scores = new long[goalValues.length];
    long states = 0;
    int finished = 0;
    int unstarted = matches;
    long active = 0;
    for (long turn = 0; unstarted > 0 || active != 0; turn++) {
      long starting = start(initial, lowest(~active, unstarted), turn);
      unstarted -= Long.bitCount(starting);
      active |= starting;
      lanes.judge();
      long over = active & lanes.read(circuit.terminal());
      finished += Long.bitCount(over);
      addScores(over, scores);
      active = chooseMoves(active & ~over & ~overdue(turn), random);
      states += Long.bitCount(active);
      lanes.advance();
    }
    return new Tally(states, finished, Arrays.stream(scores).boxed().toList());
  }

  /** Returns up to a number of the lowest of some lanes. */
  private static long lowest(long lanes, int count) {
    long kept = lanes;
    while (Long.bitCount(kept) > count) {
      kept ^= Long.highestOneBit(kept);
    }
    return kept;
  }

  private long start(BitSet state, long starting, long turn) {
    if (starting != 0) {
      lanes.clear(circuit.fluents(), starting);
      lanes.raise(state, starting);
    }
    for (long rest = starting; rest != 0; rest &= rest - 1) {
      deadlines[Long.numberOfTrailingZeros(rest)] = turn + LONGEST_MATCH;
    }
    return starting;
  }

  private long overdue(long turn) {
    long late = 0;
    for (int lane = 0; turn >= LONGEST_MATCH && lane < CircuitEvaluator.COUNT; lane++) {
      late |= turn >= deadlines[lane] ? 1L << lane : 0;
    }
    return late;
  }

  private void addScores(long over, long[] scores) {
    for (int role = 0; over != 0 && role < scores.length; role++) {
      int[] goals = circuit.goals().get(role).outputs;
      long scored = 0;
      long ambiguous = 0;
      for (int goal : goals) {
        ambiguous |= scored & lanes.read(goal);
        scored |= lanes.read(goal);
      }
      for (int i = 0; i < goals.length; i++) {
        long winners = lanes.read(goals[i]) & over & ~ambiguous;
        scores[role] += (long) goalValues[role][i] * Long.bitCount(winners);
      }
    }
  }

  /** Raises a random legal move for each role, and returns the lanes in which all had one. */
  private long chooseMoves(long active, RandomGenerator random) {
    long moving = active;
    for (Ports moves : circuit.moves()) {
      listOptions(moves, moving);
      for (long rest = moving; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int count = optionCounts[lane];
        if (count == 0) {
          moving ^= 1L << lane;
        } else {
          int choice = count == 1 ? 0 : random.nextInt(count);
          lanes.raise(options[choice * CircuitEvaluator.COUNT + lane], 1L << lane);
        }
      }
    }
    return moving;
  }

  private void listOptions(Ports moves, long active) {
    Arrays.fill(optionCounts, 0);
    for (int i = 0; i < moves.outputs.length; i++) {
      for (long legal = lanes.read(moves.outputs[i]) & active; legal != 0; legal &= legal - 1) {
        int lane = Long.numberOfTrailingZeros(legal);
        options[optionCounts[lane]++ * CircuitEvaluator.COUNT + lane] = moves.inputs[i];
      }
    }
  }
}
