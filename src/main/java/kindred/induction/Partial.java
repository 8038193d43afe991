package kindred.induction;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A clause that is being grown: its body so far, and the bindings that satisfy it. */
final class Partial {
  final Scope scope;
  final long[] live;
  final List<Literal> body;
  final int positives;
  final int negatives;

  /** How each recursive call in scope compares with the head. */
  final Map<Literal, Descent> descents;

  /** How many literals at the end of the body gained nothing. */
  final int weakLiterals;

  /** The first variable that the next literal must use, if the last one only brought variables. */
  final int firstFresh;

  final List<Rule.Decision> history;

  /** Starts a clause with an empty body. */
  Partial(Scope root, long[] examples, Sample sample) {
    scope = root;
    live = examples;
    body = List.of();
    positives = sample.positivesIn(examples);
    negatives = sample.negativesIn(examples);
    descents = Map.of();
    weakLiterals = 0;
    firstFresh = 0;
    history = List.of();
  }

  /** Makes the clause that a refinement leads to. */
  Partial(Refinement step, Scope scope, long[] live, List<Literal> body) {
    this.scope = scope;
    this.live = live;
    this.body = body;
    positives = step.positives;
    negatives = step.negatives;
    descents = step.descents;
    weakLiterals = step.gain > 0 ? 0 : step.base.weakLiterals + 1;
    firstFresh = step.gain > 0 ? 0 : step.base.scope.size();
    history = step.history;
  }

  /** Gives a clause the variables of some determinate literals. */
  Partial(Partial clause, Scope extended, Map<Literal, Descent> descents) {
    this.descents = descents;
    scope = extended;
    live = clause.live;
    body = clause.body;
    positives = clause.positives;
    negatives = clause.negatives;
    weakLiterals = clause.weakLiterals;
    firstFresh = clause.firstFresh;
    history = clause.history;
  }

  /** Returns the body with one more literal, after the determinate ones that it relies on. */
  List<Literal> bodyWith(Literal literal) {
    List<Literal> longer = new ArrayList<>(body);
    Literal latent = literal.negated ? null : scope.latent(literal);
    append(latent == null ? literal : latent, longer);
    return longer;
  }

  private void append(Literal literal, List<Literal> longer) {
    for (int arg : literal.args) {
      Literal support = arg >= 0 && arg < scope.size() ? scope.variables.get(arg).latent() : null;
      if (support != null && !support.equals(literal) && !longer.contains(support)) {
        append(support, longer);
      }
    }
    if (!longer.contains(literal)) {
      longer.add(literal);
    }
  }

  /** Returns the length of a body, in which equalities do not count. */
  static int length(List<Literal> body) {
    int length = 0;
    for (Literal literal : body) {
      length += literal.isFolded() ? 0 : 1;
    }
    return length;
  }
}
