package kindred.gdl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kindred.gdl.Literal.Not;
import kindred.gdl.Literal.Or;
import kindred.gdl.Literal.Relation;

/** Rewrites clauses so that each changing condition is a relation or the negation of one. */
final class NormalForm {
  private static final int MOST_ALTERNATIVES = 1024;

  private final Predicate<Literal> changes;

  NormalForm(Predicate<Literal> changes) {
    this.changes = changes;
  }

  /** Returns clauses that together mean the same as one, or throws {@link TooLargeException}. */
  List<Clause> of(Clause clause) {
    return all(clause.body()).stream()
        .map(body -> new Clause(clause.head(), body, clause.position()))
        .toList();
  }

  private List<List<Literal>> all(List<Literal> conjuncts) {
    List<List<Literal>> bodies = List.of(List.of());
    for (Literal conjunct : conjuncts) {
      List<List<Literal>> longer = new ArrayList<>();
      for (List<Literal> alternative : alternatives(conjunct)) {
        for (List<Literal> body : bodies) {
          List<Literal> joined = new ArrayList<>(body);
          joined.addAll(alternative);
          longer.add(joined);
        }
        if (longer.size() > MOST_ALTERNATIVES) {
          throw new TooLargeException();
        }
      }
      bodies = longer;
    }
    return bodies;
  }

  private List<List<Literal>> alternatives(Literal literal) {
    if (!changes.test(literal)) {
      return List.of(List.of(literal));
    }
    if (literal instanceof Or or) {
      return or.options().stream().flatMap(option -> alternatives(option).stream()).toList();
    }
    if (literal instanceof Not not && !(not.inner() instanceof Relation)) {
      return not.inner() instanceof Or or
          ? all(or.options().stream().<Literal>map(Not::new).toList())
          : alternatives(((Not) not.inner()).inner());
    }
    return List.of(List.of(literal));
  }
}
