package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kindred.analysis.Rules;
import kindred.gdl.Game;
import kindred.gdl.Reasoner;
import kindred.io.Position;
import kindred.term.Indicator;
import kindred.term.Int;
import kindred.term.Sentence;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;
import kindred.world.OpenRules;

/** What the rules of a GDL game tell a learner. It never asks for {@code next}. */
final class GdlRules implements OpenRules {
  private static final String CONJUNCT = "kindred conjunct";

  private final Reasoner reasoner;
  private final Term role;
  private final Map<Question, List<Term>> consulted = new EnumMap<>(Question.class);
  private final List<Term> findings;
  private List<Term> lastFacts = List.of();
  private kindred.gdl.GameState lastState;

  GdlRules(GdlReading reading, List<Term> findings) {
    this.findings = findings;
    Game game = reading.game();
    DependencyGraph graph = reading.graph();
    List<Term> conjuncts = reading.conjuncts();
    List<Sentence> sentences = new ArrayList<>(game.sentences());
    for (int i = 0; i < conjuncts.size(); i++) {
      Term conjunct = conjuncts.get(i);
      List<Term> body = conjunct.name().equals("and") ? conjunct.args() : List.of(conjunct);
      sentences.add(
          new Sentence(Rules.rule(term(CONJUNCT, Int.of(i)), body), Position.of(game.name())));
    }
    sentences.add(new Sentence(term(CONJUNCT, term("none")), Position.of(game.name())));
    reasoner = Game.of(game.name(), sentences).reasoner();
    lastState = reasoner.state(lastFacts);
    role = game.roles().get(0);
    consult(Question.LEGAL, graph.leaves(new Indicator("legal", 2)));
    consult(Question.TERMINAL, graph.leaves(new Indicator("terminal", 0)));
    consult(Question.SCORE, graph.leaves(new Indicator("goal", 2)));
    consult(Question.CONJUNCTS, graph.leaves(conjuncts.stream()));
  }

  private void consult(Question question, Set<Term> leaves) {
    consulted.put(
        question,
        leaves.stream().filter(atom -> atom.is("true", 1)).map(atom -> atom.arg(0)).toList());
  }

  @Override
  public List<Term> findings() {
    return Collections.unmodifiableList(findings);
  }

  @Override
  public List<Term> legalMoves(List<Term> facts) {
    return reasoner.legalMoves(state(facts), role);
  }

  @Override
  public boolean isTerminal(List<Term> facts) {
    return reasoner.isTerminal(state(facts));
  }

  @Override
  public int score(List<Term> facts) {
    return reasoner.goal(state(facts), role).orElse(0);
  }

  @Override
  public BitSet satisfiedConjuncts(List<Term> facts) {
    BitSet satisfied = new BitSet();
    for (Term found : reasoner.instances(state(facts), term(CONJUNCT, new Var("place")))) {
      if (found.arg(0) instanceof Int place) {
        satisfied.set(place.intValue());
      }
    }
    return satisfied;
  }

  @Override
  public boolean consults(Question question, Term fact) {
    return consulted.getOrDefault(question, List.of()).stream()
        .anyMatch(pattern -> Substitution.EMPTY.unify(pattern, fact).isPresent());
  }

  /** Several questions on one state share the reasoner's work. */
  private kindred.gdl.GameState state(List<Term> facts) {
    if (!facts.equals(lastFacts)) {
      lastFacts = facts;
      lastState = reasoner.state(facts);
    }
    return lastState;
  }
}
