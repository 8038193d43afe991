package kindred.gdl.play;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import kindred.gdl.GameState;
import kindred.term.Term;

/** A single-player game for search. A state is a set of numbered facts; up to 64 go in a batch. */
sealed interface StateSpace permits CircuitSpace, ReasonerSpace {
  /** A legal move, and the state that it leads to. */
  record Edge(Term move, BitSet successor) {}

  /** Whether a state is terminal and, if so, its score. */
  record Verdict(boolean terminal, OptionalInt score) {
    static final Verdict OPEN = new Verdict(false, OptionalInt.empty());
  }

  BitSet encode(GameState state);

  List<Verdict> judge(List<BitSet> states);

  /** Returns the edges from each state, in the standard order of their moves. */
  List<List<Edge>> expand(List<BitSet> states);
}
