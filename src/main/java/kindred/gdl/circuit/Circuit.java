package kindred.gdl.circuit;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kindred.gdl.GameState;
import kindred.term.Term;

/**
 * A game as a Boolean circuit, valid for the states that play can reach. Immutable.
 *
 * @param judging the gates that depend on the state alone
 * @param moving the gates that give the next state, once the moves are set
 * @param constants the facts that are true throughout, and so have no wire
 * @param terminal the signal that ends a match
 */
public record Circuit(
    Wires wires,
    List<Block> judging,
    List<Block> moving,
    List<Term> constants,
    Ports fluents,
    List<Ports> moves,
    List<Ports> goals,
    int terminal) {

  /** Returns the numbers of the fluents that are true in a state. */
  public BitSet encode(GameState state) {
    Set<Term> facts = new HashSet<>(state.facts());
    BitSet numbers = new BitSet();
    for (int i = 0; i < fluents.terms.size(); i++) {
      numbers.set(i, facts.contains(fluents.terms.get(i)));
    }
    return numbers;
  }

  /** The two signals that feed each node, as {@link AndInverterGraph} numbers them. */
  static final class Wires {
    final int[] operands;

    Wires(int[] operands) {
      this.operands = operands;
    }
  }

  /**
   * Terms with their signals: a fluent is true and will be next; a move is made and is legal; a
   * goal value has only an output.
   */
  public static final class Ports {
    public final List<Term> terms;
    public final int[] inputs;
    public final int[] outputs;

    Ports(List<Term> terms, int[] inputs, int[] outputs) {
      this.terms = terms;
      this.inputs = inputs;
      this.outputs = outputs;
    }
  }

  /** A range of nodes. If recursion feeds its outputs back, it is run until they settle. */
  record Block(int from, int to, Ports feedback) {}
}
