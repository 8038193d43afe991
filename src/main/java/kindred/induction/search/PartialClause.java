package kindred.induction.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kindred.induction.Rule;
import kindred.induction.coverage.BindingTable;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.language.BodyLiteral;
import kindred.induction.recursion.Descent;

/** A clause that is being grown: its body so far, and the bindings that satisfy it. */
public final class PartialClause {
  public final BindingTable scope;
  public final long[] live;
  final List<BodyLiteral> body;
  final int positives;
  final int negatives;

  /** How each recursive call in scope compares with the head. */
  final Map<BodyLiteral, Descent> descents;

  /** How many literals at the end of the body gained nothing. */
  final int weakLiterals;

  /** The first variable that the next literal must use, if the last one only brought variables. */
  final int firstFresh;

  final List<Rule.Decision> history;

  /** Starts a clause with an empty body. */
  PartialClause(BindingTable root, long[] examples, ExampleTable sample) {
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
  PartialClause(Refinement step, BindingTable scope, long[] live, List<BodyLiteral> body) {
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
  PartialClause(PartialClause clause, BindingTable extended, Map<BodyLiteral, Descent> descents) {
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
  List<BodyLiteral> bodyWith(BodyLiteral literal) {
    List<BodyLiteral> longer = new ArrayList<>(body);
    BodyLiteral latent = literal.negated ? null : scope.latent(literal);
    append(latent == null ? literal : latent, longer);
    return longer;
  }

  private void append(BodyLiteral literal, List<BodyLiteral> longer) {
    for (int arg : literal.args) {
      BodyLiteral support =
          arg >= 0 && arg < scope.size() ? scope.variables.get(arg).latent() : null;
      if (support != null && !support.equals(literal) && !longer.contains(support)) {
        append(support, longer);
      }
    }
    if (!longer.contains(literal)) {
      longer.add(literal);
    }
  }

  /** Returns the length of a body, in which equalities do not count. */
  public static int length(List<BodyLiteral> body) {
    int length = 0;
    for (BodyLiteral literal : body) {
      length += literal.isFolded() ? 0 : 1;
    }
    return length;
  }
}
