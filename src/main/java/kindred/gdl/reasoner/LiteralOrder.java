package kindred.gdl.reasoner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import kindred.gdl.syntax.GdlLiteral;
import kindred.term.Term;

/**
 * Orders the conditions of a rule, which GDL leaves free. A test comes as soon as its variables
 * have values and never before; among the rest, the cheapest comes first.
 */
public final class LiteralOrder {
  private static final int TEST = -1;
  private static final int NOT_READY = Integer.MAX_VALUE;

  private LiteralOrder() {}

  /**
   * Orders some conditions, keeping their written order among equals.
   *
   * @param given the variables that have values from the start
   * @param cost the cost, from 0 up, of a condition that gives values to further variables
   */
  public static List<GdlLiteral> of(
      List<GdlLiteral> body, Set<Term> given, ToIntBiFunction<GdlLiteral, Set<Term>> cost) {
    Set<Term> bound = new HashSet<>(given);
    List<Candidate> pending = new ArrayList<>();
    body.forEach(literal -> pending.add(new Candidate(literal, literal.needs(), literal.binds())));
    List<GdlLiteral> ordered = new ArrayList<>();
    while (!pending.isEmpty()) {
      Candidate next =
          pending.stream().min(Comparator.comparingInt(c -> c.rank(bound, cost))).orElseThrow();
      pending.remove(next);
      ordered.add(next.literal);
      bound.addAll(next.binds);
    }
    return ordered;
  }

  private record Candidate(GdlLiteral literal, Set<Term> needs, Set<Term> binds) {
    int rank(Set<Term> bound, ToIntBiFunction<GdlLiteral, Set<Term>> cost) {
      if (!bound.containsAll(needs)) {
        return literal instanceof GdlLiteral.Arithmetic && !binds.isEmpty()
            ? NOT_READY - 1
            : NOT_READY;
      }
      boolean test = !(literal instanceof GdlLiteral.Or) && bound.containsAll(binds);
      return test || !needs.isEmpty() ? TEST : cost.applyAsInt(literal, bound);
    }
  }
}
