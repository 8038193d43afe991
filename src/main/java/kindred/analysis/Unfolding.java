package kindred.analysis;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.term.Atom;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Opens a relation that only hands its answers to {@code next}, as in {@code (<= (next (at ?t ?x
 * ?y)) (will ?t ?x ?y))}, so that each thing that it names has a rule of its own to be read.
 */
final class Unfolding {
  private Unfolding() {}

  static List<Term> of(List<Term> sentences) {
    return sentences.stream().flatMap(sentence -> unfold(sentence, sentences)).toList();
  }

  private static Stream<Term> unfold(Term rule, List<Term> sentences) {
    for (Term call : Rules.head(rule).is("next", 1) ? Rules.body(rule) : List.<Term>of()) {
      List<Term> callees =
          isRelay(call, rule)
              ? sentences.stream().filter(s -> Rules.head(s).is(call.name(), call.arity())).toList()
              : List.of();
      if (callees.stream().anyMatch(Unfolding::isRuleForOneThing)) {
        return callees.stream().map(callee -> resolve(rule, call, callee));
      }
    }
    return Stream.of(rule);
  }

  private static boolean isRelay(Term call, Term rule) {
    return call.arity() >= 3
        && !Rules.isConnective(call)
        && Terms.variables(call).equals(call.args())
        && call.args().containsAll(Terms.variables(rule));
  }

  private static boolean isRuleForOneThing(Term sentence) {
    return !Rules.body(sentence).isEmpty()
        && Rules.head(sentence).args().stream().anyMatch(Atom.class::isInstance);
  }

  private static Term resolve(Term rule, Term call, Term callee) {
    UnaryOperator<Term> bind =
        leaf ->
            call.args().contains(leaf) ? Rules.head(callee).arg(call.args().indexOf(leaf)) : leaf;
    Stream<Term> guards =
        Rules.body(rule).stream()
            .filter(literal -> !literal.equals(call))
            .map(guard -> Terms.mapLeaves(guard, bind));
    return Rules.rule(
        Terms.mapLeaves(Rules.head(rule), bind),
        Stream.concat(guards, Rules.body(callee).stream()).toList());
  }
}
