package kindred.analysis;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kindred.gdl.Reasoner;
import kindred.gdl.State;
import kindred.prolog.Prolog;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Var;

/**
 * Finds the compass direction of each movement from its condition of legality alone, where that
 * condition names the neighbouring cell. The learner corrects or completes the result by play.
 */
final class Headings {
  private final Reasoner reasoner;
  private final Term role;
  private final Prolog prolog;
  private final List<Term> start;
  private final Map<Term, Term> found = new TreeMap<>();

  Headings(Reasoner reasoner, Term role, Prolog prolog, List<Term> start) {
    this.reasoner = reasoner;
    this.role = role;
    this.prolog = prolog;
    this.start = start;
  }

  /** Returns a fact {@code (heading MOVE DX DY)} for each movement whose direction is clear. */
  List<Term> find() {
    List<Term> tests = ask("neighbourTest", 4);
    for (Term trial : tests.isEmpty() ? List.<Term>of() : ask("standpoint", 3)) {
      List<Term> facts = new ArrayList<>(start);
      facts.set(facts.indexOf(trial.arg(0)), trial.arg(1));
      State state = reasoner.state(facts);
      for (Term move : reasoner.legalMoves(state, role)) {
        tests.forEach(test -> probe(Disguise.withVariables(test), move, state, trial.arg(2)));
      }
    }
    return List.copyOf(found.values());
  }

  private List<Term> ask(String predicate, int arity) {
    List<Term> variables = new ArrayList<>();
    for (int i = 0; i < arity; i++) {
      variables.add(new Var("A" + i));
    }
    return prolog.answers(term(predicate, variables));
  }

  /** Tries a test on each neighbour of a cell, and keeps the heading if just one passes. */
  private void probe(Term test, Term move, State state, Term cell) {
    if (found.containsKey(move)) {
      return;
    }
    List<Term> headings = new ArrayList<>();
    for (int dx = -1; dx <= 1; dx++) {
      for (int dy = -1; dy <= 1; dy++) {
        Term neighbour = term("cell", plus(cell.arg(0), dx), plus(cell.arg(1), dy));
        if (instance(test, move, cell, neighbour)
            .filter(l -> reasoner.holds(state, l))
            .isPresent()) {
          headings.add(term("heading", move, Int.of(dx), Int.of(dy)));
        }
      }
    }
    if (headings.size() == 1
        && !headings.get(0).equals(term("heading", move, Int.of(0), Int.of(0)))) {
      found.put(move, headings.get(0));
    }
  }

  private static Optional<Term> instance(Term test, Term move, Term from, Term to) {
    return Substitution.EMPTY
        .unify(test, term(test.name(), move, test.arg(1), from, to))
        .map(bindings -> bindings.apply(test.arg(1)))
        .filter(Term::isGround);
  }

  private static Term plus(Term number, int step) {
    return new Int(((Int) number).value().add(Int.of(step).value()));
  }
}
