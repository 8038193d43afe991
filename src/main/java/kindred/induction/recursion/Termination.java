package kindred.induction.recursion;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kindred.induction.ModeDeclaration;
import kindred.induction.background.SymbolTable;
import kindred.induction.coverage.BodyProver;
import kindred.induction.coverage.ExampleTable;
import kindred.induction.coverage.RowSets;
import kindred.induction.language.BodyLiteral;
import kindred.induction.language.HypothesisLanguage;
import kindred.induction.search.PartialClause;

/** Keeps recursion sound: all the recursive calls of a definition must descend in one order. */
public final class Termination {
  private final HypothesisLanguage language;
  private final int[] inputs;
  private final List<ValueOrder> orders = new ArrayList<>();

  public Termination(HypothesisLanguage language) {
    this.language = language;
    inputs = language.head.placesOf(ModeDeclaration.Role.INPUT);
    if (language.recursion.isPresent()) {
      Map<Integer, ValueOrder> byType = new HashMap<>();
      for (int place : inputs) {
        orders.add(
            byType.computeIfAbsent(language.headTypes[place], t -> new ValueOrder(language, t)));
      }
    }
  }

  /** Tells whether any recursive call could be allowed. */
  public boolean isPossible() {
    return orders.stream().anyMatch(ValueOrder::exists);
  }

  /** Compares a recursive literal with the head, in the live rows of a partial clause. */
  public Descent descent(PartialClause clause, BodyLiteral literal) {
    List<Descent.Step> steps = new ArrayList<>();
    for (int i = 0; i < inputs.length; i++) {
      int variable = literal.args[inputs[i]];
      steps.add(BodyLiteral.isVariable(variable) ? step(clause, variable, i) : Descent.Step.MIXED);
    }
    return new Descent(steps);
  }

  private Descent.Step step(PartialClause clause, int variable, int input) {
    int[] calls = clause.scope.column(variable);
    int[] heads = clause.scope.column(inputs[input]);
    Descent.Step common = null;
    for (int row = RowSets.next(clause.live, 0);
        row >= 0;
        row = RowSets.next(clause.live, row + 1)) {
      if (calls[row] != SymbolTable.NONE) {
        Descent.Step step = orders.get(input).compare(calls[row], heads[row]);
        if (step == Descent.Step.MIXED || (common != null && step != common)) {
          return Descent.Step.MIXED;
        }
        common = step;
      }
    }
    return common == null ? Descent.Step.MIXED : common;
  }

  /**
   * Compares each recursive literal of a body with the head, in every call that the examples lead
   * to: with the head's outputs given or, as when the clause is run to compute them, unbound.
   */
  public List<Descent> descents(List<BodyLiteral> body, ExampleTable sample, boolean outputsGiven) {
    List<Descent> descents = new ArrayList<>();
    for (int i = 0; i < body.size(); i++) {
      if (language.isRecursive(body.get(i))) {
        descent(body, i, sample, outputsGiven).ifPresent(descents::add);
      }
    }
    return descents;
  }

  private Optional<Descent> descent(
      List<BodyLiteral> body, int at, ExampleTable sample, boolean given) {
    BodyProver prefix =
        new BodyProver(body.subList(0, at), BodyProver.variables(body, sample), r -> r);
    int[] call = new int[language.head.arity()];
    int[] head = new int[call.length];
    Set<Descent> seen = new HashSet<>();
    for (int e = RowSets.next(sample.all, 0); e >= 0; e = RowSets.next(sample.all, e + 1)) {
      for (int place = 0; place < head.length; place++) {
        boolean known = given || language.head.role(place) == ModeDeclaration.Role.INPUT;
        head[place] = known ? sample.columns[place][e] : SymbolTable.NONE;
      }
      prefix.forEach(head, values -> seen.add(compare(body.get(at).call(values, call), head)));
    }
    return seen.stream().reduce(Descent::and);
  }

  private Descent compare(int[] call, int[] head) {
    List<Descent.Step> steps = new ArrayList<>();
    for (int i = 0; i < inputs.length; i++) {
      steps.add(orders.get(i).compare(call[inputs[i]], head[inputs[i]]));
    }
    return new Descent(steps);
  }
}
