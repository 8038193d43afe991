package kindred.learner.strategy;

import static kindred.term.Terms.term;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kindred.datalog.Conjunctions;
import kindred.term.Grounding;
import kindred.term.Substitution;
import kindred.term.Term;

/** Theta-subsumption (Plotkin 1970) between methods, whatever the order of their subtasks. */
final class Subsumption {
  private Subsumption() {}

  /** Returns the parts of a strategy that no other subsumes, and the first of equivalent ones. */
  static List<Term> mostGeneral(List<Term> parts) {
    List<Term> kept = new ArrayList<>();
    parts.forEach(part -> add(part, kept));
    return kept;
  }

  /** Adds a part in the place of those that it subsumes, unless one of them subsumes it. */
  static void add(Term part, List<Term> parts) {
    if (parts.stream().noneMatch(other -> subsumes(other, part))) {
      parts.removeIf(other -> subsumes(part, other));
      parts.add(part);
    }
  }

  /** Tells whether one method applies wherever another does, and takes the same steps there. */
  static boolean subsumes(Term general, Term special) {
    if (!Strategy.isMethod(general) || !Strategy.isMethod(special) || Strategy.isTop(general)) {
      return Grounding.grounded(general).equals(Grounding.grounded(special));
    }
    return Strategy.steps(general).size() == Strategy.steps(special).size()
        && embeds(literals(general), literals(Grounding.grounded(special)), Substitution.EMPTY);
  }

  private static List<Term> literals(Term method) {
    return Stream.of(
            List.of(term("task", Strategy.task(method))),
            Strategy.steps(method),
            Conjunctions.goals(Strategy.condition(method)))
        .flatMap(List::stream)
        .toList();
  }

  private static boolean embeds(List<Term> some, List<Term> all, Substitution bindings) {
    return some.isEmpty()
        || all.stream()
            .flatMap(literal -> bindings.unify(some.get(0), literal).stream())
            .anyMatch(more -> embeds(some.subList(1, some.size()), all, more));
  }
}
