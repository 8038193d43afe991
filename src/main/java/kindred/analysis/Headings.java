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
  private static final int CELLS_TRIED = 60;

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
    List<Term> tests = ask("neighbourTest", 4).stream().map(Disguise::withVariables).toList();
    List<Term> cells = new ArrayList<>(ask("occupied", 1).stream().map(a -> a.arg(0)).toList());
    for (int i = 0; !tests.isEmpty() && i < Math.min(cells.size(), CELLS_TRIED); i++) {
      Term cell = cells.get(i);
      State state = withAvatarAt(cell);
      for (Term move : reasoner.legalMoves(state, role)) {
        tests.forEach(test -> probe(test, move, state, cell));
        Optional.ofNullable(found.get(move))
            .map(heading -> moved(cell, heading.arg(1), heading.arg(2)))
            .filter(next -> !cells.contains(next))
            .ifPresent(cells::add);
      }
    }
    return List.copyOf(found.values());
  }

  private State withAvatarAt(Term cell) {
    List<Term> facts = new ArrayList<>(start);
    prolog
        .first(term("standpoint", cell, new Var("Actual"), new Var("Imagined")))
        .ifPresent(answer -> facts.set(facts.indexOf(answer.arg(1)), answer.arg(2)));
    return reasoner.state(facts);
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
        Term neighbour = moved(cell, Int.of(dx), Int.of(dy));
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

  private static Term moved(Term cell, Term dx, Term dy) {
    return term("cell", plus(cell.arg(0), dx), plus(cell.arg(1), dy));
  }

  private static Term plus(Term a, Term b) {
    return new Int(((Int) a).value().add(((Int) b).value()));
  }
}
