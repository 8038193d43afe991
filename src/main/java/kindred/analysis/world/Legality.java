package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kindred.analysis.Rules;
import kindred.datalog.Conjunctions;
import kindred.datalog.Program;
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
  Legality(DependencyGraph graph, Resolvents resolvents, Set<Indicator> listed) {
    this.graph = graph;
    this.listed = listed;
    this.resolvents = resolvents;
  }

  /**
   * Returns the findings {@code (conditionsOf MOVE NEEDED BARRING)}. NEEDED lists goals, as a
   * clause of a model has them, that hold whenever the move is legal, and BARRING the fluents that
   * may stand in its way.
   */
  List<Term> findings() {
    return graph.rulesOf(new Indicator("legal", 2)).stream()
        .flatMap(rule -> cases(rule).stream())
        .filter(rule -> !(move(rule) instanceof Var))
        .collect(
            Collectors.groupingBy(
                rule -> Indicator.of(move(rule)), LinkedHashMap::new, Collectors.toList()))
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
      findings.add(
          term("conditionsOf", move(first), Terms.list(needed), Terms.list(barring(first))));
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

  /**
   * What must not hold is said only if all else can be, since that gives its variables their
   * values.
   */
  private List<Term> needed(Term rule) {
    List<Term> negated = Rules.body(rule).stream().filter(literal -> literal.is("not", 1)).toList();
    List<Term> others =
        Rules.body(rule).stream().filter(literal -> !negated.contains(literal)).toList();
    if (conjunction(others).isEmpty()) {
      return positive(rule);
    }
    Stream<Term> negations =
        opened(negated)
            .flatMap(each -> conjunction(Rules.body(each)).stream())
            .map(goals -> term("\\+", goals));
    return Stream.concat(goals(others).stream(), negations).distinct().toList();
  }

  private List<Term> positive(Term rule) {
    return goals(Rules.body(rule)).stream().filter(goal -> goal.arity() == 1).toList();
  }

  private Optional<Term> conjunction(List<Term> literals) {
    List<Term> goals = goals(literals);
    return goals.size() == Set.copyOf(literals).size()
        ? Optional.of(Conjunctions.of(goals))
        : Optional.empty();
  }

  /**
   * Returns those literals that are a fluent, a listed fact or a {@code distinct} as goals, with
   * the last kind last.
   */
  private List<Term> goals(List<Term> literals) {
    return literals.stream()
        .distinct()
        .flatMap(
            literal -> {
              if (literal.is("true", 1) && !(literal.arg(0) instanceof Var)) {
                return Stream.of(term(Program.HOLDS, literal.arg(0)));
              }
              if (literal.is("distinct", 2)) {
                return Stream.of(term("\\=", literal.args()));
              }
              return listed.contains(Indicator.of(literal))
                  ? Stream.of(term(Program.FACT, literal))
                  : Stream.of();
            })
        .sorted(Comparator.comparingInt(Term::arity))
        .toList();
  }

  /** Returns the cases of what some literals negate. */
  private Stream<Term> opened(List<Term> literals) {
    return literals.stream()
        .filter(literal -> literal.is("not", 1))
        .flatMap(literal -> cases(Rules.rule(term("barred"), literal.args())).stream());
  }

  private List<Term> barring(Term rule) {
    return opened(Rules.body(rule))
        .flatMap(each -> positive(each).stream())
        .filter(goal -> goal.is(Program.HOLDS, 1))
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
