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
    prolog.replace(
        new Indicator("known", 1), findings.stream().map(f -> term("known", f)).toList());
    Survey survey = new Survey(findings, Facts.ask(prolog, "suspect", Facts.WHAT));
    Fluents fluents = new Fluents(survey);
    Judge judge = new Judge(environment, survey, fluents);
    Knowledge knowledge = new Knowledge(prolog, journal);
    Situation start = judge.witness(environment.reset());
    Terrain terrain = new Terrain(prolog, survey, judge, knowledge, start);
    Kinds kinds = new Kinds(survey, fluents);
    return new World(prolog, survey, fluents, judge, kinds, terrain, knowledge, start);
  }

  /** Tells whether a move is an action to learn about, and neither a movement nor a taking. */
  boolean isDeliberate(Term move) {
    return !survey.isRoutine(move);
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
        lifted.args().stream()
            .map(a -> terrain.compass().of(a) != null ? Kinds.DIRECTION : a)
            .toList());
  }
}
