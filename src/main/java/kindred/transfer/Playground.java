package kindred.transfer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.analysis.Lens;
import kindred.gdl.Reasoner;
import kindred.gdl.State;
import kindred.learner.Environment;
import kindred.term.Term;

/**
 * A GDL game, seen through its lens, as the learner's environment. It steps only the trial in
 * progress, by legal moves.
 */
final class Playground implements Environment {
  private final Lens lens;
  private final Reasoner reasoner;
  private final Conjuncts conjuncts;
  private final Term role;
  private final Map<Term, Term> offered = new HashMap<>();
  private final List<Term> played = new ArrayList<>();
  private State state;

  /** Makes an environment that can also test some conjuncts of the game's goal. */
  Playground(Lens lens, List<Term> conjuncts) {
    this.lens = lens;
    this.conjuncts = new Conjuncts(lens, conjuncts);
    reasoner = lens.game().reasoner();
    role = lens.game().roles().get(0);
    state = reasoner.initialState();
  }

  /** Returns every move that the game has been stepped by, in order and as the game writes it. */
  List<Term> played() {
    return List.copyOf(played);
  }

  @Override
  public Percept reset() {
    return arriveAt(reasoner.initialState());
  }

  @Override
  public Percept play(Term move) {
    Term written = offered.get(move);
    if (written == null) {
      throw new IllegalStateException("the learner chose an illegal move: " + move);
    }
    played.add(written);
    return arriveAt(reasoner.next(state, List.of(written)));
  }

  private Percept arriveAt(State reached) {
    state = reached;
    List<Term> facts = lens.view(state.facts());
    offered.clear();
    reasoner
        .legalMoves(state, role)
        .forEach(move -> offered.putIfAbsent(lens.view(move, facts), move));
    Percept percept =
        new Percept(
            facts,
            List.copyOf(offered.keySet()),
            reasoner.isTerminal(state),
            reasoner.goal(state, role).orElse(0));
    if (percept.isTerminal()) {
      offered.clear();
    }
    return percept;
  }

  @Override
  public List<Term> legalMoves(List<Term> facts) {
    return reasoner.legalMoves(imagine(facts), role).stream()
        .map(move -> lens.view(move, facts))
        .toList();
  }

  @Override
  public boolean isTerminal(List<Term> facts) {
    return reasoner.isTerminal(imagine(facts));
  }

  @Override
  public int score(List<Term> facts) {
    return reasoner.goal(imagine(facts), role).orElse(0);
  }

  @Override
  public boolean satisfies(List<Term> facts, Term conjunct) {
    return conjuncts.holds(conjunct, lens.completed(facts));
  }

  private State imagine(List<Term> facts) {
    return reasoner.state(lens.written(facts));
  }
}
