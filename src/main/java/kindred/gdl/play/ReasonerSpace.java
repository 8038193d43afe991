package kindred.gdl.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.gdl.GameState;
import kindred.gdl.Reasoner;
import kindred.term.Term;

/** A state space that asks a reasoner, and numbers facts as it meets them. */
final class ReasonerSpace implements StateSpace {
  private final Reasoner reasoner;
  private final Term role;
  private final Map<Term, Integer> numbers = new HashMap<>();
  private final List<Term> facts = new ArrayList<>();

  ReasonerSpace(Reasoner reasoner, Term role) {
    this.reasoner = reasoner;
    this.role = role;
  }

  @Override
  public BitSet encode(GameState state) {
    BitSet bits = new BitSet(facts.size());
    for (Term fact : state.facts()) {
      int number = numbers.computeIfAbsent(fact, unseen -> facts.size());
      if (number == facts.size()) {
        facts.add(fact);
      }
      bits.set(number);
    }
    return bits;
  }

  @Override
  public List<Verdict> judge(List<BitSet> states) {
    return states.stream().map(this::decode).map(this::judge).toList();
  }

  private Verdict judge(GameState state) {
    return reasoner.isTerminal(state)
        ? new Verdict(true, reasoner.goal(state, role))
        : Verdict.OPEN;
  }

  @Override
  public List<List<Edge>> expand(List<BitSet> states) {
    return states.stream().map(this::decode).map(this::edges).toList();
  }

  private List<Edge> edges(GameState state) {
    return reasoner.legalMoves(state, role).stream()
        .sorted()
        .map(move -> new Edge(move, encode(reasoner.next(state, List.of(move)))))
        .toList();
  }

  private GameState decode(BitSet state) {
    return new GameState(state.stream().mapToObj(facts::get).toList());
  }
}
