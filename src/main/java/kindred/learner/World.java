package kindred.learner;

import static kindred.term.Terms.term;

import java.util.List;
import kindred.prolog.Prolog;
import kindred.term.Indicator;
import kindred.term.Term;

/** The parts of the learner's picture of one game that every other part consults. */
record World(
    Prolog prolog,
    Survey survey,
    Fluents fluents,
    Judge judge,
    Kinds kinds,
    Terrain terrain,
    Knowledge knowledge,
    Situation start) {

  static World of(Prolog prolog, List<Term> findings, Environment environment, Journal journal) {
    Survey survey = new Survey(findings);
    Fluents fluents = new Fluents(survey);
    Judge judge = new Judge(environment, survey, fluents);
    Knowledge knowledge = new Knowledge(prolog, journal);
    Situation start = fluents.situation(environment.reset());
    Terrain terrain = new Terrain(survey, judge, knowledge, start);
    Kinds kinds = new Kinds(survey, fluents);
    World world = new World(prolog, survey, fluents, judge, kinds, terrain, knowledge, start);
    world.tell("known", 1, findings.stream().map(finding -> term("known", finding)).toList());
    return world;
  }

  /** Replaces the facts of one of the theories' dynamic predicates. */
  void tell(String predicate, int arity, List<Term> facts) {
    prolog.replace(new Indicator(predicate, arity), facts);
  }

  /** Returns a move with its directions and made things replaced by descriptions. */
  Term lift(Term move) {
    Term lifted = kinds.lift(move);
    return term(
        move.name(),
        lifted.args().stream().map(a -> terrain.isDirection(a) ? Kinds.DIRECTION : a).toList());
  }
}
