package kindred.analysis;

import static kindred.term.Terms.term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.term.Grounding;
import kindred.term.Indicator;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;
import kindred.term.Var;

/** The conditions of legality: what all the rules for a move ask of a state. */
final class Legality {
  private final DependencyGraph graph;
  private final Resolvents resolvents;
  private final Set<Indicator> listed;

  /** Takes the static relations whose facts a learner is given. */
  Legality(DependencyGraph graph, Set<Indicator> listed) {
    this.graph = graph;
    this.listed = listed;
    resolvents = new Resolvents(graph);
  }

  /**
   * Returns the findings {@code (conditionsOf MOVE NEEDED BARRING)}. NEEDED lists goals, {@code
   * holds(Fluent)} or {@code fact(Fact)}, that hold whenever the move is legal, and BARRING the
   * fluents that may stand in its way.
   */
  List<Term> findings() {
    return graph.rulesOf(new Indicator("legal", 2)).stream()
        .flatMap(rule -> cases(rule).stream())
        .filter(rule -> !(move(rule) instanceof Var))
        .collect(Collectors.groupingBy(rule -> Indicator.of(move(rule)), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(this::findings)
        .toList();
  }

  /** Gives one finding for each of an action's most general moves. */
  private Stream<Term> findings(List<Term> rules) {
    List<Term> left = new ArrayList<>(rules);
    left.sort(
        Comparator.comparingInt((Term rule) -> -Terms.variables(move(rule)).size())
            .thenComparingInt(Term::arity));
    List<Term> findings = new ArrayList<>();
    while (!left.isEmpty()) {
      Term first = left.remove(0);
      List<Term> needed = needed(first);
      for (Term other : List.copyOf(left)) {
        Term fixed = Grounding.grounded(other);
        Optional<Substitution> same = Substitution.EMPTY.unify(move(first), move(fixed));
        if (same.isPresent()) {
          needed = shared(needed, needed(fixed), same.get());
          left.remove(other);
        }
      }
      findings.add(term("conditionsOf", move(first), Terms.list(needed), Terms.list(barring(first))));
    }
    return findings.stream();
  }

  /** Returns the goals that, under one substitution, are among some others. */
  private static List<Term> shared(List<Term> goals, List<Term> others, Substitution given) {
    List<Term> shared = new ArrayList<>();
    Substitution bindings = given;
    for (Term goal : goals) {
      Optional<Substitution> more = bindings.unifyWithAny(goal, others).findFirst();
      more.ifPresent(unused -> shared.add(goal));
      bindings = more.orElse(bindings);
    }
    return shared;
  }

  private List<Term> needed(Term rule) {
    return Rules.body(rule).stream()
        .filter(literal -> literal.is("true", 1) ? !(literal.arg(0) instanceof Var) : listed.contains(Indicator.of(literal)))
        .map(literal -> literal.is("true", 1) ? term("holds", literal.arg(0)) : term("fact", literal))
        .distinct()
        .toList();
  }

  private List<Term> barring(Term rule) {
    return Rules.body(rule).stream()
        .filter(literal -> literal.is("not", 1))
        .flatMap(literal -> cases(Rules.rule(term("barred"), literal.args())).stream())
        .flatMap(each -> needed(each).stream())
        .filter(goal -> goal.is("holds", 1))
        .map(goal -> goal.arg(0))
        .distinct()
        .toList();
  }

  private List<Term> cases(Term rule) {
    return resolvents.of(rule, literal -> !graph.isStatic(literal));
  }

  private static Term move(Term rule) {
    return Rules.head(rule).arg(1);
  }
}
