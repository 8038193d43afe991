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
    for (Term part : parts) {
      if (kept.stream().noneMatch(other -> subsumes(other, part))) {
        kept.removeIf(other -> subsumes(part, other));
        kept.add(part);
      }
    }
    return kept;
  }

  /** Tells whether one method applies wherever another does, and takes the same steps there. */
  static boolean subsumes(Term general, Term special) {
    Term frozen = Grounding.grounded(special);
    if (!Strategy.isMethod(general) || !Strategy.isMethod(special) || Strategy.isTop(general)) {
      return Grounding.grounded(general).equals(frozen);
    }
    return Strategy.steps(general).size() == Strategy.steps(frozen).size()
        && embeds(literals(general), literals(frozen), Substitution.EMPTY);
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
