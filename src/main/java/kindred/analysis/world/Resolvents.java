package kindred.analysis.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kindred.analysis.Rules;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** Unfolds the calls in a game's rules, so that each case of a rule can be read by itself. */
final class Resolvents {
  /**
   * A rule is unfolded no further once it has more than so many cases, or a case so many literals.
   */
  private static final int MOST = 64;

  private final DependencyGraph graph;
  private int renamings;
  private boolean isCut;

  Resolvents(DependencyGraph graph) {
    this.graph = graph;
  }

  /** Returns the body of each rule that can conclude an atom, with variables of its own. */
  List<List<Term>> bodies(Term atom) {
    return resolve(Rules.rule(atom, List.of(atom)), 0).stream().map(Rules::body).toList();
  }

  /**
   * Returns the cases of a rule. Each disjunction is opened, each call that passes a test, and each
   * that gives a whole move or fluent its value. No recursive call is.
   */
  List<Term> of(Term rule, Predicate<Term> opens) {
    List<Term> cases = new ArrayList<>();
    Deque<Term> open = new ArrayDeque<>(List.of(rule));
    while (!open.isEmpty()) {
      boolean hasRoom = cases.size() + open.size() <= MOST;
      Term next = open.pop();
      List<Term> body = Rules.body(next);
      OptionalInt call =
          IntStream.range(0, body.size())
              .filter(i -> isOpened(body.get(i), next, opens))
              .findFirst();
      if (call.isPresent() && hasRoom && body.size() <= MOST) {
        open.addAll(resolve(next, call.getAsInt()));
      } else {
        isCut |= call.isPresent();
        cases.add(next);
      }
    }
    return cases;
  }

  /** Tells whether some rule was too large to be unfolded in full. */
  boolean isCut() {
    return isCut;
  }

  private boolean isOpened(Term literal, Term rule, Predicate<Term> opens) {
    Indicator relation = Indicator.of(literal);
    return Rules.isConnective(literal)
        ? !literal.is("not", 1)
        : !graph.rulesOf(relation).isEmpty()
            && (opens.test(literal) || !Collections.disjoint(literal.args(), wholes(rule)))
            && !graph.isRecursive(relation);
  }

  /** Returns the variables that stand for a whole move, or for the fluent that a rule concludes. */
  private static List<Term> wholes(Term rule) {
    return rule.args().stream()
        .filter(atom -> atom.is("next", 1) || atom.is("legal", 2) || atom.is("does", 2))
        .map(atom -> atom.arg(atom.arity() - 1))
        .filter(Var.class::isInstance)
        .toList();
  }

  /** Returns what becomes of a rule for each way to prove one literal of its body. */
  private List<Term> resolve(Term rule, int place) {
    Term literal = Rules.body(rule).get(place);
    if (literal.name().equals("or")) {
      return literal.args().stream().map(each -> with(rule, place, List.of(each))).toList();
    }
    if (literal.name().equals("and")) {
      return List.of(with(rule, place, literal.args()));
    }
    List<Term> resolvents = new ArrayList<>();
    for (Term written : graph.rulesOf(Indicator.of(literal))) {
      int suffix = ++renamings;
      Term callee =
          Terms.mapLeaves(
              written, leaf -> leaf instanceof Var ? new Var(leaf.name() + "0" + suffix) : leaf);
      Substitution.EMPTY
          .unify(Rules.head(callee), literal)
          .ifPresent(found -> resolvents.add(found.apply(with(rule, place, Rules.body(callee)))));
    }
    return resolvents;
  }

  private static Term with(Term rule, int place, List<Term> literals) {
    List<Term> body = new ArrayList<>(Rules.body(rule));
    body.remove(place);
    body.addAll(place, literals);
    return Rules.rule(Rules.head(rule), body);
  }
}
