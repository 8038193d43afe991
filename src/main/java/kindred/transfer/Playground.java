package kindred.transfer;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kindred.analysis.Disguise;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.gdl.State;
import kindred.io.Position;
import kindred.learner.Environment;
import kindred.term.Sentence;
import kindred.term.Term;

/** A GDL game as the learner's environment. It steps only the trial in progress, by legal moves. */
final class Playground implements Environment {
  private final Reasoner reasoner;
  private final Term role;
  private final Map<Term, Term> namesOfConjuncts = new HashMap<>();
  private State state;

  /** Makes an environment that can also test some conjuncts of the game's goal. */
  Playground(Game game, List<Term> conjuncts) {
    List<Sentence> sentences = new ArrayList<>(game.sentences());
    for (Term conjunct : conjuncts) {
      Term literal = Disguise.withVariables(conjunct);
      List<Term> rule = new ArrayList<>(List.of(term("conjunct" + namesOfConjuncts.size())));
      rule.addAll(literal.name().equals("and") ? literal.args() : List.of(literal));
      namesOfConjuncts.put(conjunct, rule.get(0));
      sentences.add(new Sentence(term("<=", rule), Position.of(game.name())));
    }
    reasoner = Game.of(game.name(), sentences).reasoner();
    role = game.roles().get(0);
    state = reasoner.initialState();
  }

  @Override
  public Collection<Term> reset() {
    state = reasoner.initialState();
    return state.facts();
  }

  @Override
  public Collection<Term> play(Term move) {
    if (reasoner.isTerminal(state) || !reasoner.legalMoves(state, role).contains(move)) {
      throw new IllegalStateException("the learner chose an illegal move: " + move);
    }
    state = reasoner.next(state, List.of(move));
    return state.facts();
  }

  @Override
  public List<Term> legalMoves(Collection<Term> facts) {
    return reasoner.legalMoves(reasoner.state(facts), role);
  }

  @Override
  public boolean isTerminal(Collection<Term> facts) {
    return reasoner.isTerminal(reasoner.state(facts));
  }

  @Override
  public int score(Collection<Term> facts) {
    return reasoner.goal(reasoner.state(facts), role).orElse(0);
  }

  @Override
  public boolean satisfies(Collection<Term> facts, Term conjunct) {
    Term name = namesOfConjuncts.get(conjunct);
    return name != null && reasoner.holds(reasoner.state(facts), name);
  }
}
