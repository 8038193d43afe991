package kindred.gdl.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.gdl.circuit.Circuit;
import kindred.gdl.circuit.Circuit.Ports;
import kindred.gdl.circuit.CircuitEvaluator;

/** A state space that puts each batch of states through a circuit at once. */
public final class CircuitSpace implements StateSpace {
  private final Circuit circuit;
  private final CircuitEvaluator lanes;

  public CircuitSpace(Circuit circuit) {
    this.circuit = circuit;
    lanes = new CircuitEvaluator(circuit);
  }

  @Override
  public BitSet encode(GameState state) {
    return circuit.encode(state);
  }

  @Override
  public List<Verdict> judge(List<BitSet> states) {
    load(states);
    Ports goals = circuit.goals().get(0);
    List<BitSet> values = lanes.read(goals, states.size());
    List<Verdict> verdicts = new ArrayList<>();
    for (int lane = 0; lane < states.size(); lane++) {
      BitSet scored = values.get(lane);
      OptionalInt score =
          scored.cardinality() == 1
              ? Reasoner.score(goals.terms.get(scored.nextSetBit(0)))
              : OptionalInt.empty();
      boolean terminal = (lanes.read(circuit.terminal()) >>> lane & 1) != 0;
      verdicts.add(terminal ? new Verdict(true, score) : Verdict.OPEN);
    }
    return verdicts;
  }

  /** Makes every state's first move at once, then every state's second, and so on. */
  @Override
  public List<List<Edge>> expand(List<BitSet> states) {
    load(states);
    Ports moves = circuit.moves().get(0);
    List<int[]> legal =
        lanes.read(moves, states.size()).stream().map(bits -> bits.stream().toArray()).toList();
    List<List<Edge>> edges = new ArrayList<>();
    states.forEach(state -> edges.add(new ArrayList<>()));
    int most = legal.stream().mapToInt(options -> options.length).max().orElse(0);
    for (int nth = 0; nth < most; nth++) {
      for (int lane = 0; lane < states.size(); lane++) {
        if (nth < legal.get(lane).length) {
          lanes.raise(moves.inputs[legal.get(lane)[nth]], 1L << lane);
        }
      }
      lanes.move();
      List<BitSet> successors = lanes.read(circuit.fluents(), states.size());
      for (int lane = 0; lane < states.size(); lane++) {
        if (nth < legal.get(lane).length) {
          edges
              .get(lane)
              .add(new Edge(moves.terms.get(legal.get(lane)[nth]), successors.get(lane)));
        }
      }
      lanes.clear(moves, CircuitEvaluator.ALL);
    }
    return edges;
  }

  private void load(List<BitSet> states) {
    lanes.clear(circuit.fluents(), CircuitEvaluator.ALL);
    for (int lane = 0; lane < states.size(); lane++) {
      lanes.raise(states.get(lane), 1L << lane);
    }
    lanes.judge();
  }
}
