package kindred.analysis;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kindred.term.Term;
import kindred.term.Terms;

/**
 * Opens a relation that only hands its answers to {@code next}, as in {@code (<= (next (at ?t ?x
 * ?y)) (will ?t ?x ?y))}, so that each kind of thing has a rule of its own to be read.
 */
final class Unfolding {
  private Unfolding() {}

  static List<Term> of(List<Term> sentences) {
    return sentences.stream()
        .flatMap(sentence -> isRelay(sentence) ? unfold(sentence, sentences) : Stream.of(sentence))
        .toList();
  }

  private static boolean isRelay(Term rule) {
    List<Term> body = Rules.body(rule);
    return Rules.head(rule).is("next", 1)
        && body.size() == 1
        && body.get(0).arity() >= 3
        && !Rules.isConnective(body.get(0))
        && Terms.variables(body.get(0)).equals(body.get(0).args());
  }

  private static Stream<Term> unfold(Term relay, List<Term> sentences) {
    Term call = Rules.body(relay).get(0);
    List<Term> rules =
        sentences.stream().filter(s -> Rules.head(s).is(call.name(), call.arity())).toList();
    return rules.isEmpty()
        ? Stream.of(relay)
        : rules.stream()
            .map(
                rule -> {
                  UnaryOperator<Term> bind =
                      leaf ->
                          call.args().contains(leaf)
                              ? Rules.head(rule).arg(call.args().indexOf(leaf))
                              : leaf;
                  return Rules.rule(Terms.mapLeaves(Rules.head(relay), bind), Rules.body(rule));
                });
  }
}
