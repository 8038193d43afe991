package kindred.analysis.world;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kindred.analysis.Rules;
import kindred.term.Int;
import kindred.term.Substitution;
import kindred.term.Term;
import kindred.term.Terms;

/** Splits the condition for a game's winning score into parts that share no variable. */
final class GoalConjuncts {
  private static final int MOST_DEPTH = 12;

  private final DependencyGraph graph;
  private final List<Term> staticFacts;
  private final Resolvents resolvents;

  private GoalConjuncts(DependencyGraph graph, List<Term> staticFacts) {
    this.graph = graph;
    this.staticFacts = staticFacts;
    resolvents = new Resolvents(graph);
  }

  /** Returns the conjuncts, each a GDL literal or {@code (and LITERAL...)}. */
  static List<Term> of(Term role, int score, DependencyGraph graph, List<Term> staticFacts) {
    return new GoalConjuncts(graph, staticFacts)
        .split(List.of(term("goal", role, Int.of(score))), 0)
        .distinct()
        .toList();
  }

  private Stream<Term> split(List<Term> literals, int depth) {
    return groups(literals).stream()
        .filter(
            group -> group.stream().flatMap(Rules::atoms).anyMatch(atom -> !graph.isStatic(atom)))
        .flatMap(
            group -> group.size() == 1 ? open(group.get(0), depth) : Stream.of(term("and", group)));
  }

  /** Returns the literals in groups, of which no two share a variable. */
  private static List<List<Term>> groups(List<Term> literals) {
    List<List<Term>> groups = new ArrayList<>();
    for (Term literal : literals) {
      List<List<Term>> joined =
          groups.stream()
              .filter(
                  group ->
                      !Collections.disjoint(
                          Terms.variables(term("and", group)), Terms.variables(literal)))
              .toList();
      groups.removeAll(joined);
      groups.add(Stream.concat(joined.stream().flatMap(List::stream), Stream.of(literal)).toList());
    }
    return groups;
  }

  /** Opens a relation that has one rule, and the negation of one whose cases can be listed. */
  private Stream<Term> open(Term literal, int depth) {
    boolean negated = literal.is("not", 1);
    List<List<Term>> bodies =
        depth < MOST_DEPTH ? resolvents.bodies(negated ? literal.arg(0) : literal) : List.of();
    if (!negated && bodies.size() == 1) {
      return split(bodies.get(0), depth + 1);
    }
    List<List<Term>> cases = bodies.stream().flatMap(this::instances).toList();
    boolean isListed =
        negated
            && cases.size() > 1
            && cases.stream().allMatch(c -> c.size() == 1 && c.get(0).isGround());
    return isListed
        ? cases.stream().flatMap(each -> open(negation(each.get(0)), depth + 1))
        : Stream.of(literal);
  }

  private static Term negation(Term literal) {
    return literal.is("not", 1) ? literal.arg(0) : term("not", literal);
  }

  /** Returns what is left of a body for each way to satisfy its static relations. */
  private Stream<List<Term>> instances(List<Term> body) {
    Optional<Term> listed =
        body.stream()
            .filter(
                literal ->
                    staticFacts.stream().anyMatch(fact -> fact.is(literal.name(), literal.arity())))
            .findFirst();
    if (listed.isEmpty() || body.size() > 3) {
      return Stream.of(body);
    }
    return staticFacts.stream()
        .flatMap(fact -> Substitution.EMPTY.unify(listed.get(), fact).stream())
        .flatMap(
            bindings ->
                instances(
                    body.stream()
                        .filter(l -> !l.equals(listed.get()))
                        .map(bindings::apply)
                        .toList()));
  }
}
